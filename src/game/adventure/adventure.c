/* adventure.c - the whole run: how it starts, how far it has come, and what it scores. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/adventure.h"

#include "base/memory.h"
#include "game/adventure/atlas.h"
#include "game/adventure/combat.h"
#include "game/adventure/dispatch.h"
#include "game/adventure/journey.h"
#include "game/adventure/prompts.h"
#include "game/adventure/saving.h"
#include "game/adventure/starters.h"
#include "world/world.h"

enum {
    STARTING_MONEY = 2000,
    STARTING_BALLS = 10,
    STARTING_POTIONS = 5,
    POTIONS_WITHOUT_CENTERS = 30,
    /* A lone creature must outlast whole teams. */
    SOLO_LEVELS = 12,
    SOLO_LEVELS_PER_BADGE = 8,

    POINTS_PER_BADGE = 1000,
    POINTS_PER_SPECIES_CAUGHT = 50,
    POINTS_PER_SPECIES_SEEN = 5,
    POINTS_FOR_LEAGUE = 5000,
    POINTS_PER_ENDLESS_WIN = 1000,
    /* A champion also gets a point for each step short of this. */
    PAR_STEPS = 5000,
};

int adventure_badge_count(const struct adventure *adventure) {
    return traveller_badge_count(&adventure->player);
}

int adventure_usual_level_cap(const struct adventure *adventure) {
    bool has_won_all = adventure->champion && adventure_badge_count(adventure) == GYM_COUNT &&
                       !adventure_is_past_the_end(adventure);
    return has_won_all ? CREATURE_LEVEL_MAX : traveller_level_cap(&adventure->player);
}

int adventure_level_cap(const struct adventure *adventure) {
    int cap = adventure_usual_level_cap(adventure);
    if (adventure_has(adventure, CHALLENGE_SOLO))
        cap += SOLO_LEVELS + SOLO_LEVELS_PER_BADGE * adventure_badge_count(adventure);
    return int_min(cap, CREATURE_LEVEL_MAX);
}

int adventure_dex_count(const struct adventure *adventure, enum dex_entry least) {
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        count += adventure->dex[species] >= least;
    return count;
}

int adventure_goal(const struct adventure *adventure) {
    if (adventure_league_is_open(adventure) && !adventure->champion)
        return SITE_LEAGUE;
    struct point here = adventure_map(adventure)->map;
    const struct point *sites = adventure->sites;
    int nearest = SITE_NONE;
    for (int gym = 0; gym < GYM_COUNT; gym++)
        if (!adventure_has_badge(adventure, gym) &&
            (nearest == SITE_NONE ||
             world_distance(here, sites[gym]) < world_distance(here, sites[nearest])))
            nearest = gym;
    return nearest;
}

void adventure_adopt_variant(struct game *game) {
    struct adventure *adventure = &game->adventure;
    const struct variant *variant = &game->setup.variant;
    adventure->player.variant = *variant;
    adventure->rival.self.variant.challenges = variant->challenges & 1 << CHALLENGE_INVERSE;
    struct rng rng = rng_stream(game->setup.seed, RNG_SHUFFLE, 0, 0);
    if (variant_has(variant, CHALLENGE_SHUFFLED))
        adventure->shuffle = (uint32_t)rng_between(&rng, SHUFFLE_NONE + 1, INT32_MAX);
}

static bool accepts(const struct setup *setup) {
    /* A run outlives a change to the costs. */
    for (int place = 0; place < variant_starter_count(&setup->variant); place++) {
        enum starter_fault fault = starters_check(&setup->variant, place);
        if (fault != STARTER_FINE && fault != STARTER_TOO_DEAR)
            return false;
    }
    /* Under rules 1 a setup held the gyms. */
    return (setup->level_count == 0 || setup->level_count == SITE_COUNT) && setup->turn_based;
}

static void start(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    adventure->archive = memory_zeroed(1, sizeof *adventure->archive);
    adventure_adopt_variant(game);
    adventure->player.money = STARTING_MONEY;
    adventure->player.bag[ITEM_POKE_BALL] = STARTING_BALLS;
    adventure->player.bag[ITEM_POTION] =
        adventure_has(adventure, CHALLENGE_NO_CENTERS) ? POTIONS_WITHOUT_CENTERS : STARTING_POTIONS;
    if (game->setup.charm != CHARM_NONE)
        charms_add(&adventure->player.charms, game->setup.charm);
    adventure->foe_quarter_levels = FIRST_FOE_LEVEL * QUARTERS;
    atlas_place_sites(adventure, game->setup.seed);
    journey_begin(game);
    starters_begin(game, events);
}

static enum result result(const struct game *game) {
    if (game->adventure.champion)
        return RESULT_WON;
    return game->phase == PHASE_OVER ? RESULT_LOST : RESULT_UNDECIDED;
}

static int score(const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    int points = POINTS_PER_BADGE * adventure_badge_count(adventure) +
                 POINTS_PER_SPECIES_CAUGHT * adventure_dex_count(adventure, DEX_CAUGHT) +
                 POINTS_PER_SPECIES_SEEN * adventure_dex_count(adventure, DEX_SEEN);
    if (adventure->champion)
        points += POINTS_FOR_LEAGUE + int_max(PAR_STEPS - adventure->steps, 0);
    points += POINTS_PER_ENDLESS_WIN * adventure->endless_wins;
    return points * variant_score_percent(&game->setup.variant) / 100;
}

static struct party_view team(const struct game *game, int index) {
    const struct traveller *player = &game->adventure.player;
    return (struct party_view){player->party, index == 0 ? player->party_count : 0};
}

const struct rules adventure_rules = {.is_saved = true,
                                      .has_party = true,
                                      .accepts = accepts,
                                      .start = start,
                                      .list_choices = prompts_list_choices,
                                      .check = dispatch_check,
                                      .apply = dispatch_apply,
                                      .result = result,
                                      .score = score,
                                      .battle = combat_battle,
                                      .change_luck = combat_change_luck,
                                      .team = team,
                                      .codec = saving_state_codec,
                                      .archive_codec = saving_archive_codec};
