/* duel.h - battles that play themselves. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_DUEL_H
#define POKEROGUEC_BATTLE_DUEL_H
#include "battle/battle.h"
#include "battle/choice.h"

enum { DUEL_LEVEL = 50, DUEL_TURN_LIMIT = 100, DUEL_TEAM_TURN_LIMIT = 1000 };

struct duel {
    struct party_view parties[SIDE_COUNT]; /* an empty one for a fresh random team */
    enum skill skills[SIDE_COUNT];
    bool mirror; /* the second side gets a copy of the first's team */
};

struct duel_tally {
    int64_t battles;
    int64_t first_wins;
    int64_t draws;
    int64_t turns;
};

/* Sets up one battle. A creature given without a gender gets either, as far as its species allows.
 */
void duel_start(const struct duel *duel, struct rng *rng, struct battle *battle);
/* Plays one battle, and adds it to `tally`. */
void duel_play(const struct duel *duel, struct rng *rng, struct duel_tally *tally);

#endif
