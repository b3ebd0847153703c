/* battles.c - adventures set up for a battle or a prompt, whatever the seed and the balance. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/battles.h"

#include "battle/battle.h"
#include "game/adventure/things.h"
#include "tests/support/expedition.h"
#include "tests/support/home.h"
#include "tests/support/runs.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

struct creature battles_creature(int species, int level, const int moves[MOVE_SLOTS]) {
    struct creature creature = creature_standard(species, level);
    for (int slot = 0; slot < MOVE_SLOTS && moves[slot] != MOVE_NONE; slot++)
        creature_set_move(&creature, slot, moves[slot]);
    return creature;
}

struct play *battles_adventure(struct creature lead) {
    runs_move_home();
    struct launch_plan plan = {.mode = MODE_ADVENTURE, .seeded = true, .seed = 1};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, NULL, &error);
    ck_assert_ptr_nonnull(play);
    ck_assert_int_eq(play_apply(play, (struct command){.kind = COMMAND_PICK}), REFUSAL_NONE);

    struct adventure *adventure = &play->game.adventure;
    expedition_send_rival_away(&play->game);
    expedition_clear_map(&play->game);
    adventure->player.party[0] = lead;
    adventure->hints_given = (1 << HINT_COUNT) - 1;
    memset(adventure->player.bag, 0, sizeof adventure->player.bag);
    return play;
}

void battles_add_member(struct play *play, struct creature member) {
    struct adventure *adventure = &play->game.adventure;
    adventure->player.party[adventure->player.party_count++] = member;
}

void battles_place_wild(struct play *play, int species, int level) {
    struct field *field = &play->game.field;
    struct point north = {0};
    for (int i = 0; i < GRID_CELLS && north.y == 0; i++) {
        struct point cell = grid_cell(i);
        if (cell.y > 0 && cell.y < GRID_HEIGHT - 1 &&
            place_ground(&field->place, cell) == TERRAIN_TALL_GRASS &&
            place_ground(&field->place, point_step(cell, DIRECTION_DOWN)) == TERRAIN_TALL_GRASS)
            north = cell;
    }
    ck_assert_int_gt(north.y, 0);
    field_put(field, &field->player, north);
    struct things *things = &play->game.adventure.things;
    things_add(things, (struct thing){.kind = THING_WILD,
                                      .at = point_step(north, DIRECTION_DOWN),
                                      .what = (uint16_t)species,
                                      .amount = (uint8_t)level,
                                      .detail = TERRAIN_TALL_GRASS});
    things_stand(&play->game, &things->list[things->count - 1]);
}

void battles_meet(struct play *play, struct creature foe) {
    struct adventure *adventure = &play->game.adventure;
    battles_place_wild(play, foe.species, foe.level);
    ck_assert_int_eq(play_apply(play, command_step(DIRECTION_DOWN)), REFUSAL_NONE);
    ck_assert_int_eq(play->game.phase, PHASE_BATTLE);
    battle_start(&adventure->battle, BATTLE_KIND_WILD,
                 (struct party_view){adventure->player.party, adventure->player.party_count},
                 (struct party_view){&foe, 1}, adventure->rng, NULL);
}

void battles_save(struct play *play, const char *path) {
    struct launch_error error = {0};
    ck_assert(play_close_files(play, NULL));
    ck_assert(recorder_add_file(&play->recorder, path, &error));
    play->events.count = 0;
    recorder_start(&play->recorder, play_moment(play));
    ck_assert(play_end(play));
}

void battles_hurry(void) { home_write(CHOSEN_SETTINGS, "animation = \"fast\";"); }

struct pty *battles_resume(void) {
    battles_hurry();
    return PTY_START("--continue=" BATTLES_RUN);
}

struct pty *battles_show(struct play *play) {
    remove(BATTLES_RUN);
    battles_save(play, BATTLES_RUN);
    return battles_resume();
}

struct adventure battles_saved_by(struct pty *pty) {
    pty_close(pty);
    struct play *play = runs_resume(BATTLES_RUN);
    struct adventure adventure = play->game.adventure;
    adventure.archive = NULL;
    play_end(play);
    return adventure;
}
