/* opponent_names.h - who the player is fighting, in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_OPPONENT_NAMES_H
#define POKEROGUEC_TEXT_OPPONENT_NAMES_H
#include "game/adventure/state.h"
#include "text/narration.h"

#include <stddef.h>

/* A title that stands alone, such as "Hiker" or "Rival Corvin". Safe for any values. */
void opponent_name(struct opponent opponent, char *out, size_t size);
/* The same for the foe in the battle that a game of any mode is in. */
void opponent_title(const struct game *game, char *out, size_t size);

/* Each adds sentences to `out`: a boss's plan and charms, or all the League's charms. */
void opponent_describe(const struct game *game, struct opponent opponent,
                       char out[SENTENCE_BYTES_MAX]);
void opponent_describe_league(const struct game *game, char out[SENTENCE_BYTES_MAX]);

const char *opponent_charm_name(uint64_t seed, struct opponent opponent);

#endif
