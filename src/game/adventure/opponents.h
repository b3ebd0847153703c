/* opponents.h - the teams of trainers, the rival, leaders and the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_OPPONENTS_H
#define POKEROGUEC_GAME_ADVENTURE_OPPONENTS_H
#include "game/adventure/recruiting.h"
#include "game/game.h"

/* The usual level of wild creatures on a map, and on the current one. */
int opponents_level_on(const struct adventure *adventure, struct point map);
int opponents_local_level(const struct adventure *adventure);
/* Call after each win. Those levels close in on a ceiling, and a badge raises only the ceiling, so
 * they never jump. */
void opponents_keep_up(struct adventure *adventure);
/* Where they stood in rules 1, which went by the badges alone. */
uint16_t opponents_quarter_levels_of_old(const struct adventure *adventure);

/* For any opponent but a wild one. `index` tells the trainers of a map apart. */
struct lineup opponents_lineup(const struct game *game, struct opponent opponent, int index);
/* What that lineup would come to, without drawing it: its size, and its highest level. */
struct strength {
    int count, level;
};
struct strength opponents_strength(const struct adventure *adventure, struct opponent opponent);
/* The level of the strongest creature that waits at a gym or the League. */
int opponents_site_level(const struct adventure *adventure, int site);
int opponents_prize(struct opponent opponent, const struct team *team);

#endif
