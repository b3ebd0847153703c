/* narration.h - what happens in a game, as translated sentences. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_NARRATION_H
#define POKEROGUEC_TEXT_NARRATION_H
#include "game/game.h"

enum { SENTENCE_BYTES_MAX = 2048 };

/* False for an event that needs no words. Safe for any values: a replay is untrusted. */
bool narrate_event(const struct game *game, struct event event, char out[SENTENCE_BYTES_MAX]);
/* What stands in the way of the player's step. */
const char *narrate_obstacle(const struct field *field, enum direction direction);

const char *terrain_name(enum terrain terrain);
/* The translation of a shipped level's name or message; any other text as it is. */
const char *level_text(const char *text);

#endif
