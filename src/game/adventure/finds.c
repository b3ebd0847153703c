/* finds.c - items on the ground, and what bars the way to some of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/finds.h"

#include "game/adventure/bag.h"
#include "game/adventure/things.h"

const struct obstacle_info obstacle_table[OBSTACLE_COUNT] = {
    [OBSTACLE_WATER] = {TERRAIN_WATER, {TYPE_WATER, TYPE_WATER}},
    [OBSTACLE_BOULDER] = {TERRAIN_MOUNTAIN, {TYPE_FIGHTING, TYPE_ROCK}},
    [OBSTACLE_THICKET] = {TERRAIN_FOREST, {TYPE_FIRE, TYPE_BUG}},
    [OBSTACLE_LEDGE] = {TERRAIN_MOUNTAIN, {TYPE_GRASS, TYPE_PSYCHIC}},
};

enum { FAR = UINT8_MAX, OPEN = false, BARRED = true };

static const struct {
    uint8_t item, count, nearest, farthest;
    bool barred;
} rows[] = {
#define FIND(item, ...) {ITEM_##item, __VA_ARGS__},
#include "game/adventure/finds.def"
#undef FIND
};

struct thing finds_draw(int distance, enum obstacle obstacle, struct rng *rng) {
    int ring = int_clamp(distance, 1, FAR), chosen = 0;
    for (int i = 0, count = 0; i < COUNT_OF(rows); i++)
        if (rows[i].barred == (obstacle != OBSTACLE_NONE) && ring >= rows[i].nearest &&
            ring <= rows[i].farthest && rng_chance(rng, 1, ++count))
            chosen = i;
    return (struct thing){.kind = THING_FIND,
                          .what = rows[chosen].item,
                          .amount = rows[chosen].count,
                          .detail = (uint8_t)obstacle};
}

/* The species of the first able member that gets past the obstacle, or SPECIES_NONE. */
static int helper(const struct traveller *traveller, enum obstacle obstacle) {
    const uint8_t *types = obstacle_table[obstacle].types;
    for (int member = 0; member < traveller->party_count; member++) {
        int species = traveller->party[member].species;
        if (traveller->party[member].hp > 0 &&
            (species_has_type(species, types[0]) || species_has_type(species, types[1])))
            return species;
    }
    return SPECIES_NONE;
}

bool finds_can_take(const struct adventure *adventure, const struct thing *find) {
    return find->detail == OBSTACLE_NONE ||
           helper(&adventure->player, find->detail) != SPECIES_NONE;
}

void finds_meet(struct game *game, struct thing *find, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (!finds_can_take(adventure, find)) {
        events_push(events, (struct event){.kind = EVENT_OBSTACLE_STANDS, .what = find->detail});
        return;
    }
    if (find->detail != OBSTACLE_NONE)
        events_push(events, (struct event){.kind = EVENT_OBSTACLE_PASSED,
                                           .what = find->detail,
                                           .amount = helper(&adventure->player, find->detail)});
    bag_receive(adventure, find->what, find->amount, events);
    things_remove(game, find);
}
