/* expedition.c - adventures set up in a given situation. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/expedition.h"

#include "base/memory.h"
#include "battle/battle.h"
#include "game/adventure/atlas.h"
#include "game/adventure/charms.h"
#include "game/adventure/combat.h"
#include "game/adventure/race.h"
#include "game/adventure/rival_actor.h"
#include "game/adventure/things.h"
#include "play/launch.h"
#include "world/world.h"

#include <check.h>

struct game *expedition_new(uint64_t seed, enum difficulty difficulty, int trainer_count) {
    struct launch_plan plan = {.mode = MODE_ADVENTURE,
                               .seeded = true,
                               .seed = seed,
                               .trainer_count = trainer_count,
                               .difficulty = difficulty};
    struct setup setup;
    struct launch_error error = {0};
    ck_assert(launch_prepare(&plan, &setup, &error));
    struct game *game = memory_zeroed(1, sizeof *game);
    game_start(game, &setup, NULL);
    return game;
}

void expedition_send_rival_away(struct game *game) {
    game->adventure.rival.self.map = (struct point){-WORLD_RADIUS, -WORLD_RADIUS};
    race_pass_time(&game->adventure, -RIVAL_TIME_MAX);
    rival_actor_update(game);
}

struct game *expedition_start(uint64_t seed, enum difficulty difficulty) {
    struct game *game = expedition_new(seed, difficulty, 0);
    MUST(game, COMMAND_PICK, 0);
    expedition_send_rival_away(game);
    return game;
}

void expedition_free(struct game *game) {
    game_free(game);
    free(game);
}

struct creature expedition_creature(int species, int level, int move) {
    struct creature creature = creature_standard(species, level);
    creature_set_move(&creature, 0, move);
    return creature;
}

void expedition_set_party(struct game *game, struct creature creature, int count) {
    game->adventure.player.party_count = count;
    for (int member = 0; member < count; member++)
        game->adventure.player.party[member] = creature;
}

void expedition_clear_map(struct game *game) {
    while (game->field.actor_count > 0)
        field_remove_actor(&game->field, 0);
    game->adventure.things.count = 0;
}

/* By way of the neighbour to the west, so that the game's own gate does the arriving. */
void expedition_go_to_map(struct game *game, struct point map) {
    struct point west = point_step(map, DIRECTION_LEFT);
    struct adventure *adventure = &game->adventure;
    atlas_keep_trainers(game);
    adventure->map_index = atlas_visit(game, west);
    const struct visited_map *visited = adventure_map(adventure);
    struct point gate = world_gate(game->setup.seed, west, DIRECTION_RIGHT);
    field_start(&game->field, &visited->place, FIELD_MAP, point_step(gate, DIRECTION_LEFT),
                game->field.rng);
    for (int i = 0; i < visited->trainer_count; i++)
        field_add_actor(&game->field, visited->trainers[i]);
    adventure->things = visited->things;
    MUST(game, COMMAND_STEP, DIRECTION_RIGHT);
}

void expedition_stand_on(struct game *game, enum terrain terrain) {
    struct field *field = &game->field;
    for (int i = 0; i < GRID_CELLS; i++) {
        if (place_ground(&field->place, grid_cell(i)) == terrain &&
            field_occupant(field, grid_cell(i)) == FIELD_NOBODY) {
            field->player.at = grid_cell(i);
            return;
        }
    }
    ck_abort_msg("the map has no free cell of terrain %d", (int)terrain);
}

static void replace_foe(struct game *game, struct creature foe) {
    struct adventure *adventure = &game->adventure;
    struct battle *battle = &adventure->battle;
    bool guards_items = battle->guards_items;
    const struct party_view parties[] = {{adventure->player.party, adventure->player.party_count},
                                         {&foe, 1}};
    battle_start_with_charms(battle, battle->kind, parties,
                             (struct charms[]){adventure->player.charms, {0}}, battle->rng, NULL);
    charms_count(adventure, battle->teams[SIDE_PLAYER].counts);
    battle->guards_items = guards_items;
}

void expedition_meet_wild(struct game *game, struct creature foe) {
    int last = game->field.actor_count - 1;
    ck_assert_ptr_nonnull(things_wild(game, last));
    field_add_contact(&game->field, last);
    things_meet(game, NULL);
    replace_foe(game, foe);
}

void expedition_meet_leader(struct game *game, int gym, struct creature foe) {
    combat_challenge(game, (struct opponent){OPPONENT_LEADER, (uint8_t)gym}, NULL);
    replace_foe(game, foe);
}

int expedition_fight_on(struct game *game) {
    int turns = 0;
    for (; game->phase == PHASE_BATTLE; turns++) {
        struct order orders[ORDERS_MAX];
        battle_list_orders(&game->adventure.battle, SIDE_PLAYER, orders);
        MUST(game, orders[0].kind == ORDER_SWITCH ? COMMAND_SWITCH : COMMAND_FIGHT,
             orders[0].member);
    }
    return turns;
}
