/* race.h - the time that the player spends, in which the rival gains. It is counted in steps. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RACE_H
#define POKEROGUEC_GAME_ADVENTURE_RACE_H
#include "game/game.h"

enum {
    BATTLE_STEPS = 10,
    HEALING_STEPS = 60,
    TAKE_OFF_STEPS = 20,
    FLIGHT_STEPS_PER_MAP = 20,
};

/* In casual the rival waits, so Centers and flights cost nothing. */
static inline bool race_is_on(const struct game *game) {
    return game->setup.difficulty != DIFFICULTY_CASUAL;
}

/* The steps that a command would take, not counting any battle that it leads to. */
int race_price(const struct game *game, struct command command);
/* Below 0, it holds the rival up. */
void race_pass_time(struct adventure *adventure, int steps);

#endif
