/* pty.c - the real program on a pseudo-terminal, as a player meets it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/pty.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/clock.h"
#include "tests/support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <termcap.h>
#include <unistd.h>

/* The patience only ends a hang, so it allows for a very slow builder. */
enum { PATIENCE_SECONDS = 120, RECHECK_MS = 1 };
enum { DEFAULT_COLUMNS = 80, DEFAULT_ROWS = 24, TERMCAP_BYTES = 2048 };

void pty_require_terminfo(const char *type) {
    /* Starting curses would leave its signal handlers in the test. */
    char description[TERMCAP_BYTES];
    if (tgetent(description, type) != 1)
        suite_skip("a terminfo entry is missing");
}

void pty_require(void) {
    emulator_require();
    job_require();
    program_require_locale("C.UTF-8");
    pty_require_terminfo("xterm-256color");
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0)
        suite_skip("there are no pseudo-terminals");
    close(master);
}

static bool is_readable(int descriptor) {
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    return poll(&watched, 1, 0) > 0 && (watched.revents & POLLIN);
}

/* Returns whether there was any. */
static bool take_output(struct pty *pty) {
    char bytes[4096];
    size_t before = pty->output.length;
    for (ssize_t length = 0;
         is_readable(pty->master) && (length = read(pty->master, bytes, sizeof bytes)) > 0;) {
        bytes_append(&pty->output, bytes, (size_t)length);
        emulator_feed(pty->emulator, bytes, (size_t)length);
    }
    return pty->output.length > before;
}

static int64_t patience_deadline(void) { return clock_now_ns() + PATIENCE_SECONDS * NS_PER_SECOND; }

static void give_up_after(struct pty *pty, int64_t deadline, const char *what) {
    if (clock_now_ns() > deadline)
        ck_abort_msg("waited in vain for %s:\n%.3000s", what, emulator_image(pty->emulator)->text);
}

static void pause_for_news(struct pty *pty) {
    struct pollfd watched[] = {
        {.fd = pty->job.state == JOB_ENDED ? -1 : pty->job.channel, .events = POLLIN},
        {.fd = pty->master, .events = POLLIN}};
    if (poll(watched, 2, RECHECK_MS) > 0 && watched[0].revents)
        job_take_news(&pty->job);
}

void pty_settle(struct pty *pty) {
    for (int64_t deadline = patience_deadline();;) {
        /* In this order: a program that sleeps with nothing to read and nothing left unread of
         * its own is waiting for a key. */
        bool waiting =
            pty->job.state != JOB_RUNNING || (!is_readable(pty->slave) && job_is_asleep(&pty->job));
        if (!take_output(pty) && waiting)
            break;
        give_up_after(pty, deadline, "the program to rest");
        /* It may be at rest already, and in a pause it could begin its next frame. */
        if (!waiting)
            pause_for_news(pty);
    }
    emulator_image(pty->emulator);
}

