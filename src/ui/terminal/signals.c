/* signals.c - the signals that a full-screen program must answer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/signals.h"

#include "base/arith.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* How long an orderly end may take: curses waits for ever on a terminal that does not read. */
enum { GRACE_SECONDS = 3 };
enum { HANDLER_STACK_BYTES = 64 * 1024 };

static void on_news(int number);
static void on_end(int number);
static void on_fatal(int number);

static const struct {
    int number;
    void (*handler)(int number);
} handled[] = {
    {SIGTSTP, on_news},  {SIGCONT, on_news},  {SIGWINCH, on_news}, {SIGINT, on_end},
    {SIGTERM, on_end},   {SIGHUP, on_end},    {SIGQUIT, on_end},   {SIGSEGV, on_fatal},
    {SIGBUS, on_fatal},  {SIGFPE, on_fatal},  {SIGILL, on_fatal},  {SIGABRT, on_fatal},
    {SIGTRAP, on_fatal}, {SIGSYS, on_fatal},  {SIGALRM, on_fatal}, {SIGPIPE, on_fatal},
    {SIGUSR1, on_fatal}, {SIGUSR2, on_fatal}, {SIGXCPU, on_fatal}, {SIGXFSZ, on_fatal},
};

/* A handler can reach nothing but globals. */
static struct sigaction previous[COUNT_OF(handled)];
static volatile sig_atomic_t pending[SIGNAL_NEWS_COUNT];
static volatile sig_atomic_t ending;
static const struct rescue *_Atomic current_rescue;
static int wake_pipe[2] = {-1, -1};

static void write_if_possible(int descriptor, const void *data, size_t length) {
    int saved_errno = errno;
    ssize_t written = write(descriptor, data, length);
    (void)written;
    errno = saved_errno;
}

static void on_news(int number) {
    pending[number == SIGTSTP   ? SIGNAL_SUSPEND
            : number == SIGCONT ? SIGNAL_CONTINUED
                                : SIGNAL_RESIZED] = 1;
    write_if_possible(wake_pipe[1], "", 1);
}

static void on_end(int number) {
    if (!ending) {
        ending = number;
        alarm(GRACE_SECONDS);
    }
    write_if_possible(wake_pipe[1], "", 1);
}

static void restore_handlers(void) {
    for (int i = 0; i < COUNT_OF(handled); i++)
        sigaction(handled[i].number, &previous[i], NULL);
}

void signals_rescue_terminal(void) {
    const struct rescue *rescue = current_rescue;
    if (rescue) {
        struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
        if (poll(&output, 1, 0) > 0)
            write_if_possible(STDOUT_FILENO, rescue->output.data, rescue->output.length);
        tcsetattr(STDIN_FILENO, TCSANOW, &rescue->modes);
    }
}

static void on_fatal(int number) {
    signals_rescue_terminal();
    /* Whoever had the signal before, a sanitizer perhaps, gets it as this handler returns. */
    restore_handlers();
    raise(number == SIGALRM && ending ? ending : number);
}

/* Without a stack of its own, no handler could run after an overflow of the ordinary one. */
static void provide_handler_stack(void) {
    static char memory[HANDLER_STACK_BYTES];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = sizeof memory}, NULL);
}

int signals_catch(void) {
    if (pipe(wake_pipe) != 0)
        return -1;
    for (int i = 0; i < COUNT_OF(wake_pipe); i++) {
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    provide_handler_stack();
    for (int i = 0; i < COUNT_OF(handled); i++) {
        int number = handled[i].number;
        struct sigaction action = {.sa_handler = handled[i].handler,
                                   .sa_flags = SA_RESTART | SA_ONSTACK};
        sigemptyset(&action.sa_mask);
        sigaction(number, NULL, &previous[i]);
        /* nohup, or a shell without job control, means a signal to stay ignored. */
        if (previous[i].sa_handler != SIG_IGN || number == SIGWINCH || number == SIGCONT)
            sigaction(number, &action, NULL);
    }
    return wake_pipe[0];
}

void signals_release(void) {
    if (ending)
        alarm(0);
    restore_handlers();
    for (int i = 0; i < COUNT_OF(wake_pipe); i++)
        close(wake_pipe[i]);
}

void signals_drain(void) {
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(enum signal_news news) {
    if (!pending[news])
        return false;
    pending[news] = 0;
    return true;
}

int signals_ending(void) { return ending; }

void signals_set_rescue(const struct rescue *rescue) { current_rescue = rescue; }

void signals_stop_job(void) {
    struct sigaction stop = {.sa_handler = SIG_DFL}, ours;
    sigemptyset(&stop.sa_mask);
    sigaction(SIGTSTP, &stop, &ours);
    raise(SIGTSTP);
    /* Continued in the background, the terminal is still the shell's: wait to be given it. */
    pid_t foreground = 0;
    while (!ending && (foreground = tcgetpgrp(STDIN_FILENO)) > 0 && foreground != getpgrp()) {
        pending[SIGNAL_CONTINUED] = 0;
        raise(SIGTTOU);
        /* The stop was refused: no shell is left that could continue this job. */
        if (!pending[SIGNAL_CONTINUED])
            on_end(SIGHUP);
    }
    sigaction(SIGTSTP, &ours, NULL);
}
