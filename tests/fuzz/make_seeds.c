/* make_seeds.c - short run files for run_fuzz: one from each phase of each mode, in this folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/bot.h"
#include "store/run_writer.h"
#include "team/sheet.h"
#include "tests/support/random_command.h"

#include <stdlib.h>
#include <string.h>

enum { COMMANDS_PER_GAME = 4000, COMMANDS_PER_SEED = 3, TRAINERS = 3 };

/* The fuzzer parses a run's levels at every try, and should spend its changes on the state. */
static const char small_level[] = "@.k=>\n   A\n---\nmarks={k={is=\"item\"};A={moves=\"still\"}}\n"
                                  "rules=({on=\"touch k\";do=[\"add n 1\",\"say Hi\"]})";

static struct game game;
static struct events events;
static struct bot bot;

static void start(enum mode mode) {
    static const int level_counts[MODE_COUNT] = {[MODE_ARCADE] = 2, [MODE_ADVENTURE] = SITE_COUNT};
    struct setup setup = {.mode = mode,
                          .seed = 1,
                          .opponent = VERSUS_SECOND_PLAYER,
                          .trainer_count = TRAINERS,
                          .turn_based = mode == MODE_ADVENTURE,
                          .level_count = level_counts[mode]};
    struct rng rng = {1};
    for (; mode == MODE_VERSUS && setup.team_count < SIDE_COUNT; setup.team_count++) {
        struct team_sheet sheet = team_sheet_draw(&rng);
        setup.teams[setup.team_count] = team_sheet_to_team(&sheet);
    }
    struct diag diag = {0};
    for (int i = 0; i < setup.level_count; i++) {
        const char *text = i == 0 ? small_level : "@>";
        setup.levels[i] = level_parse((const uint8_t *)text, strlen(text), "", &diag);
    }
    game_start(&game, &setup, &events);
    bot_start(&bot, setup.seed);
}

static bool is_going(void) { return game_result(&game) == RESULT_UNDECIDED; }

static struct command play_one(void) {
    struct command command = bot_choose(&bot, &game);
    while (game_apply(&game, command, &events) != REFUSAL_NONE)
        command = random_command(&game, &bot.rng);
    return command;
}

static bool store(struct run_writer *writer, int phase) {
    char name[FILENAME_MAX];
    snprintf(name, sizeof name, "mode-%d-phase-%d" RUN_SUFFIX, (int)game.setup.mode, phase);
    FILE *file = fopen(name, "wb");
    bool stored = file && fwrite(writer->out.data, writer->out.length, 1, file) == 1;
    run_writer_free(writer);
    return file && fclose(file) == 0 && stored;
}

/* Recordings overlap, since a phase may be over in one command. */
static bool record_phases(void) {
    struct run_moment moment = {&game, &events, .assisted = true, .midway = true, .date_ms = 1};
    struct run_writer writers[PHASE_COUNT];
    int recorded[PHASE_COUNT] = {0};
    for (int i = 0; i < COMMANDS_PER_GAME; i++) {
        if (recorded[game.phase] == 0) {
            run_writer_start(&writers[game.phase], moment);
            recorded[game.phase] = 1;
        }
        if (!is_going())
            break;
        struct command command = play_one();
        for (int phase = 0; phase < PHASE_COUNT; phase++)
            if (recorded[phase] > 0 && recorded[phase]++ < COMMANDS_PER_SEED)
                run_writer_add(&writers[phase], command, moment);
    }
    bool stored = true;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        if (recorded[phase] > 0)
            stored &= store(&writers[phase], phase);
    return stored;
}

int main(void) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        start((enum mode)mode);
        if (!record_phases()) {
            perror("cannot write a seed");
            return EXIT_FAILURE;
        }
        game_free(&game);
    }
    return EXIT_SUCCESS;
}
