/* group_photo.h - a whole team in one picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_GROUP_PHOTO_H
#define POKEROGUEC_UI_WIDGETS_GROUP_PHOTO_H
#include "battle/battle.h"
#include "ui/widgets/canvas.h"

struct group_photo {
    int count;
    int species[PARTY_MAX];
};

struct group_photo group_photo_of(struct party_view party);
/* It takes pixels, and more room than a small window has to spare. */
bool group_photo_fits(const struct canvas *canvas, struct area area);
/* Fills the area if it fits. The first member and every second one stand at the back. */
void group_photo_draw(struct canvas *canvas, struct area area, const struct group_photo *photo);
/* The columns of the area in which that member stands. They overlap those of its neighbours. */
struct area group_photo_place(struct area area, int count, int member);

#endif
