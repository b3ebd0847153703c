/* creature_figure.h - a species as a painted figure, from its body shape, types and family. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_CREATURE_FIGURE_H
#define POKEROGUEC_PICTURE_CREATURE_FIGURE_H
#include "picture/physique.h"
#include "picture/pixmap.h"

/* A new pixmap of at most that size, with no margins. It faces left, and only a grown form takes
 * all the room. */
struct pixmap creature_figure(int species, enum art_pose pose, int most_width, int most_height);

#endif
