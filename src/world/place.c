/* place.c - the ground of one map or level, and where a step on it may go. */
#include "world/place.h"

bool place_find(const struct place *place, enum terrain terrain, struct point *out) {
    for (int i = 0; i < GRID_CELLS; i++) {
        if (place_ground(place, grid_cell(i)) == terrain) {
            *out = grid_cell(i);
            return true;
        }
    }
    return false;
}

static bool is_wall(const struct place *place, struct point cell) {
    enum terrain ground = place_ground(place, cell);
    return ground == TERRAIN_WALL || ground == TERRAIN_DOOR;
}

bool place_is_pinched(const struct place *place, struct point from, enum direction direction) {
    if (!place->tight_corners || !direction_is_diagonal(direction))
        return false;
    struct point to = point_step(from, direction);
    return is_wall(place, (struct point){from.x, to.y}) &&
           is_wall(place, (struct point){to.x, from.y});
}

bool place_can_step(const struct place *place, enum mover mover, struct point from,
                    enum direction direction) {
    return place_cost(place, mover, point_step(from, direction)) > 0 &&
           !place_is_pinched(place, from, direction);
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
