/* thing_text.h - the things on a map, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_THING_TEXT_H
#define POKEROGUEC_TEXT_THING_TEXT_H
#include "text/world_text.h"

/* Safe for any values in `event`. False, and an empty text, if it is no event of a thing. */
bool thing_event_text(struct event event, char *out, size_t size);

/* A few words on a thing of that map, such as "Potion x3". */
struct phrase_text thing_title(const struct game *game, struct point map,
                               const struct thing *thing);
/* What it will take, such as who guards it; empty if only steps. */
struct phrase_text thing_price(const struct game *game, struct point map,
                               const struct thing *thing);
/* The two together. */
struct phrase_text thing_text(const struct game *game, struct point map, const struct thing *thing);

#endif
