/* snapshot.h - a game as bytes: its fixed setup, its seldom changing archive, and its state. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_SNAPSHOT_H
#define POKEROGUEC_GAME_SNAPSHOT_H
#include "game/game.h"

/* Each appends to `out`, laid out for RULES_VERSION. Equal games give equal bytes. */
void snapshot_write_setup(const struct game *game, struct bytes *out);
void snapshot_write_archive(const struct game *game, struct bytes *out);
void snapshot_write_state(const struct game *game, struct bytes *out);

/* The bytes were written under `rules_version`. They are untrusted, and false means that they are
 * unsound. A setup is read into a game that is all zeros or in place of another. That needs
 * game_free either way, and can be played once an archive and then a state have been read into it.
 * A failure leaves it fit only for reading those again or for game_free. */
bool snapshot_read_setup(struct game *game, const uint8_t *bytes, size_t length, int rules_version);
bool snapshot_read_archive(struct game *game, const uint8_t *bytes, size_t length,
                           int rules_version);
bool snapshot_read_state(struct game *game, const uint8_t *bytes, size_t length, int rules_version);
/* The phase that a state claims, without reading the rest. */
int snapshot_phase(const struct bytes *state);

/* For a mode that keeps a level of its own. A reader replaces `*level`, which may be NULL. */
void snapshot_level_codec(struct codec *codec, struct level **level);

#endif
