/* game_battle.h - the battle that a game is in, whatever its mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_GAME_BATTLE_H
#define POKEROGUEC_GAME_GAME_BATTLE_H
#include "battle/choice.h"
#include "game/game.h"

/* It points into the game. */
struct game_battle {
    const struct battle *battle; /* NULL outside PHASE_BATTLE and PHASE_BATTLE_END */
    int side;                    /* whose order the next command is */
    const uint8_t *bag;          /* how many of each item that side has, or NULL */
    enum skill foe_skill;        /* the nearest to how the other side plays */
};

struct game_battle game_battle(const struct game *game);
/* For practice on a copy of a game in a battle: no roll to come is what it would have been. */
void game_battle_change_luck(struct game *game, struct rng rng);
/* What COMMAND_FIGHT, SWITCH, FLEE or USE stands for. */
struct order game_battle_order(const struct battle *battle, int side, struct command command);
/* What the rules of a battle have against it. */
enum refusal game_battle_check(const struct battle *battle, int side, struct command command);

#endif
