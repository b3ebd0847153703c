/* review.h - the review's first page: the costliest decisions, and the battles that mattered. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_REVIEW_REVIEW_H
#define POKEROGUEC_UI_SCREENS_REVIEW_REVIEW_H
#include "ui/widgets/page.h"

/* Opens over the screen on show; or says why the file cannot be read. */
void review_open_file(struct ui *ui, const char *path);

/* These are for the game in play, and do nothing unless it has a file: practice and a replay have
 * none. The hint then ends a list of hints, so it goes last. */
struct hint review_hint(const struct ui *ui);
void review_open_current(struct ui *ui);
void review_open_last_battle(struct ui *ui);

#endif
