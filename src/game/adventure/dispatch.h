/* dispatch.h - who checks each command of an adventure, and who carries it out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DISPATCH_H
#define POKEROGUEC_GAME_ADVENTURE_DISPATCH_H
#include "game/game.h"

enum refusal dispatch_check(const struct game *game, struct command command);
void dispatch_apply(struct game *game, struct command command, struct events *events);

#endif
