/* trainers.c - the kinds of trainer, and where on a map they start. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/trainers.h"

#include "base/markers.h"
#include "world/distances.h"

/* Room for the player to look round before the first chaser arrives. */
enum { BREATHING_STEPS = 3 };

const struct trainer_info trainer_table[TRAINER_KINDS] = {
#define TRAINER(id, ...) [TRAINER_##id] = {__VA_ARGS__},
#include "field/trainers.def"
#undef TRAINER
};

struct actor trainer_make(enum trainer_kind kind, struct point at, enum direction heading) {
    return (struct actor){.at = at,
                          .kind = (uint8_t)kind,
                          .mover = (uint8_t)trainer_table[kind].mover,
                          .motion = (uint8_t)trainer_table[kind].motion,
                          .heading = (uint8_t)heading};
}

struct spots {
    int count;
    struct point cells[GRID_CELLS];
};

static void find_spots(const struct field *field, struct spots *land, struct spots *water) {
    struct distances walk;
    struct distances swim;
    distances_start(&walk, &field->place, MOVER_PLAYER);
    distances_add_goal(&walk, field->player.at);
    distances_start(&swim, &field->place, MOVER_SWIMMER);
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        if (distances_reach(&walk, cell))
            distances_add_goal(&swim, cell);
    }

    land->count = water->count = 0;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        enum terrain ground = place_ground(&field->place, cell);
        if (point_steps(cell, field->player.at) <= BREATHING_STEPS || terrain_is_building(ground) ||
            field_occupant(field, cell) != FIELD_NOBODY || !distances_reach(&swim, cell))
            continue;
        struct spots *spots = ground == TERRAIN_WATER ? water : land;
        spots->cells[spots->count++] = cell;
    }
}

static struct point take_spot(struct spots *spots, struct rng *rng) {
    struct point *spot = &spots->cells[rng_below(rng, spots->count)];
    struct point cell = *spot;
    *spot = spots->cells[--spots->count];
    return cell;
}

/* One of each kind comes first, starting with the hiker and the rival. */
static int one_of_each(int index, struct rng *rng) {
    return index < TRAINER_KINDS ? index : rng_below(rng, TRAINER_KINDS);
}

static int any_but_the_rival(int index, struct rng *rng) {
    (void)index;
    return (TRAINER_RIVAL + rng_between(rng, 1, TRAINER_KINDS - 1)) % TRAINER_KINDS;
}

static void scatter(struct field *field, int count, int (*pick_kind)(int index, struct rng *rng)) {
    struct spots land;
    struct spots water;
    find_spots(field, &land, &water);
    for (int i = 0; i < count && land.count + water.count > 0; i++) {
        int kind = pick_kind(i, &field->rng);
        if (land.count == 0)
            kind = TRAINER_SWIMMER;
        else if (water.count == 0 && kind == TRAINER_SWIMMER)
            kind = TRAINER_EXPLORER;
        struct point at = take_spot(kind == TRAINER_SWIMMER ? &water : &land, &field->rng);
        int heading = rng_below(&field->rng, DIRECTION_COUNT);
        field_add_actor(field, trainer_make((enum trainer_kind)kind, at, (enum direction)heading));
    }
}

void trainers_scatter(struct field *field, int count) { scatter(field, count, one_of_each); }

void trainers_scatter_locals(struct field *field, int count) {
    scatter(field, count, any_but_the_rival);
}

static bool is_too_close(const struct field *field, const struct actor *actor, struct point cell) {
    return point_steps(cell, field->player.at) <= BREATHING_STEPS + actor->sight;
}

void trainers_stand_back(struct field *field) {
    struct spots land;
    struct spots water;
    find_spots(field, &land, &water);
    for (int i = field->actor_count - 1; i >= 0; i--) {
        struct actor *actor = &field->actors[i];
        struct spots *spots = actor->mover == MOVER_SWIMMER ? &water : &land;
        while (is_too_close(field, actor, actor->at) && spots->count > 0)
            field_put(field, actor, take_spot(spots, &field->rng));
        /* A swimmer with no water left at least comes ashore rather than share a cell. */
        if (point_equal(actor->at, field->player.at) && land.count > 0) {
            actor->mover = MOVER_TRAINER;
            field_put(field, actor, take_spot(&land, &field->rng));
        }
    }
}
