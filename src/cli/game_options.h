/* game_options.h - the options that say which game to play, for a person or the bot. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_GAME_OPTIONS_H
#define POKEROGUEC_CLI_GAME_OPTIONS_H
#include "cli/report.h"
#include "config/settings.h"
#include "play/launch.h"

/* Rows for a command's table of options. */
// clang-format off
#define GAME_OPTIONS                                  \
    {"mode", required_argument, NULL, 'm'},           \
    {"seed", required_argument, NULL, 's'},           \
    {"numtrainers", required_argument, NULL, 'n'},    \
    {"difficulty", required_argument, NULL, 'd'},     \
    {"rank", required_argument, NULL, 'R'},           \
    {"challenge", required_argument, NULL, 'H'},      \
    {"starters", required_argument, NULL, 'T'},       \
    {"charm", required_argument, NULL, 'A'},          \
    {"daily", no_argument, NULL, 'D'},                \
    {"record", required_argument, NULL, 'r'},         \
    {"level", required_argument, NULL, 'l'}
// clang-format on

struct game_options {
    enum start_mode mode;
    struct launch_plan launch;
    const char *of_adventure; /* the last option given that only an adventure has, or NULL */
    bool has_difficulty;
};

/* The paragraph of --help on the options that shape an adventure. */
void game_options_print_help(void);

struct game_options game_options_default(void);
/* False, with the reason reported, for a wrong value or an option that is not one of these. */
bool game_options_take(struct game_options *options, int option, const char *value);
/* After the last option: checks that they agree, and falls back on `usual_mode`. */
bool game_options_settle(struct game_options *options, enum start_mode usual_mode);

/* Reports why a game cannot start, frees the error, and gives the exit status. */
enum exit_status game_options_fail(struct launch_error *error);

#endif
