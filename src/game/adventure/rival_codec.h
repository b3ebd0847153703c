/* rival_codec.h - the rival as bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RIVAL_CODEC_H
#define POKEROGUEC_GAME_ADVENTURE_RIVAL_CODEC_H
#include "game/game.h"

/* Comes last, since a run from rules 1 gets a rival that fits all the rest. */
void rival_codec(struct codec *codec, struct game *game);

#endif
