/* encounter_text.h - what an encounter's options need, risk and bring, made from their rows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_ENCOUNTER_TEXT_H
#define POKEROGUEC_TEXT_ENCOUNTER_TEXT_H
#include "game/adventure/encounters.h"

#include <stddef.h>

/* Each adds whole sentences to `out`, or nothing if there is nothing to say. */
void encounter_add_need(const struct adventure *adventure, const struct option *option, char *out,
                        size_t size);
/* Why the terms are not open to that member, unless the need says it. */
void encounter_add_hindrance(const struct terms *terms, const struct creature *member, char *out,
                             size_t size);
/* With the description of any charm, item, move or ability that it names. */
void encounter_add_stake(const struct game *game, struct stake stake, const struct creature *member,
                         char *out, size_t size);

/* Safe for any values in `event`; false, and an empty text, if it is not an encounter's. */
bool encounter_event_text(struct event event, char *out, size_t size);

#endif
