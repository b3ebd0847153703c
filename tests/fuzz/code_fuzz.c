/* code_fuzz.c - any code is refused, or is a team that a versus battle can play and save. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/snapshot.h"
#include "team/code.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/workout.h"
#include "tests/support/random_command.h"

enum { COMMANDS = 20 };

static void play(const struct team_sheet *sheet, uint64_t seed) {
    static struct game game, loaded;
    static struct events events;
    struct setup setup = {.mode = MODE_VERSUS,
                          .seed = seed,
                          .team_count = SIDE_COUNT,
                          .teams = {team_sheet_to_team(sheet), team_sheet_to_team(sheet)}};
    game_start(&game, &setup, &events);
    /* The bot's search would take nearly all of the time. */
    struct rng rng = {seed};
    for (int i = 0; i < COMMANDS && !game_is_over(&game); i++) {
        struct command command = random_command(&game, &rng);
        if (command.kind != COMMAND_FLEE && game_apply(&game, command, &events) == REFUSAL_NONE)
            workout_narrate(&game, &events);
    }
    struct bytes stored = {0};
    snapshot_write_setup(&game, &stored);
    REQUIRE(snapshot_read_setup(&loaded, stored.data, stored.length, RULES_VERSION));
    stored.length = 0;
    snapshot_write_state(&game, &stored);
    REQUIRE(snapshot_read_state(&loaded, stored.data, stored.length, RULES_VERSION));
    bytes_free(&stored);
}

/* The check would turn nearly every change away, but the reader has made a team by then. That
 * team's own code is the same change with its check put right. */
void fuzz_one(const uint8_t *input, size_t length) {
    struct team_sheet sheet = {0};
    team_code_read((const char *)input, length, &sheet);
    while (sheet.count > 0 && sheet.entries[sheet.count - 1].creature.hp == 0)
        sheet.count--;
    if (sheet.count == 0)
        return;
    struct team_code code = team_code_write(&sheet);
    REQUIRE(team_code_read(code.text, strlen(code.text), &sheet) == TEAM_CODE_SOUND);
    play(&sheet, length);
}
