/* preview.h - a sample of the game in the colours and glyphs in effect. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_PREVIEW_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_PREVIEW_H
#include "ui/widgets/canvas.h"

enum { PREVIEW_COLUMNS = 31 };

void preview_draw(struct canvas *canvas, struct area area);

#endif
