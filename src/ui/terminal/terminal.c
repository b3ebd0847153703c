/* terminal.c - the user's terminal, from taking it over to giving it back. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/terminal.h"

#include "base/memory.h"
#include "store/clock.h"
#include "text/display.h"
#include "ui/terminal/curses.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/signals.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Curses counts cells in a short, and keeps three copies of each. A larger window has a margin. */
enum { COLUMNS_MAX = 2000, ROWS_MAX = 500 };

struct terminal {
    SCREEN *screen;
    struct keyboard keyboard;
    int signal_descriptor;
    /* Switch the keypad and bracketed paste, which curses would only do for its own getch. */
    struct bytes input_on, input_off;
    struct bytes mouse_on, mouse_off;
    /* Goes last: on leaving the alternate screen libvterm restores the cursor that was saved
     * last, which is a hidden one once curses has scrolled. */
    struct bytes cursor_on;
    struct rescue rescue;
    bool taken; /* the modes are ours, not the shell's */
    bool gone;
};

static void send_bytes(const struct bytes *bytes) {
    if (bytes->length > 0)
        fwrite(bytes->data, 1, bytes->length, stdout);
    fflush(stdout);
    /* A terminal that has gone is noticed by reading it. */
    clearerr(stdout);
}

static void prepare_sequences(struct terminal *terminal) {
    static const char paste_on[] = "\033[?2004h", paste_off[] = "\033[?2004l";
    /* Presses, in the form that has room for any column. */
    static const char mouse_on[] = "\033[?1000h\033[?1006h", mouse_off[] = "\033[?1000l\033[?1006l";
    terminfo_append(&terminal->input_on, "smkx");
    terminfo_append(&terminal->input_off, "rmkx");
    /* Few descriptions mention bracketed paste, and an ANSI terminal ignores an unknown mode. */
    if (strncmp(terminfo_string("cup"), "\033[", 2) == 0) {
        bytes_append(&terminal->input_on, paste_on, strlen(paste_on));
        bytes_append(&terminal->input_off, paste_off, strlen(paste_off));
        if (terminfo_string("kmous")) {
            bytes_append(&terminal->mouse_on, mouse_on, strlen(mouse_on));
            bytes_append(&terminal->mouse_off, mouse_off, strlen(mouse_off));
            bytes_append(&terminal->input_off, mouse_off, strlen(mouse_off));
        }
    }
    struct bytes *output = &terminal->rescue.output;
    terminfo_append(output, "sgr0");
    terminfo_append(output, "op");
    terminfo_append(output, "rmcup");
    terminfo_append(output, "cnorm");
    terminfo_append(&terminal->cursor_on, "cnorm");
    bytes_append(output, terminal->input_off.data, terminal->input_off.length);
}

static void choose_modes(void) {
    reset_prog_mode();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    /* Ctrl-S, Ctrl-Q, Ctrl-V and Ctrl-O are keys like any other, and Ctrl-Z must not throw away
     * half of an update. */
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_lflag &= ~(tcflag_t)IEXTEN;
    modes.c_lflag |= NOFLSH;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

static void send_input_on(const struct terminal *terminal) {
    send_bytes(&terminal->input_on);
    if (terminal->keyboard.decoder.wants_mouse)
        send_bytes(&terminal->mouse_on);
}

static void take(struct terminal *terminal) {
    terminal->taken = true;
    signals_set_rescue(&terminal->rescue);
    send_input_on(terminal);
}

static void give_back(struct terminal *terminal) {
    if (!terminal->taken)
        return;
    send_bytes(&terminal->input_off);
    endwin();
    send_bytes(&terminal->cursor_on);
    /* endwin does nothing if there was no refresh since the last one. */
    reset_shell_mode();
    signals_set_rescue(NULL);
    terminal->taken = false;
}

static void set_number(const char *variable, int number) {
    char text[sizeof "65535"];
    snprintf(text, sizeof text, "%d", number);
    setenv(variable, text, 1);
}

/* As much of the window as is used; 0 by 0 if its size is unknown. Curses asks for the size itself
 * as it starts and resumes, and holds to these variables instead if they are set. */
static struct winsize measure_window(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    unsetenv("COLUMNS");
    unsetenv("LINES");
    if (size.ws_col > COLUMNS_MAX) {
        size.ws_col = COLUMNS_MAX;
        set_number("COLUMNS", COLUMNS_MAX);
    }
    if (size.ws_row > ROWS_MAX) {
        size.ws_row = ROWS_MAX;
        set_number("LINES", ROWS_MAX);
    }
    return size;
}

static bool start_curses(struct terminal *terminal, struct diag *diag) {
    const char *type = getenv("TERM");
    if (!type || !*type) {
        diag_error(diag, 0, 0, N_("TERM is not set, so the type of this terminal is unknown"));
        return false;
    }
    measure_window();
    errno = 0;
    terminal->screen = newterm(type, stdout, stdin);
    if (!terminal->screen && errno == ENOMEM)
        memory_exhausted();
    if (!terminal->screen) {
        diag_error(diag, 0, 0, N_("the terminal type '%s' is unknown here; try TERM=xterm"),
                   display_bytes(type).text);
        return false;
    }
    /* Curses would reset the user's own palette on each resumption, though we never change it. */
    terminfo_silence("oc");
    /* Until it has been through an endwin, ncurses writes after every move of the cursor. From then
     * on a picture is one write, which is quicker and cannot be seen half drawn. */
    endwin();
    if (!terminfo_string("cup")) {
        diag_error(diag, 0, 0, N_("the terminal type '%s' cannot move its cursor; try TERM=xterm"),
                   display_bytes(type).text);
        return false;
    }
    return true;
}

struct terminal *terminal_open(struct diag *diag) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        diag_error(diag, 0, 0, N_("the game needs a terminal as standard input and output"));
        return NULL;
    }
    int signal_descriptor = signals_catch();
    if (signal_descriptor < 0) {
        diag_error(diag, 0, 0, N_("cannot watch for signals: %s"), display_error(errno).text);
        return NULL;
    }
    struct terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->signal_descriptor = signal_descriptor;
    tcgetattr(STDIN_FILENO, &terminal->rescue.modes);
    if (!start_curses(terminal, diag)) {
        terminal_close(terminal);
        return NULL;
    }
    prepare_sequences(terminal);
    choose_modes();
    take(terminal);
    refresh();
    curs_set(0);
    keyboard_init(&terminal->keyboard);
    return terminal;
}

