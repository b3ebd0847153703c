/* world_text.h - an adventure's events, places and difficulties in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_WORLD_TEXT_H
#define POKEROGUEC_TEXT_WORLD_TEXT_H
#include "game/game.h"

#include <stddef.h>

enum { PHRASE_BYTES = 192 };

/* A short text that is returned by value, for use as an argument. */
struct phrase_text {
    char text[PHRASE_BYTES];
};

/* Safe for any values in `event`. False, and an empty text, if it is not an adventure's event, or
 * is a hint, whose words depend on the keys. */
bool world_text(struct event event, char *out, size_t size);

const char *region_name(int region);
/* Such as "Meadow 1,-2". */
struct phrase_text map_name(int region, struct point map);
/* In an adventure the only rival is Corvin. */
struct phrase_text trainer_title(enum trainer_kind kind);
/* Of the trainer that is that actor of the map: how many creatures and the highest level, or why
 * there will be no battle. */
struct phrase_text trainer_strength(const struct game *game, int actor);
/* Such as "Fire Gym". */
struct phrase_text site_name(int site);
/* Such as "2 north 1 east", or "here". */
struct phrase_text offset_text(struct point from, struct point to);
/* Its name, and a machine's move, as in "TM39 Rock Tomb". */
struct phrase_text item_text(int item);
struct phrase_text money_text(int amount);
/* Such as "Seed: 7". */
struct phrase_text seed_text(uint64_t seed);

const char *difficulty_title(enum difficulty difficulty);
/* The title, and what it means. */
struct phrase_text difficulty_text(enum difficulty difficulty);

#endif
