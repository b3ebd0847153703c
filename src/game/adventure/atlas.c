/* atlas.c - the maps that have been visited, and the sites of the gyms and the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/atlas.h"

#include "base/memory.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/walk.h"
#include "world/world.h"

enum { SITES_APART_LEAST = 2, SITES_APART_MOST = 4, TRIES_PER_SITE = 200, CHASER_SIGHT = 6 };

/* The distances from 0,0 of the first four gyms to be placed, of the rest, and of the League. */
static const struct { int nearest, farthest; } rings[] = {{2, 3}, {4, 6}, {3, 5}};

static bool fits_ring(const struct point *placed, int count, struct point map) {
    int distance = world_distance_from_home(map);
    int ring = count / BADGES_FOR_LEAGUE;
    bool fits = distance >= rings[ring].nearest && distance <= rings[ring].farthest &&
                (count == 0 || world_distance(map, placed[count - 1]) <= SITES_APART_MOST);
    for (int i = 0; i < count; i++)
        fits &= world_distance(map, placed[i]) >= SITES_APART_LEAST;
    return fits;
}

/* Each site is a short way from the one before. */
static bool try_sites(struct point placed[SITE_COUNT], struct rng *rng) {
    int count = 0;
    for (int tries = 0; count < SITE_COUNT && tries < TRIES_PER_SITE * SITE_COUNT; tries++) {
        int reach = rings[count / BADGES_FOR_LEAGUE].farthest;
        placed[count].x = rng_between(rng, -reach, reach);
        placed[count].y = rng_between(rng, -reach, reach);
        count += fits_ring(placed, count, placed[count]);
    }
    return count == SITE_COUNT;
}

void atlas_place_sites(struct adventure *adventure, uint64_t seed) {
    struct rng rng = rng_stream(seed, RNG_SITES, 0, 0);
    while (!try_sites(adventure->sites, &rng))
        continue;
    /* Any gym may be in either ring. */
    for (int gym = GYM_COUNT - 1; gym > 0; gym--) {
        struct point *other = &adventure->sites[rng_below(&rng, gym + 1)];
        struct point map = *other;
        *other = adventure->sites[gym];
        adventure->sites[gym] = map;
    }
}

int atlas_site_at(const struct adventure *adventure, struct point map) {
    int site = 0;
    while (site < SITE_COUNT && !point_equal(adventure->sites[site], map))
        site++;
    return site;
}

int atlas_nearest(const struct archive *archive, struct point map, enum terrain building) {
    const struct visited_map *maps = archive->maps;
    int nearest = NOT_VISITED;
    for (int i = 0; i < archive->map_count; i++)
        if ((building == TERRAIN_CENTER ? maps[i].has_center : maps[i].has_mart) &&
            (nearest == NOT_VISITED ||
             world_distance(maps[i].map, map) < world_distance(maps[nearest].map, map)))
            nearest = i;
    return nearest;
}

void atlas_note_buildings(struct visited_map *visited) {
    struct point cell;
    visited->has_center = place_find(&visited->place, TERRAIN_CENTER, &cell);
    visited->has_mart = place_find(&visited->place, TERRAIN_MART, &cell);
}

int atlas_find(const struct archive *archive, struct point map) {
    for (int i = 0; i < archive->map_count; i++)
        if (point_equal(archive->maps[i].map, map))
            return i;
    return NOT_VISITED;
}

static void copy_trainers(struct visited_map *visited, const struct field *field) {
    for (int i = 0; i < visited->trainer_count; i++) {
        visited->trainers[i] = field->actors[i];
        visited->trainers[i].next_move = 0;
    }
}

/* At most one gives chase, only within sight, and none at home. */
static void settle_trainers(struct visited_map *visited, uint64_t seed, int count) {
    struct rng rng = rng_stream(seed, RNG_TRAINERS, visited->map.x, visited->map.y);
    struct point on_road = walk_pick_start(&visited->place, &rng);
    struct field field;
    field_start(&field, &visited->place, FIELD_MAP, on_road, rng);
    trainers_scatter_locals(&field, count);

    bool may_chase = visited->map.x != 0 || visited->map.y != 0;
    for (int i = 0; i < field.actor_count; i++) {
        struct actor *trainer = &field.actors[i];
        if (trainer->motion != MOTION_CHASE)
            continue;
        trainer->motion = may_chase ? MOTION_CHASE : MOTION_WANDER;
        trainer->sight = may_chase ? CHASER_SIGHT : 0;
        may_chase = false;
    }
    visited->trainer_count = field.actor_count;
    visited->trainers = memory_zeroed((size_t)field.actor_count, sizeof *visited->trainers);
    copy_trainers(visited, &field);
}

int atlas_visit(struct game *game, struct point map) {
    struct archive *archive = game->adventure.archive;
    int index = atlas_find(archive, map);
    if (index != NOT_VISITED)
        return index;

    uint64_t seed = game->setup.seed;
    struct visited_map visited = {.map = map,
                                  .region = (uint8_t)region_at(seed, map),
                                  .site = (uint8_t)atlas_site_at(&game->adventure, map)};
    if (visited.site == SITE_NONE)
        world_generate(seed, map, &visited.place);
    else
        world_generate_site(seed, map, atlas_site_terrain(visited.site), &visited.place);
    atlas_note_buildings(&visited);
    visited.things = stock_map(seed, map);
    settle_trainers(&visited, seed, game->setup.trainer_count);

    archive->maps = memory_resize(archive->maps, (size_t)archive->map_count + 1, sizeof visited);
    archive->maps[archive->map_count] = visited;
    game->archive_revision++;
    return archive->map_count++;
}

void atlas_keep_trainers(struct game *game) {
    struct visited_map *visited = &game->adventure.archive->maps[game->adventure.map_index];
    copy_trainers(visited, &game->field);
    visited->things = things_as_they_stand(game);
    game->archive_revision++;
}

void atlas_free(struct archive *archive) {
    if (!archive)
        return;
    for (int i = 0; i < archive->map_count; i++)
        free(archive->maps[i].trainers);
    free(archive->maps);
    level_free(archive->floor.level);
    free(archive);
}
