/* caption.h - a level's own words, made safe to show. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_CAPTION_H
#define POKEROGUEC_LEVEL_CAPTION_H
#include "base/diag.h"

/* A copy to be freed, on one line and without control characters. More than `most` characters are
 * cut off, which is an error on that line unless `diag` is NULL. */
char *caption_copy(const char *text, int most, int line, struct diag *diag);

#endif
