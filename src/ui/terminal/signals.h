/* signals.h - the signals that a full-screen program must answer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_SIGNALS_H
#define POKEROGUEC_UI_TERMINAL_SIGNALS_H
#include "base/bytes.h"

#include <stdbool.h>
#include <termios.h>

enum signal_news { SIGNAL_SUSPEND, SIGNAL_CONTINUED, SIGNAL_RESIZED, SIGNAL_NEWS_COUNT };

/* All that a signal handler needs to give the terminal back when the program dies. */
struct rescue {
    struct termios modes;
    struct bytes output;
};

/* Returns a descriptor that a signal makes readable, so that none is missed on the way into poll;
 * or -1, with errno set. Call it before curses starts, which then adds no handlers of its own. */
int signals_catch(void);
void signals_release(void);
/* Empties that descriptor. */
void signals_drain(void);

/* Whether this has happened since the last call. */
bool signals_take(enum signal_news news);
/* The signal that asked the program to end, or 0. It outlasts signals_release. */
int signals_ending(void);
/* NULL while the terminal is not ours. */
void signals_set_rescue(const struct rescue *rescue);
/* Does that now, for an end that cannot wait for curses. */
void signals_rescue_terminal(void);
/* Stops the job, as Ctrl-Z would have, and returns when it is continued. */
void signals_stop_job(void);

#endif
