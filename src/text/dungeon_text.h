/* dungeon_text.h - landmarks, and what is inside them and the gyms, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_DUNGEON_TEXT_H
#define POKEROGUEC_TEXT_DUNGEON_TEXT_H
#include "game/adventure/dungeon_stock.h"
#include "game/adventure/landmarks.h"
#include "text/world_text.h"

const char *landmark_name(struct landmark landmark);
/* Such as "2 floors, prize: Leftovers" and "Floor 1 of 2. Prize: Leftovers." */
struct phrase_text landmark_terms(struct landmark landmark);
struct phrase_text landmark_floor_text(struct landmark landmark, int floor);

/* Who can or could open a door with needs, which is drawn as that letter. */
struct phrase_text dungeon_door_text(const struct adventure *adventure, const struct mark *door,
                                     char letter);
struct phrase_text dungeon_stock_text(const struct game *game, struct stock stock);

/* False for an event of any other kind. */
bool dungeon_event_text(struct event event, char *out, size_t size);

#endif
