/* arcade_pty.c - starting a level and working the menus by looking at the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/arcade_pty.h"

#include "tests/support/home.h"

enum { MENU_LINES_MAX = 40, STATUS_LINE = 22 };

struct pty *arcade_start(const char *level, const char *config) {
    home_write("trial.level", level);
    struct pty *pty = pty_start((struct launch){
        .arguments = WORDS("--level=trial.level", "--seed=7"), .config = config ? config : ""});
    pty_wait_for(pty, "Seed: 7");
    return pty;
}

void menu_select(struct pty *pty, const char *text) {
    pty_type(pty, TYPE_HOME);
    for (int tries = 0; !strstr(pty->screen->lines[pty->screen->cursor.y], text); tries++) {
        ck_assert_msg(tries < MENU_LINES_MAX, "no '%s' in:\n%.3000s", text, pty->screen->text);
        pty_type(pty, TYPE_DOWN);
    }
}

void menu_choose(struct pty *pty, const char *text) {
    menu_select(pty, text);
    pty_type(pty, TYPE_ENTER);
}

int arcade_shown_score(const struct pty *pty) {
    const char *line = pty->screen->lines[STATUS_LINE];
    assert_contains(line, "Score: ");
    return (int)strtol(strstr(line, "Score: ") + strlen("Score: "), NULL, 10);
}

void assert_scores_list(const char *part) { assert_prints(PROGRAM_RUN("scores"), part); }
