/* versus_text.h - who is who in a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_VERSUS_TEXT_H
#define POKEROGUEC_TEXT_VERSUS_TEXT_H
#include "text/world_text.h"

/* For a skill, or VERSUS_SECOND_PLAYER. */
const char *versus_opponent_name(int opponent);
const char *versus_opponent_description(int opponent);
struct phrase_text versus_player_name(int side);
/* Whom that side is fighting. */
struct phrase_text versus_title(const struct game *game, int side);
/* Of a battle that is over. */
struct phrase_text versus_verdict_text(const struct game *game);
/* Like battle_text. Both sides have nicknames, and between two players neither is the foe. */
bool versus_event_text(const struct game *game, struct event event, char *out, size_t size);

#endif
