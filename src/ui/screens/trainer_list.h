/* trainer_list.h - where each trainer on the map is. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_TRAINER_LIST_H
#define POKEROGUEC_UI_SCREENS_TRAINER_LIST_H
#include "ui/screen.h"

extern const struct screen trainer_list_screen;
/* The nearest of them, beside the map. */
void trainer_list_draw_pane(struct ui *ui, struct area pane);

#endif
