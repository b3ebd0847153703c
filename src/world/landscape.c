/* landscape.c - a map's natural ground, before anything is built on it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "world/landscape.h"

#include "world/noise.h"

enum { HILL_COLUMNS = 20, MEADOW_COLUMNS = 15, LONE_TREES = 9, SMALLEST_REGION = 12 };

/* The levels of height and dampness at which one ground gives way to the next. */
struct contours {
    int shore, tree_line, rock_line, tall_grass, thicket;
};

static enum terrain ground_for(const struct contours *contours, int height, int dampness) {
    if (height < contours->shore)
        return TERRAIN_WATER;
    if (height >= contours->rock_line)
        return TERRAIN_MOUNTAIN;
    if (height >= contours->tree_line || dampness >= contours->thicket)
        return TERRAIN_FOREST;
    return dampness >= contours->tall_grass ? TERRAIN_TALL_GRASS : TERRAIN_CLEARING;
}

static int contour(const struct noise *noise, struct rng *rng, int percent, int leeway) {
    return noise_percentile(noise, rng_between(rng, percent - leeway, percent + leeway));
}

void landscape_grow(struct place *place, struct rng *rng, enum region region) {
    const struct region_info *info = &region_table[region];
    struct noise height;
    struct noise dampness;
    noise_fill(&height, rng, HILL_COLUMNS);
    noise_fill(&dampness, rng, MEADOW_COLUMNS);

    struct contours contours;
    contours.shore = contour(&height, rng, info->shore, 3);
    contours.tree_line = contour(&height, rng, info->tree_line, 2);
    contours.rock_line = contour(&height, rng, info->rock_line, 1);
    contours.tall_grass = contour(&dampness, rng, info->tall_grass, 5);
    contours.thicket = contour(&dampness, rng, info->thicket, 2);

    *place = (struct place){.width = GRID_WIDTH, .height = GRID_HEIGHT};
    _Static_assert(TERRAIN_BOULDER == 0, "the border is what is left at zero");
    for (int y = 1; y < GRID_HEIGHT - 1; y++)
        for (int x = 1; x < GRID_WIDTH - 1; x++)
            place->ground[y][x] =
                (uint8_t)ground_for(&contours, height.at[y][x], dampness.at[y][x]);

    for (int i = 0; i < LONE_TREES; i++) {
        int x = rng_below(rng, GRID_WIDTH);
        int y = rng_below(rng, GRID_HEIGHT);
        if (place->ground[y][x] == TERRAIN_CLEARING)
            place->ground[y][x] = TERRAIN_FOREST;
    }
}

/* Turns the region that holds `start` to boulders, and returns its size. */
static int erase_region(struct place *place, struct point start) {
    uint8_t terrain = place->ground[start.y][start.x];
    struct point cells[GRID_CELLS];
    int count = 0;
    cells[count++] = start;
    place->ground[start.y][start.x] = TERRAIN_BOULDER;
    for (int i = 0; i < count; i++) {
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
            struct point next = point_step(cells[i], way);
            if (place_ground(place, next) == terrain) {
                place->ground[next.y][next.x] = TERRAIN_BOULDER;
                cells[count++] = next;
            }
        }
    }
    return count;
}

bool landscape_is_varied(const struct place *place) {
    int wanted[TERRAIN_COUNT] = {[TERRAIN_TALL_GRASS] = 2,
                                 [TERRAIN_CLEARING] = 2,
                                 [TERRAIN_WATER] = 1,
                                 [TERRAIN_FOREST] = 1,
                                 [TERRAIN_MOUNTAIN] = 1};
    struct place left = *place;
    for (int y = 1; y < GRID_HEIGHT - 1; y++) {
        for (int x = 1; x < GRID_WIDTH - 1; x++) {
            int *regions = &wanted[left.ground[y][x]];
            if (*regions > 0 && erase_region(&left, (struct point){x, y}) >= SMALLEST_REGION)
                (*regions)--;
        }
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (wanted[terrain] > 0)
            return false;
    return true;
}
