/* sprite.h - reading a picture that was written to be printed on a terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_SPRITE_H
#define POKEROGUEC_PICTURE_SPRITE_H
#include "picture/pixmap.h"
#include "syntax/source.h"

enum { SPRITE_BYTES_MAX = SOURCE_BYTES_MAX, SPRITE_COLUMNS_MAX = 256, SPRITE_ROWS_MAX = 128 };

/* A new pixmap with no margins. At the first fault it gives one with no pixels, and `diag` has the
 * place and the cause. doc/pokeroguec.cfg.5 describes the format. */
struct pixmap sprite_read(const uint8_t *bytes, size_t length, struct diag *diag);

#endif
