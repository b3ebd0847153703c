/* pty.h - the real program on a pseudo-terminal, as a player meets it.
 *
 * Starting, typing and resizing all return when the program has taken everything in and is waiting
 * again (or has stopped or ended), so `screen` can be checked at once. Only what happens by the
 * clock needs pty_wait_for. A wait that fails shows the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_PTY_H
#define POKEROGUEC_TESTS_SUPPORT_PTY_H
#include "base/bytes.h"
#include "tests/support/emulator.h"
#include "tests/support/job.h"

#include <termios.h>

/* The answer to a status request is no key, and tells Escape from a sequence with no delay. */
#define TYPE_ESCAPE "\033\033[0n"
#define TYPE_ENTER "\r"
#define TYPE_UP "\033OA"
#define TYPE_DOWN "\033OB"
#define TYPE_RIGHT "\033OC"
#define TYPE_LEFT "\033OD"
#define TYPE_HOME "\033OH"
#define TYPE_END "\033OF"
#define TYPE_PAGE_UP "\033[5~"
#define TYPE_PAGE_DOWN "\033[6~"
#define TYPE_CTRL_C "\003"
#define TYPE_CTRL_Z "\032"
#define PASTE(text) "\033[200~" text "\033[201~"

struct pty {
    const struct screen_image *screen; /* always the latest; copy what is to be compared later */
    struct bytes output;               /* all that the program has sent */
    struct job job;
    struct emulator *emulator;
    int master, slave;
    struct termios first_modes;
    bool exit_noticed;
};

/* Call this in test_suite: it skips the test program on a machine that cannot run it. */
void pty_require(void);
void pty_require_terminfo(const char *type);

struct pty *pty_start(struct launch launch);
#define PTY_START(...) pty_start((struct launch){.arguments = WORDS(__VA_ARGS__)})
/* Ends the program with SIGTERM, failing if it had ended unnoticed or does not end cleanly. */
void pty_close(struct pty *pty);

void pty_type(struct pty *pty, const char *keys);
/* A press and its release, as xterm reports them. */
enum pty_button { PTY_LEFT = 0, PTY_RIGHT = 2, PTY_WHEEL_UP = 64, PTY_WHEEL_DOWN = 65 };
void pty_click(struct pty *pty, enum pty_button button, struct point at);
/* With the left button, where `text` first starts. */
void pty_click_on(struct pty *pty, const char *text);
/* Down if `notches` is above 0. */
void pty_wheel(struct pty *pty, int notches);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_signal(struct pty *pty, int number);
void pty_hang_up(struct pty *pty);
/* Reads until the program is waiting again. */
void pty_settle(struct pty *pty);

void pty_wait_until(struct pty *pty, bool (*holds)(const struct pty *pty, const void *data),
                    const void *data, const char *what);
void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_until_gone(struct pty *pty, const char *text);
void pty_wait_for_stop(struct pty *pty);
/* Returns the status, as in struct outcome. */
int pty_wait_for_exit(struct pty *pty);
/* By Q and by Ctrl-Z. Each asserts that the terminal is given back; the first, also status 0. */
void pty_quit(struct pty *pty);
void pty_suspend(struct pty *pty);

bool pty_shows(const struct pty *pty, const char *text);
#define assert_shows(pty, part) assert_contains((pty)->screen->text, part)
#define assert_not_shown(pty, part)                                                                \
    ck_assert_msg(!pty_shows(pty, part), "'%s' in:\n%.3000s", part, (pty)->screen->text)
/* Whether the program has ever written those bytes to the terminal. */
bool pty_has_sent(const struct pty *pty, const char *text);
/* The cell at which `text` first starts on row `first_row` or below; the test fails without one. */
struct point pty_find(const struct pty *pty, const char *text, int first_row);
/* The first below the title that has `text`; the test fails without one. */
const char *pty_line_with(const struct pty *pty, const char *text);
#define assert_line_of(pty, text, part) assert_contains(pty_line_with(pty, text), part)
struct screen_cell pty_cell(const struct pty *pty, struct point at);
/* The modes, the cursor and the screen are as the shell had them. */
void pty_assert_restored(const struct pty *pty);

#endif
