/* hotspots.h - the parts of the picture that answer a click. Widgets note theirs as they draw. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_HOTSPOTS_H
#define POKEROGUEC_UI_WIDGETS_HOTSPOTS_H
#include "config/action.h"
#include "ui/widgets/area.h"

enum { HOTSPOTS_MAX = 64 };

/* What a click does. But for the first, it moves the screen's highlight to the line, and then: */
enum hotspot_kind {
    HOTSPOT_KEY,     /* carries out an action */
    HOTSPOT_CHOOSES, /* chooses it, as its own key would */
    HOTSPOT_OFFERS,  /* chooses it if it was highlighted before, since that shows its details */
    HOTSPOT_SHOWS,   /* nothing more */
};

struct hotspot {
    struct area area;
    enum hotspot_kind kind;
    enum action action;
    int first_line, rows_each;
};

struct hotspots {
    int count;
    struct hotspot list[HOTSPOTS_MAX];
};

/* A later one lies over those before it. */
void hotspots_add_key(struct hotspots *hotspots, struct area area, enum action action);
/* The whole area stands for one line: a row or a card. */
void hotspots_add_line(struct hotspots *hotspots, struct area area, enum hotspot_kind kind,
                       int line);
void hotspots_add_lines(struct hotspots *hotspots, struct area area, enum hotspot_kind kind,
                        int first_line, int rows_each);
/* Forgets those that lie within an area which is drawn over. */
void hotspots_cover(struct hotspots *hotspots, struct area area);

/* NULL if there is none. */
const struct hotspot *hotspots_at(const struct hotspots *hotspots, struct point at);
bool hotspots_have_lines(const struct hotspots *hotspots);

static inline int hotspot_line(const struct hotspot *hotspot, struct point at) {
    return hotspot->first_line + (at.y - hotspot->area.y) / hotspot->rows_each;
}

#endif
