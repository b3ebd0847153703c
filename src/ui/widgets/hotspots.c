/* hotspots.c - the parts of the picture that answer a click. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/hotspots.h"

#include <stddef.h>

static bool lies_within(struct area inner, struct area outer) {
    return area_contains(outer, area_corner(inner)) && area_right(inner) <= area_right(outer) &&
           area_bottom(inner) <= area_bottom(outer);
}

void hotspots_cover(struct hotspots *hotspots, struct area area) {
    int kept = 0;
    for (int i = 0; i < hotspots->count; i++)
        if (!lies_within(hotspots->list[i].area, area))
            hotspots->list[kept++] = hotspots->list[i];
    hotspots->count = kept;
}

static void add(struct hotspots *hotspots, struct hotspot hotspot) {
    hotspots_cover(hotspots, hotspot.area);
    if (hotspots->count < HOTSPOTS_MAX && hotspot.area.columns > 0 && hotspot.area.rows > 0)
        hotspots->list[hotspots->count++] = hotspot;
}

void hotspots_add_key(struct hotspots *hotspots, struct area area, enum action action) {
    add(hotspots, (struct hotspot){.area = area, .kind = HOTSPOT_KEY, .action = action});
}

void hotspots_add_line(struct hotspots *hotspots, struct area area, enum hotspot_kind kind,
                       int line) {
    hotspots_add_lines(hotspots, area, kind, line, area.rows);
}

void hotspots_add_lines(struct hotspots *hotspots, struct area area, enum hotspot_kind kind,
                        int first_line, int rows_each) {
    add(hotspots, (struct hotspot){area, kind, ACTION_CONFIRM, first_line, rows_each});
}

const struct hotspot *hotspots_at(const struct hotspots *hotspots, struct point at) {
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (area_contains(hotspots->list[i].area, at))
            return &hotspots->list[i];
    return NULL;
}

bool hotspots_have_lines(const struct hotspots *hotspots) {
    for (int i = 0; i < hotspots->count; i++)
        if (hotspots->list[i].kind != HOTSPOT_KEY)
            return true;
    return false;
}
