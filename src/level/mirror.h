/* mirror.h - a level turned left to right, upside down, or both. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_MIRROR_H
#define POKEROGUEC_LEVEL_MIRROR_H
#include "level/level.h"

/* Saves hold these bits. */
enum { MIRROR_ACROSS = 1, MIRROR_DOWN = 2, MIRROR_WAYS = 4 };

/* Its source stays as written, and a patrol still turns to the right. */
void mirror_level(struct level *level, int mirror);

#endif