void terminal_close(struct terminal *terminal) {
    give_back(terminal);
    signals_release();
    if (terminal->screen)
        delscreen(terminal->screen);
    bytes_free(&terminal->input_on);
    bytes_free(&terminal->input_off);
    bytes_free(&terminal->mouse_on);
    bytes_free(&terminal->mouse_off);
    bytes_free(&terminal->cursor_on);
    bytes_free(&terminal->rescue.output);
    free(terminal);
}

void terminal_use_mouse(struct terminal *terminal, bool wanted) {
    bool *in_use = &terminal->keyboard.decoder.wants_mouse;
    if (wanted != *in_use)
        send_bytes(wanted ? &terminal->mouse_on : &terminal->mouse_off);
    *in_use = wanted;
}

void terminal_start_afresh(const struct terminal *terminal) {
    /* Curses takes these to be as it left them. */
    struct bytes reset = {0};
    terminfo_append(&reset, "sgr0");
    terminfo_append(&reset, "rmacs");
    terminfo_append(&reset, "civis");
    send_bytes(&reset);
    bytes_free(&reset);
    send_input_on(terminal);
    clearok(curscr, TRUE);
}

static void suspend(struct terminal *terminal) {
    give_back(terminal);
    signals_stop_job();
    if (signals_ending())
        return;
    /* The user may have run stty meanwhile. */
    tcgetattr(STDIN_FILENO, &terminal->rescue.modes);
    def_shell_mode();
}

static void fit_window(void) {
    struct winsize size = measure_window();
    if (size.ws_row > 0 && size.ws_col > 0 && resize_term(size.ws_row, size.ws_col) == ERR)
        memory_exhausted();
    /* Terminals differ in what they keep through a resize. */
    clearok(curscr, TRUE);
}

/* Returns whether the screen must be drawn again. */
static bool answer_signals(struct terminal *terminal) {
    bool suspended = signals_take(SIGNAL_SUSPEND);
    if (suspended)
        suspend(terminal);
    /* SIGSTOP gives no warning, so a continuation may come by itself. */
    bool resumed = signals_take(SIGNAL_CONTINUED) || suspended;
    bool resized = signals_take(SIGNAL_RESIZED);
    if (signals_ending() || !(resumed || resized))
        return false;
    if (resumed) {
        reset_prog_mode();
        take(terminal);
    }
    fit_window();
    return true;
}

static int poll_timeout_ms(int64_t deadline_ns) {
    if (deadline_ns == TERMINAL_FOREVER)
        return -1;
    int64_t left_ns = deadline_ns == TERMINAL_NO_WAIT ? 0 : deadline_ns - clock_now_ns();
    /* Rounding down would wake us early, to spin through the last millisecond. */
    int64_t left_ms = left_ns <= 0 ? 0 : (left_ns - 1) / NS_PER_MS + 1;
    return left_ms < INT_MAX ? (int)left_ms : INT_MAX;
}

/* Returns false if the deadline came with nothing else. */
static bool wait_for_news(struct terminal *terminal, int64_t deadline_ns) {
    struct keyboard *keyboard = &terminal->keyboard;
    /* Asking again at once would only hold up the picture by a system call. */
    bool just_drained = keyboard->drained;
    keyboard->drained = false;
    if (just_drained && deadline_ns == TERMINAL_NO_WAIT)
        return false;
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = terminal->signal_descriptor, .events = POLLIN}};
    int64_t wake_ns = keyboard->give_up_ns < deadline_ns ? keyboard->give_up_ns : deadline_ns;
    if (poll(watched, 2, poll_timeout_ms(wake_ns)) < 0)
        terminal->gone = errno != EINTR && errno != EAGAIN;
    else if (watched[1].revents)
        signals_drain();
    else if (watched[0].revents)
        terminal->gone = !(watched[0].revents & POLLIN) || !keyboard_read(keyboard);
    else if (poll_timeout_ms(keyboard->give_up_ns) == 0)
        keyboard_give_up(keyboard);
    else
        return poll_timeout_ms(deadline_ns) != 0;
    return true;
}

static struct input input_of(int32_t decoded) {
    if (decoded & DECODER_CLICKED)
        return (struct input){.kind = INPUT_MOUSE,
                              .mouse = mouse_unpack(decoded & ~DECODER_CLICKED)};
    return (struct input){.kind = decoded & DECODER_PASTED ? INPUT_PASTE : INPUT_KEY,
                          .key = decoded & ~DECODER_PASTED};
}

struct input terminal_read(struct terminal *terminal, int64_t deadline_ns) {
    do {
        if (answer_signals(terminal))
            return (struct input){.kind = INPUT_REDRAW};
        if (terminal->gone || signals_ending())
            return (struct input){.kind = INPUT_END};
        int32_t key = keyboard_next(&terminal->keyboard);
        if (key != PRESS_NONE)
            return input_of(key);
    } while (wait_for_news(terminal, deadline_ns));
    return (struct input){.kind = INPUT_NONE};
}

int terminal_end_signal(void) { return signals_ending(); }
