/* battle_text.h - a battle's events as sentences. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_BATTLE_TEXT_H
#define POKEROGUEC_TEXT_BATTLE_TEXT_H
#include "battle/events.h"
#include "battle/forecast.h"

#include <stddef.h>

enum { BATTLE_SENTENCE_BYTES = 256 };

/* With the initial of its form, as players write it: Deoxys-S. */
const char *creature_species_name(const struct creature *creature);
/* Its nickname, or else the name of its species. */
const char *creature_name(const struct creature *creature);

/* Safe for any values in `event`; false, and an empty text, if it is not an event of a battle.
 * `nickname` is that of the creature in battle_event_portrait, or NULL or empty for none. */
bool battle_text(struct event event, const char *nickname, char *out, size_t size);
/* The same, with the very words that stand for that creature. */
bool battle_text_about(struct event event, const char *who, char *out, size_t size);

/* Why the move would not work, or may not; empty if there is nothing but a miss to fear. */
void battle_obstacle_text(const struct forecast *forecast, char *out, size_t size);

#endif
