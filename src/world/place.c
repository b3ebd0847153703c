/* place.c - the ground of one map or level, and where a step on it may go. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/place.h"

#include <string.h>

bool place_find(const struct place *place, enum terrain terrain, struct point *out) {
    for (int y = 0; y < place->height; y++) {
        const uint8_t *found = memchr(place->ground[y], (int)terrain, (size_t)place->width);
        if (found) {
            *out = (struct point){(int)(found - place->ground[y]), y};
            return true;
        }
    }
    return false;
}

struct point place_slide_end(const struct place *place, enum mover mover, struct point from,
                             enum direction direction) {
    struct point at = point_step(from, direction);
    while (place_slides_on(place, mover, at, direction))
        at = point_step(at, direction);
    return at;
}

void place_codec(struct codec *codec, struct place *place) {
    codec_int(codec, &place->width, 1, GRID_WIDTH);
    codec_int(codec, &place->height, 1, GRID_HEIGHT);
    codec_bool(codec, &place->tight_corners);
    for (int y = 0; y < place->height; y++)
        codec_block(codec, place->ground[y], (size_t)place->width, TERRAIN_COUNT - 1);
}

void place_cell_codec(struct codec *codec, const struct place *place, struct point *cell) {
    uint8_t x = (uint8_t)cell->x;
    uint8_t y = (uint8_t)cell->y;
    codec_u8(codec, &x, 0, place->width - 1);
    codec_u8(codec, &y, 0, place->height - 1);
    *cell = (struct point){x, y};
}
