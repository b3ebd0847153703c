/* score_sheet.h - the high-score tables as translated lines, for the screen and the shell alike. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_SCORE_SHEET_H
#define POKEROGUEC_PLAY_SCORE_SHEET_H
#include "base/diag.h"
#include "text/article.h"

typedef void sheet_reader(const struct article_line *line, void *context);

/* Gives the lines one by one; without scores, one that says so. False, with the cause, if they
 * cannot be read. */
bool score_sheet_tell(sheet_reader *take, void *context, struct diag *diag);
/* The same, added to an article. */
bool score_sheet_load(struct article *out, struct diag *diag);

#endif
