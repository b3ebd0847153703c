/* route.h - how many key presses each cell of a level is from the bot's next goal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BOT_ROUTE_H
#define POKEROGUEC_BOT_ROUTE_H
#include "bot/bot.h"

enum { ROUTE_NO_WAY = 30000 };

struct route {
    /* By cell and first step, allowing for ice, teleports and the enemies that bar a way. */
    int16_t presses[GRID_CELLS][DIRECTION_COUNT];
    int16_t fewest[GRID_CELLS];
};

struct place route_with_doors_open(struct place place);
/* The goal is an open exit, else the nearest dot or item, else the plate left alone longest. */
void route_plan(struct route *route, const struct bot *bot, const struct game *game);

#endif
