/* encounter_art.h - the small picture beside an encounter's story. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_ENCOUNTER_ART_H
#define POKEROGUEC_UI_WIDGETS_ENCOUNTER_ART_H
#include "game/adventure/encounter_table.h"
#include "ui/widgets/canvas.h"

enum { ENCOUNTER_ART_COLUMNS = 16, ENCOUNTER_ART_ROWS = 4 };

void encounter_art_draw(struct canvas *canvas, struct area area, enum encounter_picture picture);

#endif
