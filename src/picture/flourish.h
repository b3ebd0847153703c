/* flourish.h - the sparks that show a move, or something that befalls a creature. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_FLOURISH_H
#define POKEROGUEC_PICTURE_FLOURISH_H
#include "config/style.h"
#include "picture/figure.h"

enum flourish_id {
    FLOURISH_NONE,
#define FLOURISH(id, ...) FLOURISH_##id,
#include "picture/flourishes.def"
#undef FLOURISH
    FLOURISH_COUNT
};

enum { SPARKS_MAX = 48 };

/* In subpixels. The two are the middles of creatures, and may be the same. */
struct flight {
    struct joint from, to;
    int sky; /* the top of the picture */
};

struct spark {
    struct part part; /* its first joint is its head */
    enum style style;
    char glyph;
};

enum flourish_id flourish_of_type(int type);
/* Those that are in the air when so much of it has passed. Returns how many. */
int flourish_sparks(enum flourish_id id, struct flight flight, int permille,
                    struct spark out[SPARKS_MAX]);

#endif
