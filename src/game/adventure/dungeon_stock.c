/* dungeon_stock.c - the trainers, wild creatures and finds that the seed puts on a floor's marks.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/dungeon_stock.h"

#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/combat.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/landmarks.h"
#include "game/adventure/opponents.h"
#include "game/adventure/wildlife.h"
#include "world/world.h"

enum { LEVELS_OVER_LOCAL = 2, RARITY_DISTANCE = 20 };

static const struct {
    enum trainer_kind trainer;
    enum region region; /* whose wildlife it has */
} dwellers[LANDMARK_KINDS] = {[LANDMARK_CAVE] = {TRAINER_HIKER, REGION_CAVES},
                              [LANDMARK_RUIN] = {TRAINER_EXPLORER, REGION_BADLANDS},
                              [LANDMARK_TOWER] = {TRAINER_SENTRY, REGION_PARKLAND}};

/* What is of use where there is no Center. Each badge moves the draw one place along. */
static const uint8_t supplies[] = {
    ITEM_SUPER_POTION, ITEM_GREAT_BALL,   ITEM_ETHER,       ITEM_FULL_HEAL, ITEM_SUPER_POTION,
    ITEM_ELIXIR,       ITEM_HYPER_POTION, ITEM_ULTRA_BALL,  ITEM_MAX_ETHER, ITEM_HYPER_POTION,
    ITEM_MAX_POTION,   ITEM_MAX_ELIXIR,   ITEM_FULL_RESTORE};

static uint32_t *taken_here(const struct adventure *adventure) {
    struct dungeon_progress *progress = &adventure->archive->maps[adventure->map_index].dungeons;
    return adventure->dungeon.kind == DUNGEON_GYM ? &progress->taken_in_gym
                                                  : &progress->taken[progress->floor];
}

static bool is_taken(const struct adventure *adventure, int index) {
    return index >= DUNGEON_STOCK_MAX || (*taken_here(adventure) >> index & 1);
}

void dungeon_stock_take(struct game *game, int index) {
    *taken_here(&game->adventure) |= UINT32_C(1) << index;
    game->archive_revision++;
}

static bool is_stocked(const struct level *level, struct point cell) {
    int mark = level_mark_index(level->glyphs[cell.y][cell.x]);
    return mark != LEVEL_NO_MARK && mark_is_stock(level->marks[mark].kind);
}

void dungeon_stock_clear_taken(struct game *game) {
    struct level_state *state = &game->level_state;
    for (int i = 0, index = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        if (is_stocked(state->level, cell) && is_taken(&game->adventure, index++))
            state->present[cell.y][cell.x] = false;
    }
}

static int wild_level(const struct adventure *adventure) {
    return int_min(opponents_local_level(adventure) + LEVELS_OVER_LOCAL,
                   adventure_level_cap(adventure));
}

/* It rises only with a badge, so that a creature in plain sight stays what it is. */
static int level_of_forms(const struct adventure *adventure) {
    return adventure_level_cap(adventure) - LEVELS_PER_BADGE / 2;
}

bool dungeon_stock_at(const struct game *game, struct point cell, struct stock *out) {
    const struct adventure *adventure = &game->adventure;
    const struct mark *mark =
        dungeon_is_inside(adventure) ? level_state_mark(&game->level_state, cell) : NULL;
    if (!mark || !mark_is_stock(mark->kind))
        return false;
    *out = (struct stock){.kind = mark->kind, .level = wild_level(adventure)};
    for (int i = 0; i < grid_index(cell); i++)
        out->index += is_stocked(game->level_state.level, grid_cell(i));

    struct point map = adventure_map(adventure)->map;
    enum landmark_kind kind = landmark_at(game->setup.seed, map).kind;
    struct rng rng = rng_stream(rng_stream(game->setup.seed, RNG_DUNGEONS, map.x, map.y).state,
                                RNG_DUNGEONS, dungeon_floor_number(adventure), out->index);
    if (mark->kind == MARK_TRAINER)
        out->which =
            (int)(adventure->dungeon.kind == DUNGEON_GYM ? TRAINER_SENTRY : dwellers[kind].trainer);
    else if (mark->kind == MARK_CREATURE)
        out->which = wildlife_draw(game->setup.seed,
                                   (struct haunt){.region = dwellers[kind].region,
                                                  .distance = RARITY_DISTANCE,
                                                  .level = level_of_forms(adventure)},
                                   &rng);
    else
        out->which = supplies[adventure_badge_count(adventure) +
                              rng_below(&rng, COUNT_OF(supplies) - GYM_COUNT)];
    return !is_taken(adventure, out->index);
}

void dungeon_stock_face_wild(struct game *game, int species, struct events *events) {
    struct lineup foes = {.count = 1};
    foes.members[0] = wildlife_make(species, wild_level(&game->adventure), &game->adventure.rng);
    combat_begin(game, (struct opponent){OPPONENT_WILD, 0}, &foes, events);
}

void dungeon_stock_meet(struct game *game, struct stock stock, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (stock.kind == MARK_FIND) {
        dungeon_stock_take(game, stock.index);
        bag_receive(adventure, stock.which, 1, events);
        return;
    }
    adventure->dungeon.foe = (uint8_t)stock.index;
    if (stock.kind == MARK_CREATURE) {
        dungeon_stock_face_wild(game, stock.which, events);
        return;
    }
    struct opponent trainer = {OPPONENT_TRAINER, (uint8_t)stock.which};
    int index =
        FIELD_MAX_ACTORS + dungeon_floor_number(adventure) * DUNGEON_STOCK_MAX + stock.index;
    struct lineup foes = opponents_lineup(game, trainer, index);
    combat_begin(game, trainer, &foes, events);
}
