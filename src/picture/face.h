/* face.h - eyes and a mouth, which are too small to be painted except pixel by pixel. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_FACE_H
#define POKEROGUEC_PICTURE_FACE_H
#include "picture/figure.h"

enum eyes { EYES_WIDE, EYES_FIERCE, EYES_SHUT, EYES_COUNT };

struct face {
    enum eyes eyes;
    bool has_mouth;
    int32_t line_colour;
};

/* It looks to the left, from a head that has been painted there. */
void face_paint(struct pixmap *pixmap, struct face face, struct joint head);

#endif
