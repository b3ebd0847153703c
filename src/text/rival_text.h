/* rival_text.h - the rival's doings in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_RIVAL_TEXT_H
#define POKEROGUEC_TEXT_RIVAL_TEXT_H
#include "game/game.h"

/* False if it is no event of the rival's. Safe for any values. */
bool rival_event_text(struct event event, char *out, size_t size);
/* Adds one sentence on how the race stands. */
void rival_add_standing(const struct game *game, char *out, size_t size);

#endif
