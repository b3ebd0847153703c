/* score_format.h - the text of the score file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_SCORE_FORMAT_H
#define POKEROGUEC_STORE_SCORE_FORMAT_H
#include "store/scores.h"
#include "store/seal.h"

void score_format_write(const struct scores *scores, struct bytes *out);
/* Cuts `text` up as it goes. `out` starts empty, and needs scores_free whatever the result. */
enum seal_reading score_format_read(struct bytes *text, struct scores *out);

#endif
