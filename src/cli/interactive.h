/* interactive.h - what the commands that take over the terminal share. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_INTERACTIVE_H
#define POKEROGUEC_CLI_INTERACTIVE_H
#include "cli/report.h"
#include "ui/terminal/terminal.h"
#include "ui/ui.h"

/* Rows for a command's table of options. */
// clang-format off
#define INTERACTIVE_OPTIONS                     \
    {"config", required_argument, NULL, 'c'},   \
    {"no-config", no_argument, NULL, 'C'},      \
    {"theme", required_argument, NULL, 'e'},    \
    {"color", required_argument, NULL, 'o'}
// clang-format on

enum colour_use { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER };

/* All zeros are the defaults. */
struct interactive_options {
    const char *config_path;
    bool no_config;
    enum colour_use colour;
    bool has_theme;
    int theme;
};

/* The functions are called in the order given. */
struct interactive {
    struct interactive_options options;
    struct preferences preferences;
    struct diag warnings;
    struct ui ui;
    struct terminal *terminal;
};

static inline bool interactive_owns_option(int option) {
    return option == 'c' || option == 'C' || option == 'o' || option == 'e';
}

/* Those that return a bool report their own failure. */
bool interactive_take_option(struct interactive_options *options, int option, const char *value);
struct interactive *interactive_new(struct interactive_options options);
bool interactive_read_config(struct interactive *interactive);
bool interactive_open_terminal(struct interactive *interactive);
/* Runs whatever screen has been opened on `ui`, then gives the terminal back. */
void interactive_run(struct interactive *interactive);
/* Both of those, from the game in the session or else from the title menu. */
enum exit_status interactive_play(struct interactive *interactive);
/* However far it got: ends any game, says what is left to say, and frees it. After a signal it
 * does not return. */
enum exit_status interactive_finish(struct interactive *interactive, enum exit_status status);

#endif
