/* landmarks.h - the cave, ruin or tower that the seed has for a map: its floors and its prize. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_LANDMARKS_H
#define POKEROGUEC_GAME_ADVENTURE_LANDMARKS_H
#include "game/adventure/thing.h"
#include "level/level.h"

/* In maps from 0,0. */
enum { LANDMARK_LEGEND_DISTANCE = 5 };

enum landmark_kind { LANDMARK_CAVE, LANDMARK_RUIN, LANDMARK_TOWER };
enum { LANDMARK_KINDS = LANDMARK_TOWER + 1 };

enum prize_kind {
    PRIZE_DRAFT,
    PRIZE_ITEM,
    PRIZE_LEGEND, /* joins whoever beats or catches it */
};

struct landmark {
    enum landmark_kind kind;
    int floors;
    enum prize_kind prize;
    int which; /* the prize's item or species */
};

/* Adds an entrance to what a new map holds, if the seed has one there. */
void landmark_stock_map(struct things *things, uint64_t seed, struct point map);
/* For any map, whether or not it has an entrance. */
struct landmark landmark_at(uint64_t seed, struct point map);
/* To be freed. Of several floors the last but one is a generated cave. */
struct level *landmark_level(uint64_t seed, struct point map, int floor);

#endif
