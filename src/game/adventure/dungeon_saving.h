/* dungeon_saving.h - what is kept of gyms and landmarks, as bytes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DUNGEON_SAVING_H
#define POKEROGUEC_GAME_ADVENTURE_DUNGEON_SAVING_H
#include "game/game.h"

/* Comes after the archive's maps. */
void dungeon_archive_codec(struct codec *codec, struct game *game);
/* For a game whose field is a level. `phase` is the one that follows any questions. */
void dungeon_codec(struct codec *codec, struct game *game, enum phase phase);

#endif
