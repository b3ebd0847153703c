/* daily_text.h - the daily run before it is played, and the lines to share afterwards. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_DAILY_TEXT_H
#define POKEROGUEC_PLAY_DAILY_TEXT_H
#include "profile/profile.h"
#include "text/article.h"

/* Each works out the par, which takes as long as a run of the bot. */
void daily_text_add_preview(struct article *article, const struct setup *setup,
                            const struct profile *profile);
/* With a profile it gives the streak too. */
void daily_text_add_result(struct article *article, const struct game *game,
                           const struct profile *profile);

#endif
