/* habitat.h - a creature in a landscape that suits its type. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_HABITAT_H
#define POKEROGUEC_UI_WIDGETS_HABITAT_H
#include "picture/backdrop.h"
#include "ui/widgets/canvas.h"

enum backdrop habitat_of(int species);
/* It fills the area. In letters there is only the creature. */
void habitat_draw(struct canvas *canvas, struct area area, int species);

#endif
