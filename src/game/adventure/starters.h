/* starters.h - the creatures that a run begins with, offered or chosen, and what they cost. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_STARTERS_H
#define POKEROGUEC_GAME_ADVENTURE_STARTERS_H
#include "game/game.h"

enum starter_fault {
    STARTER_FINE,
    STARTER_EVOLVED,
    STARTER_TWICE,
    STARTER_FORBIDDEN, /* by a challenge */
    STARTER_NOT_ALONE, /* in a solo run */
    STARTER_TOO_DEAR,  /* with those before it */
};

/* In points, of the first form of a family. */
int starters_cost(int species);
int starters_total_cost(const struct variant *variant);
/* Whether the variant may have the starter at `place`, given those before it. */
enum starter_fault starters_check(const struct variant *variant, int place);

/* Grass, Fire and Water. Returns the stream from there on. */
struct rng starters_draw_usual(uint64_t seed, uint16_t offer[OFFER_COUNT]);
/* Sets out with the chosen ones, or else makes an offer. */
void starters_begin(struct game *game, struct events *events);
/* Teaches Tackle to one that would set out with no attack. */
void starters_arm(struct creature *starter);
/* The one that COMMAND_PICK would give, and that command. */
struct creature starters_make(const struct game *game, int index);
void starters_pick(struct game *game, int index, struct events *events);

#endif
