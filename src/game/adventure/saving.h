/* saving.h - an adventure's state and archive as bytes, and what must hold of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_SAVING_H
#define POKEROGUEC_GAME_ADVENTURE_SAVING_H
#include "game/game.h"

void saving_state_codec(struct codec *codec, struct game *game);
void saving_archive_codec(struct codec *codec, struct game *game);

#endif
