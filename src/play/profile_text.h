/* profile_text.h - the profile in words: all of it, or what one run has added. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_PROFILE_TEXT_H
#define POKEROGUEC_PLAY_PROFILE_TEXT_H
#include "play/play.h"
#include "text/article.h"

/* `today` is a daily seed. */
void profile_text_add_all(struct article *article, const struct profile *profile, uint64_t today);
/* The lifetime dex in three counts. */
struct variant_text profile_text_dex(const struct profile *profile);

/* These are for a game with a `run` in its profile; the second for a daily one. */
void profile_text_add_earned(struct article *article, const struct play *play);
void profile_text_add_share(struct article *article, const struct play *play);

#endif
