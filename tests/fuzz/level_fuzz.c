/* level_fuzz.c - any level is refused with a cause, or can be played and kept in a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/snapshot.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/workout.h"

enum { COMMANDS = 40 };

/* The game is played on the level as a run file would give it back. */
static void play(const struct game *original) {
    static struct game game;
    static struct events events;
    struct bytes stored = {0};
    snapshot_write_setup(original, &stored);
    REQUIRE(snapshot_read_setup(&game, stored.data, stored.length, RULES_VERSION));
    struct setup setup = game.setup;
    game_start(&game, &setup, &events);
    workout_narrate(&game, &events);
    workout_play(&game, COMMANDS);
    game_free(&game);
    bytes_free(&stored);
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct diag diag = {0};
    struct level *level = level_parse(input, length, "fuzzed", &diag);
    fuzz_require_explained(&diag, level != NULL, length);
    if (!level)
        return;
    REQUIRE(fuzz_is_plain_text(level->name));
    REQUIRE(level->enemy_count <= LEVEL_ENEMIES_MAX && level->rule_count <= LEVEL_RULES_MAX);
    REQUIRE(level->glyphs[level->start.y][level->start.x] == GLYPH_START);

    static struct game game;
    game.setup = (struct setup){.mode = MODE_ARCADE,
                                .seed = length,
                                .turn_based = length % 2,
                                .level_count = 1,
                                .levels = {level}};
    play(&game);
    level_free(level);
}
