/* starters.c - the creatures that a run begins with, offered or chosen, and what they cost. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/starters.h"

#include "game/adventure/adventure.h"
#include "game/adventure/hints.h"
#include "game/adventure/party.h"
#include "game/adventure/rival.h"

#include <string.h>

enum {
    /* What a starter of a monotype's offer costs, if the type has enough such. */
    FAIR_COST = 5,
};

static const uint8_t costs[SPECIES_COUNT] = {
    [0] = 0,
#define STARTER(id, cost, ...) [SPECIES_##id] = (cost),
#include "game/adventure/starter_costs.def"
#undef STARTER
};

/* The usual offer has one from each row. Their IVs and effort, the same in every stat, are what
 * makes them win about equally often. */
static const struct usual_starter {
    uint16_t species;
    uint8_t iv, effort;
} usual[OFFER_COUNT][3] = {
    {{SPECIES_BULBASAUR, 10, 0}, {SPECIES_CHIKORITA, IV_MAX, 40}, {SPECIES_TREECKO, IV_MAX, 80}},
    {{SPECIES_CHARMANDER, IV_MAX, 0},
     {SPECIES_CYNDAQUIL, IV_MAX, 80},
     {SPECIES_TORCHIC, IV_MAX, 20}},
    {{SPECIES_SQUIRTLE, IV_MAX, 30}, {SPECIES_TOTODILE, IV_MAX, 80}, {SPECIES_MUDKIP, IV_MAX, 0}},
};

int starters_cost(int species) { return costs[species]; }

static int cost_of_first(const struct variant *variant, int count) {
    int total = 0;
    for (int place = 0; place < count; place++)
        total += costs[variant->starters[place]];
    return total;
}

int starters_total_cost(const struct variant *variant) {
    return cost_of_first(variant, variant_starter_count(variant));
}

enum starter_fault starters_check(const struct variant *variant, int place) {
    int species = variant->starters[place];
    if (species_table[species].evolves_from)
        return STARTER_EVOLVED;
    for (int other = 0; other < place; other++)
        if (variant->starters[other] == species)
            return STARTER_TWICE;
    if (!variant_admits(variant, species))
        return STARTER_FORBIDDEN;
    if (place > 0 && variant_has(variant, CHALLENGE_SOLO))
        return STARTER_NOT_ALONE;
    return cost_of_first(variant, place + 1) > STARTER_BUDGET ? STARTER_TOO_DEAR : STARTER_FINE;
}

struct rng starters_draw_usual(uint64_t seed, uint16_t offer[OFFER_COUNT]) {
    struct rng rng = rng_stream(seed, RNG_STARTERS, 0, 0);
    for (int i = 0; i < OFFER_COUNT; i++)
        offer[i] = usual[i][rng_below(&rng, COUNT_OF(usual[i]))].species;
    return rng;
}

static bool can_be_offered(const struct variant *variant, int species) {
    const struct species *row = &species_table[species];
    return !row->evolves_from && !row->legendary && variant_admits(variant, species);
}

/* The three that come nearest to a fair cost, give or take. Dragon has only two to offer. */
static void offer_of_one_type(struct adventure *adventure) {
    enum { LUCK = 3 };
    bool offered[SPECIES_COUNT] = {false};
    int best = SPECIES_NONE;
    for (int i = 0; i < OFFER_COUNT; i++) {
        for (int species = 1, least = INT32_MAX; species < SPECIES_COUNT; species++) {
            if (offered[species] || !can_be_offered(&adventure->player.variant, species))
                continue;
            int gap =
                100 * abs(costs[species] - FAIR_COST) + rng_below(&adventure->rng, 100 * LUCK);
            if (gap < least) {
                least = gap;
                best = species;
            }
        }
        offered[best] = true;
        adventure->starters[i] = (uint16_t)best;
    }
}

void starters_arm(struct creature *starter) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (move_table[starter->moves[slot]].power > 0)
            return;
    if (!creature_learn(starter, MOVE_TACKLE))
        creature_set_move(starter, 0, MOVE_TACKLE);
}

static void even_out(struct creature *starter) {
    for (int i = 0; i < OFFER_COUNT; i++) {
        for (int j = 0; j < COUNT_OF(usual[i]); j++) {
            if (usual[i][j].species != starter->species)
                continue;
            memset(starter->ivs, usual[i][j].iv, sizeof starter->ivs);
            memset(starter->evs, usual[i][j].effort, sizeof starter->evs);
        }
    }
}

struct creature starters_make(const struct game *game, int index) {
    struct rng rng = rng_stream(game->setup.seed, RNG_STARTERS, index, 1);
    struct creature starter = creature_make(game->adventure.starters[index], STARTER_LEVEL, &rng);
    /* Nobody's first friend is a dud, but a legend would win the run alone. */
    bool is_legend = species_table[starter.species].legendary;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        starter.ivs[stat] = is_legend ? 0 : (uint8_t)int_max(starter.ivs[stat], IV_MAX * 2 / 3);
    even_out(&starter);
    creature_update_stats(&starter);
    creature_shuffle(&starter, game->adventure.shuffle);
    starters_arm(&starter);
    return starter;
}

static void set_out(struct game *game, int first, int count, struct events *events) {
    game->adventure.starter = (uint8_t)first;
    for (int index = first; index < first + count; index++) {
        struct creature starter = starters_make(game, index);
        party_welcome(game, &starter, NULL);
    }
    rival_set_out(game, events);
    hint_give(&game->adventure, HINT_FIRST_STEPS, events);
    game->phase = PHASE_WALK;
}

void starters_pick(struct game *game, int index, struct events *events) {
    set_out(game, index, 1, events);
}

void starters_begin(struct game *game, struct events *events) {
    _Static_assert((int)STARTERS_MAX <= (int)OFFER_COUNT, "they take the places of the offer");
    struct adventure *adventure = &game->adventure;
    const struct variant *variant = &game->setup.variant;
    int count = variant_starter_count(variant);
    adventure->rng = starters_draw_usual(game->setup.seed, adventure->starters);
    if (variant_has(variant, CHALLENGE_MONOTYPE))
        offer_of_one_type(adventure);
    memcpy(adventure->starters, variant->starters, (size_t)count * sizeof *variant->starters);
    game->phase = PHASE_STARTER;
    if (count > 0)
        set_out(game, 0, count, events);
}
