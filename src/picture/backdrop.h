/* backdrop.h - the place behind a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_BACKDROP_H
#define POKEROGUEC_PICTURE_BACKDROP_H
#include "config/style.h"
#include "dex/conditions.h"
#include "picture/figure.h"
#include "world/region.h"

/* Each region has one of its own name. */
enum backdrop {
#define BACKDROP(id, ...) BACKDROP_##id,
#include "picture/backdrops.def"
#undef BACKDROP
    BACKDROP_COUNT
};

enum { SKYLINE_ROWS = 3 };

/* For a terminal that shows no pixels. Each text is repeated along its row. */
struct backdrop_letters {
    enum style skyline_style, ground_style;
    const char *skyline[SKYLINE_ROWS], *ground;
};

enum backdrop backdrop_of_region(enum region region);
const struct backdrop_letters *backdrop_letters(enum backdrop backdrop);
/* Fills the pixmap. Each `variation` has its own hills and clouds. */
void backdrop_paint(struct pixmap *pixmap, enum backdrop backdrop, enum weather weather,
                    int variation);
/* The worn patch that a creature stands on. */
void backdrop_paint_stand(struct pixmap *pixmap, enum backdrop backdrop, struct joint stand);

#endif
