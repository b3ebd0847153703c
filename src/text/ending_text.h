/* ending_text.h - how an adventure has ended, in a sentence or two. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEXT_ENDING_TEXT_H
#define POKEROGUEC_TEXT_ENDING_TEXT_H
#include "game/game.h"

#include <stddef.h>

/* Who won, where, and how far from the end. */
void ending_text(const struct game *game, char *out, size_t size);

#endif
