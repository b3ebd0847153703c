/* things_codec.h - lists of things as bytes, and what must hold of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_THINGS_CODEC_H
#define POKEROGUEC_GAME_ADVENTURE_THINGS_CODEC_H
#include "game/game.h"

/* Release 1.0 kept no list, which reads as an empty one. */
void things_codec(struct codec *codec, const struct place *place, struct things *things);
/* Those of the map that the player is on. The actors from `first_actor` on are they and the rival.
 */
void things_on_field_codec(struct codec *codec, struct game *game, int first_actor);
void things_looted_codec(struct codec *codec, struct looted *looted);

#endif
