/* center.h - what a Center does for the player. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_CENTER_H
#define POKEROGUEC_GAME_ADVENTURE_CENTER_H
#include "game/game.h"

/* Heals at once only where that costs no time. */
void center_enter(struct game *game, struct events *events);

/* Whether it heals at the door, and so does its box. */
bool center_heals_freely(const struct game *game);
/* COMMAND_HEAL, for the party and the box. */
enum refusal center_check_healing(const struct adventure *adventure);
void center_heal(struct game *game, struct events *events);

#endif