static void set_size(struct pty *pty, int columns, int rows) {
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

static bool has_begun(const struct pty *pty, const void *unused) {
    (void)unused;
    return pty->job.state != JOB_RUNNING || pty->screen->text[strspn(pty->screen->text, "\n")];
}

static bool is_in_utf8(const struct launch *launch) {
    for (const char *const *setting = launch->environment; setting && *setting; setting++)
        if (strncmp(*setting, "LC_ALL=", strlen("LC_ALL=")) == 0)
            return strstr(*setting, "UTF-8") != NULL;
    return true;
}

struct pty *pty_start(struct launch launch) {
    int columns = launch.columns ? launch.columns : DEFAULT_COLUMNS;
    int rows = launch.rows ? launch.rows : DEFAULT_ROWS;
    struct pty *pty = memory_zeroed(1, sizeof *pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_eq(tcgetattr(pty->slave, &pty->first_modes), 0);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    set_size(pty, columns, rows);
    pty->emulator = emulator_new(int_min(columns, SCREEN_COLUMNS_MAX),
                                 int_min(rows, SCREEN_ROWS_MAX), is_in_utf8(&launch));
    pty->screen = emulator_image(pty->emulator);
    if (launch.typed_ahead) {
        ck_assert_int_gt(write(pty->master, launch.typed_ahead, strlen(launch.typed_ahead)), 0);
        /* The kernel works on it in the background, and the program must not get there first. */
        is_readable(pty->slave);
    }
    pty->job = job_start(&launch, pty->master, pty->slave);
    pty_wait_until(pty, has_begun, NULL, "anything to be drawn");
    return pty;
}

void pty_close(struct pty *pty) {
    if (!pty->exit_noticed) {
        ck_assert_msg(pty->job.state == JOB_RUNNING, "the program is not running:\n%.3000s",
                      pty->screen->text);
        kill(pty->job.program, SIGTERM);
        ck_assert_msg(pty_wait_for_exit(pty) == 128 + SIGTERM, "status %d:\n%.3000s",
                      pty->job.status, pty->screen->text);
    }
    job_finish(&pty->job);
    close(pty->master);
    close(pty->slave);
    emulator_free(pty->emulator);
    bytes_free(&pty->output);
    free(pty);
}

void pty_type(struct pty *pty, const char *keys) {
    for (int64_t deadline = patience_deadline(); *keys;) {
        ssize_t written = write(pty->master, keys, strlen(keys));
        if (written >= 0) {
            keys += written;
            continue;
        }
        ck_assert_int_eq(errno, EAGAIN);
        pause_for_news(pty);
        take_output(pty);
        give_up_after(pty, deadline, "the keys to be read");
    }
    pty_settle(pty);
}

void pty_click(struct pty *pty, enum pty_button button, struct point at) {
    char report[64];
    int length = snprintf(report, sizeof report, "\033[<%d;%d;%dM", button, at.x + 1, at.y + 1);
    if (button < PTY_WHEEL_UP)
        snprintf(report + length, sizeof report - (size_t)length, "\033[<%d;%d;%dm", button,
                 at.x + 1, at.y + 1);
    pty_type(pty, report);
}

void pty_click_on(struct pty *pty, const char *text) {
    pty_click(pty, PTY_LEFT, pty_find(pty, text, 0));
}

void pty_wheel(struct pty *pty, int notches) {
    for (int i = 0; i < abs(notches); i++)
        pty_click(pty, notches > 0 ? PTY_WHEEL_DOWN : PTY_WHEEL_UP, (struct point){0, 0});
}

void pty_resize(struct pty *pty, int columns, int rows) {
    emulator_resize(pty->emulator, int_min(columns, SCREEN_COLUMNS_MAX),
                    int_min(rows, SCREEN_ROWS_MAX));
    set_size(pty, columns, rows);
    pty_settle(pty);
}

void pty_signal(struct pty *pty, int number) {
    ck_assert_int_eq(kill(pty->job.program, number), 0);
    pty_settle(pty);
}

void pty_hang_up(struct pty *pty) {
    close(pty->master);
    close(pty->slave);
    pty->master = pty->slave = -1;
}

void pty_wait_until(struct pty *pty, bool (*holds)(const struct pty *pty, const void *data),
                    const void *data, const char *what) {
    for (int64_t deadline = patience_deadline();; pause_for_news(pty)) {
        pty_settle(pty);
        if (holds(pty, data))
            return;
        if (pty->job.state == JOB_ENDED)
            ck_abort_msg("the program ended with status %d before %s:\n%.3000s", pty->job.status,
                         what, pty->screen->text);
        give_up_after(pty, deadline, what);
    }
}

bool pty_shows(const struct pty *pty, const char *text) {
    return strstr(pty->screen->text, text) != NULL;
}

static bool has_text(const struct pty *pty, const void *text) { return pty_shows(pty, text); }
static bool lacks_text(const struct pty *pty, const void *text) { return !pty_shows(pty, text); }

static bool is_in_state(const struct pty *pty, const void *state) {
    return pty->job.state == *(const enum job_state *)state;
}

void pty_wait_for(struct pty *pty, const char *text) { pty_wait_until(pty, has_text, text, text); }

void pty_wait_until_gone(struct pty *pty, const char *text) {
    pty_wait_until(pty, lacks_text, text, "a text to go");
}

void pty_wait_for_stop(struct pty *pty) {
    pty_wait_until(pty, is_in_state, &(enum job_state){JOB_STOPPED}, "the job to stop");
}

int pty_wait_for_exit(struct pty *pty) {
    pty_wait_until(pty, is_in_state, &(enum job_state){JOB_ENDED}, "the program to end");
    pty->exit_noticed = true;
    return pty->job.status;
}

void pty_quit(struct pty *pty) {
    pty_type(pty, "Q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
}

void pty_suspend(struct pty *pty) {
    pty_type(pty, TYPE_CTRL_Z);
    pty_wait_for_stop(pty);
    pty_assert_restored(pty);
}

bool pty_has_sent(const struct pty *pty, const char *text) {
    return memmem(pty->output.data, pty->output.length, text, strlen(text)) != NULL;
}

struct point pty_find(const struct pty *pty, const char *text, int first_row) {
    for (int y = first_row; y < pty->screen->rows; y++) {
        const char *line = pty->screen->lines[y], *found = strstr(line, text);
        if (!found)
            continue;
        int x = 0;
        while (line < found) {
            utf8_next(&line);
            x += pty->screen->cells[y][x + 1].character ? 1 : 2;
        }
        return (struct point){x, y};
    }
    ck_abort_msg("no '%s' from row %d of:\n%.3000s", text, first_row, pty->screen->text);
    abort();
}

const char *pty_line_with(const struct pty *pty, const char *text) {
    return pty->screen->lines[pty_find(pty, text, 1).y];
}

struct screen_cell pty_cell(const struct pty *pty, struct point at) {
    ck_assert(at.x >= 0 && at.x < pty->screen->columns && at.y >= 0 && at.y < pty->screen->rows);
    return pty->screen->cells[at.y][at.x];
}

void pty_assert_restored(const struct pty *pty) {
    /* musl leaves alone the part of c_cc that the kernel lacks. */
    struct termios modes = {0};
    ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
    ck_assert_uint_eq(modes.c_iflag, pty->first_modes.c_iflag);
    ck_assert_uint_eq(modes.c_oflag, pty->first_modes.c_oflag);
    ck_assert_uint_eq(modes.c_lflag, pty->first_modes.c_lflag);
    ck_assert_mem_eq(modes.c_cc, pty->first_modes.c_cc, sizeof modes.c_cc);
    ck_assert(pty->screen->cursor_visible);
    ck_assert(!pty->screen->alternate_screen);
    ck_assert(!pty->screen->bracketed_paste);
    ck_assert(!pty->screen->application_keypad);
    ck_assert(!pty->screen->reports_mouse && !pty->screen->wide_mouse);
}
