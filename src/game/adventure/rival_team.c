/* rival_team.c - the rival's creatures: catching, training, and picking them for a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/rival_team.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/moveset.h"
#include "game/adventure/rival.h"
#include "game/adventure/wildlife.h"

#include <string.h>

enum {
    BALLS_WANTED = 6,
    MONEY_PER_LEVEL = 40, /* from the trainers of a map */
    /* Each map's battles cover this share of the way to where training stops. */
    MAPS_TO_CAP = 3,
    LEVELS_SHORT_OF_READY = 2,
    /* In base stat points: for a quarter of effectiveness, and for a type that the team has. */
    MERIT_OF_MATCHUP = 20,
    MERIT_OF_SAMENESS = -50,
};

static int roster_count(const struct rival *rival) {
    return rival->self.party_count + rival->bench_count;
}

/* The party, and then the bench. */
static const struct creature *member_at(const struct rival *rival, int index) {
    int party_count = rival->self.party_count;
    return index < party_count ? &rival->self.party[index] : &rival->bench[index - party_count];
}

static struct creature *change_member(struct rival *rival, int index) {
    return (struct creature *)member_at(rival, index);
}

static int best_effectiveness(const struct rival *rival, int attacker, int defender) {
    bool inverse = variant_has(&rival->self.variant, CHALLENGE_INVERSE);
    const uint8_t *types = species_table[attacker].types;
    int best = type_effectiveness(inverse, types[0], species_table[defender].types);
    if (types[1] != TYPE_NONE)
        best = int_max(best, type_effectiveness(inverse, types[1], species_table[defender].types));
    return int_min(best, 2 * EFFECTIVENESS_NORMAL);
}

/* Beside the first `picked` of the roster. */
static int merit(const struct rival *rival, int species, int picked) {
    int matchup = 0, seen = 0;
    for (; seen < PARTY_MAX && rival->seen[seen] != SPECIES_NONE; seen++)
        matchup += best_effectiveness(rival, species, rival->seen[seen]) -
                   best_effectiveness(rival, rival->seen[seen], species);
    int sameness = 0;
    for (int i = 0; i < picked; i++)
        sameness += species_has_type(member_at(rival, i)->species, species_table[species].types[0]);
    return species_stat_total(species) + MERIT_OF_MATCHUP * matchup / int_max(seen, 1) +
           MERIT_OF_SAMENESS * sameness;
}

/* The best come first, after the starter. */
static void pick_party(struct rival *rival) {
    for (int picked = 1; picked < roster_count(rival); picked++) {
        int best = picked;
        for (int i = picked + 1; i < roster_count(rival); i++)
            if (merit(rival, member_at(rival, i)->species, picked) >
                merit(rival, member_at(rival, best)->species, picked))
                best = i;
        struct creature moved = *member_at(rival, picked);
        *change_member(rival, picked) = *member_at(rival, best);
        *change_member(rival, best) = moved;
    }
}

void rival_team_begin(struct rival *rival, const uint16_t offer[OFFER_COUNT], int players_starter) {
    rival_team_notice(rival, players_starter);
    int starter = offer[0];
    for (int i = 1; i < OFFER_COUNT; i++)
        if (merit(rival, offer[i], 0) > merit(rival, starter, 0))
            starter = offer[i];
    rival->self.party[0] = creature_make(starter, STARTER_LEVEL, &rival->rng);
    rival->self.party_count = 1;
    rival->self.bag[ITEM_POKE_BALL] = BALLS_WANTED;
}

void rival_team_notice(struct rival *rival, int species) {
    int place = 0;
    while (place < PARTY_MAX - 1 && rival->seen[place] != species)
        place++;
    memmove(&rival->seen[1], rival->seen, (size_t)place * sizeof *rival->seen);
    rival->seen[0] = (uint16_t)species;
    pick_party(rival);
}

static bool owns(const struct rival *rival, int species) {
    for (int i = 0; i < roster_count(rival); i++)
        if (member_at(rival, i)->species == species)
            return true;
    return false;
}

int rival_team_quarry(const struct rival *rival, const struct things *things) {
    int others = roster_count(rival);
    int to_beat = INT32_MIN;
    if (rival->bench_count == RIVAL_BENCH_MAX) {
        others--;
        to_beat = merit(rival, member_at(rival, others)->species, others);
    }
    int quarry = NO_QUARRY;
    for (int i = 0; i < things->count && rival->self.bag[ITEM_POKE_BALL] > 0; i++) {
        const struct thing *wild = &things->list[i];
        if (wild->kind == THING_WILD && thing_is_there(wild) && wild->detail != TERRAIN_WATER &&
            !species_table[wild->what].legendary && !owns(rival, wild->what) &&
            merit(rival, wild->what, others) > to_beat) {
            to_beat = merit(rival, wild->what, others);
            quarry = i;
        }
    }
    return quarry;
}

/* With no room, the last of the bench is set free. */
void rival_team_catch(struct rival *rival, const struct thing *wild) {
    rival->self.bag[ITEM_POKE_BALL]--;
    if (rival->self.party_count < PARTY_MAX)
        rival->self.party_count++;
    else if (rival->bench_count < RIVAL_BENCH_MAX)
        rival->bench_count++;
    *change_member(rival, roster_count(rival) - 1) =
        wildlife_make(wild->what, int_min(wild->amount, rival_level(rival)), &rival->rng);
    pick_party(rival);
}

