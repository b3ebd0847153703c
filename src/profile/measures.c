/* measures.c - the figures of a run that achievements ask about. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/measures.h"

#include "battle/events.h"
#include "game/adventure/adventure.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/encounters.h"

/* A battle's event about a creature of that side adds one. */
static const struct {
    int kind, side;
    enum measure measure;
} tallies[] = {
    {BATTLE_GIVEN_ITEM, SIDE_PLAYER, MEASURE_MEDICINES},
    {BATTLE_FAINTED, SIDE_PLAYER, MEASURE_FAINTS},
    {BATTLE_WITHDRAWN, SIDE_PLAYER, MEASURE_SWITCHES},
    {BATTLE_CRITICAL, SIDE_FOE, MEASURE_CRITICALS},
    {BATTLE_FELL_ASLEEP, SIDE_FOE, MEASURE_AILMENTS},
    {BATTLE_FROZEN, SIDE_FOE, MEASURE_AILMENTS},
    {BATTLE_PARALYSED, SIDE_FOE, MEASURE_AILMENTS},
    {BATTLE_BURNED, SIDE_FOE, MEASURE_AILMENTS},
    {BATTLE_POISONED, SIDE_FOE, MEASURE_AILMENTS},
    {BATTLE_BADLY_POISONED, SIDE_FOE, MEASURE_AILMENTS},
    {BATTLE_STAT_ROSE, SIDE_PLAYER, MEASURE_BOOSTS},
    {BATTLE_STAT_SOARED, SIDE_PLAYER, MEASURE_BOOSTS},
    {BATTLE_SUN_BEGAN, SIDE_PLAYER, MEASURE_WEATHERS},
    {BATTLE_RAIN_BEGAN, SIDE_PLAYER, MEASURE_WEATHERS},
    {BATTLE_SAND_BEGAN, SIDE_PLAYER, MEASURE_WEATHERS},
    {BATTLE_HAIL_BEGAN, SIDE_PLAYER, MEASURE_WEATHERS},
    {BATTLE_EVOLVED, SIDE_PLAYER, MEASURE_EVOLUTIONS},
};

static void add(struct measures *measures, enum measure measure, bool happened) {
    measures->of[measure] += happened && measures->of[measure] < TALLY_MAX;
}

static void count_in_battle(struct measures *measures, struct event event) {
    int side = battle_event_portrait(event).side;
    measures->hit_in_battle |= event.kind == BATTLE_HIT && side == SIDE_PLAYER;
    for (int i = 0; i < COUNT_OF(tallies); i++)
        add(measures, tallies[i].measure, tallies[i].kind == event.kind && tallies[i].side == side);
}

static uint8_t badge_of(struct event event) {
    return (uint8_t)(1U << int_clamp(event.what, 0, GYM_COUNT - 1));
}

static void count_on_the_road(struct measures *measures, struct event event) {
    add(measures, MEASURE_PURCHASES, event.kind == EVENT_BOUGHT);
    measures->rival_races |= event.kind == EVENT_RIVAL_RACES;
    measures->hit_in_battle &= event.kind != EVENT_CHALLENGED;
    if (event.kind == EVENT_RIVAL_BADGE)
        measures->rivals_badges |= badge_of(event);
    if (event.kind != EVENT_BADGE_WON)
        return;
    add(measures, MEASURE_SWEEPS, !measures->hit_in_battle);
    add(measures, MEASURE_BADGES_FIRST,
        measures->rival_races && !(measures->rivals_badges & badge_of(event)));
}

void measures_count(struct measures *measures, const struct events *events) {
    for (int i = 0; i < events->count; i++) {
        if (event_is_of_battle(events->list[i]))
            count_in_battle(measures, events->list[i]);
        else
            count_on_the_road(measures, events->list[i]);
    }
}

static bool is_of_a_starters_line(const struct game *game, int species) {
    const struct variant *variant = &game->setup.variant;
    int first = species_first_form(species);
    for (int i = 0; i < variant_starter_count(variant); i++)
        if (species_first_form(variant->starters[i]) == first)
            return true;
    return variant_starter_count(variant) == 0 &&
           species_first_form(game->adventure.starters[game->adventure.starter]) == first;
}

static void take_party(int of[MEASURE_COUNT], const struct game *game) {
    const struct traveller *player = &game->adventure.player;
    of[MEASURE_PARTY] = player->party_count;
    of[MEASURE_STARTERS_KEPT] = of[MEASURE_STAT_TOTAL] = 0;
    for (int member = 0; member < player->party_count; member++) {
        int species = player->party[member].species;
        of[MEASURE_STARTERS_KEPT] += is_of_a_starters_line(game, species);
        of[MEASURE_STAT_TOTAL] = int_max(of[MEASURE_STAT_TOTAL], species_stat_total(species));
    }
    of[MEASURE_PARTY_TYPES] = traveller_type_count(player);
}

static void take_charms(int of[MEASURE_COUNT], const struct charms *charms) {
    int in_family[FAMILY_COUNT] = {0};
    of[MEASURE_KIN_CHARMS] = of[MEASURE_COSTLY_CHARMS] = of[MEASURE_CHARM_FAMILY_SET] = 0;
    for (int i = 0; i < charms->count; i++) {
        const struct charm *charm = &charm_table[charms->list[i]];
        of[MEASURE_KIN_CHARMS] = int_max(of[MEASURE_KIN_CHARMS], ++in_family[charm->family]);
        of[MEASURE_COSTLY_CHARMS] += (charm->traits & CHARM_HAS_A_COST) != 0;
        of[MEASURE_CHARM_FAMILY_SET] |= 1 << charm->family;
    }
}

static void take_travels(int of[MEASURE_COUNT], const struct adventure *adventure) {
    of[MEASURE_BADGES] = adventure_badge_count(adventure);
    of[MEASURE_BATTLES] = adventure->battles;
    of[MEASURE_SPECIES] = adventure_dex_count(adventure, DEX_CAUGHT);
    of[MEASURE_MAPS] = adventure->archive->map_count;
    of[MEASURE_LANDMARKS] = dungeon_landmarks_finished(adventure);
    of[MEASURE_ENCOUNTERS] = encounter_count_met(adventure);
    of[MEASURE_MONEY] = adventure->player.money;
    of[MEASURE_LEGENDS] = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        of[MEASURE_LEGENDS] +=
            species_table[species].legendary && adventure->dex[species] == DEX_CAUGHT;
}

void measures_take(struct measures *measures, const struct game *game) {
    int *of = measures->of;
    const struct variant *variant = &game->setup.variant;
    bool in_hall = game->phase == PHASE_HALL_OF_FAME;
    take_travels(of, &game->adventure);
    take_party(of, game);
    take_charms(of, &game->adventure.player.charms);
    of[MEASURE_IN_HALL] = in_hall;
    of[MEASURE_STAGE] = in_hall && of[MEASURE_BADGES] >= BADGES_FOR_LEAGUE
                            ? STAGE_WON
                            : int_min(of[MEASURE_BADGES], BADGES_FOR_LEAGUE);
    of[MEASURE_DIFFICULTY] = (int)game->setup.difficulty;
    of[MEASURE_RANK_WON] =
        in_hall && game->setup.difficulty != DIFFICULTY_CASUAL ? variant->rank : MEASURE_UNKNOWN;
    of[MEASURE_CHALLENGES] = bit_count(variant->challenges);
    of[MEASURE_CHALLENGE_SET] = variant->challenges;
    of[MEASURE_MONOTYPE_SET] = variant_has(variant, CHALLENGE_MONOTYPE) << variant->monotype;
}