static void learn_if_better(struct creature *creature, int move) {
    if (creature_learn(creature, move))
        return;
    struct creature best = *creature;
    for (int slot = 0, most = moveset_worth(creature); slot < MOVE_SLOTS; slot++) {
        struct creature taught = *creature;
        creature_set_move(&taught, slot, move);
        int worth = moveset_worth(&taught);
        if (worth > most) {
            most = worth;
            best = taught;
        }
    }
    *creature = best;
}

static void set_level(struct creature *creature, int level) {
    growth_set_level(creature, level);
    creature_update_stats(creature);
    creature_restore(creature);
}

static void grow_to(struct creature *creature, int level) {
    int old_level = creature->level;
    set_level(creature, level);
    while (growth_evolution(creature, ITEM_NONE) != SPECIES_NONE)
        growth_evolve(creature, growth_evolution(creature, ITEM_NONE));
    uint16_t moves[LESSONS_MAX];
    for (int i = 0, count = growth_new_moves(creature, old_level, moves); i < count; i++)
        learn_if_better(creature, moves[i]);
}

static int level_sought(const struct rival *rival) {
    return traveller_level_cap(&rival->self) - RIVAL_LEVELS_BELOW_CAP;
}

void rival_team_train(struct rival *rival) {
    for (int i = 0; i < roster_count(rival); i++) {
        struct creature *creature = change_member(rival, i);
        int gap = level_sought(rival) - creature->level;
        if (gap > 0)
            grow_to(creature, creature->level + (gap + MAPS_TO_CAP - 1) / MAPS_TO_CAP);
    }
    rival->self.money =
        int_min(rival->self.money + MONEY_PER_LEVEL * rival_level(rival), MONEY_MAX);
    pick_party(rival);
}

bool rival_team_is_ready(const struct rival *rival) {
    return rival_level(rival) >= level_sought(rival) - LEVELS_SHORT_OF_READY;
}

/* Balls, and then one held item. */
void rival_team_shop(struct rival *rival) {
    struct traveller *self = &rival->self;
    int ball_price = item_table[ITEM_POKE_BALL].price;
    for (; self->bag[ITEM_POKE_BALL] < BALLS_WANTED && self->money >= ball_price;
         self->money -= ball_price)
        self->bag[ITEM_POKE_BALL]++;

    int dearest = int_min(self->money, bag_dearest_on_sale(traveller_badge_count(self)));
    struct party_view party = {self->party, self->party_count};
    int member = 0;
    while (member < party.count && self->party[member].item != ITEM_NONE)
        member++;
    if (member == party.count)
        return;
    int item = item_worth_pick(&self->party[member], dearest, party, &rival->rng);
    self->party[member].item = (uint8_t)item;
    self->money -= item_table[item].price;
}

static int lead_of(const struct adventure *adventure) {
    int lead = traveller_badge_count(&adventure->rival.self) - adventure_badge_count(adventure);
    return int_clamp(lead, RIVAL_LEAD_LEAST, RIVAL_LEAD_MOST);
}

/* On the road only one badge of a lead counts, or being slow would end a run. */
static int lead_in_battle(const struct adventure *adventure, bool in_league) {
    return in_league ? lead_of(adventure) : int_min(lead_of(adventure), 1);
}

struct recipe rival_team_recipe(const struct adventure *adventure, struct recipe usual,
                                bool in_league) {
    const struct rival *rival = &adventure->rival;
    int lead = lead_in_battle(adventure, in_league);
    int level = usual.level + RIVAL_LEVELS_PER_LEAD * lead +
                (lead == RIVAL_LEAD_MOST ? RIVAL_LEVELS_FOR_FULL_LEAD : 0);
    usual.count = int_min(usual.count, rival->self.party_count);
    usual.level = in_league ? level : int_min(level, rival_level(rival));
    return usual;
}

/* One that is held back fights with the moves of its lower level. */
static struct creature bring(struct creature creature, int level, bool in_league) {
    if (level < creature.level) {
        set_level(&creature, level);
        creature_learn_latest_moves(&creature);
    } else if (in_league) {
        grow_to(&creature, level);
    }
    return creature;
}

struct lineup rival_team_lineup(const struct adventure *adventure, struct recipe recipe,
                                bool in_league) {
    const struct traveller *self = &adventure->rival.self;
    struct lineup lineup = {.count = recruiting_team_size(recipe)};
    for (int i = 0; i < lineup.count; i++) {
        int member = (i + 1) % lineup.count;
        lineup.members[i] =
            bring(self->party[member], recruiting_level(recipe, member == 0), in_league);
        recruiting_prepare(&lineup.members[i], recipe);
    }
    int charms = RIVAL_CHARMS_WHEN_EVEN + lead_in_battle(adventure, in_league);
    for (int i = 0; i < int_min(charms, self->charms.count); i++)
        charms_add(&lineup.charms, self->charms.list[i]);
    return lineup;
}
