/* events.h - the facts that a command reports, in the order in which they happened. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_EVENTS_H
#define POKEROGUEC_BASE_EVENTS_H
#include <stdint.h>

/* Each layer names its kinds in an enum of its own that starts at one of these, and says there
 * what the values mean. Run files hold the numbers, so those enums are append only. */
enum {
    EVENTS_OF_FIELD = 1,
    EVENTS_OF_GAME = 100,
    EVENTS_OF_BATTLE = 200,
    EVENTS_OF_ADVENTURE = 500,
    EVENTS_OF_RIVAL = 1000,
    EVENTS_OF_DUNGEONS = 1500,
    EVENTS_OF_ENCOUNTERS = 2000,
};

/* Carries all that is needed to tell it, since the state has moved on by then. */
struct event {
    int32_t kind;
    int32_t who;
    int32_t what;
    int32_t amount;
    int32_t after;
};

enum { EVENTS_MAX = 512 };

struct events {
    int count;
    struct event list[EVENTS_MAX];
};

/* `events` is NULL when nobody is listening. Events only narrate, and no rule reads them, so any
 * past the limit are dropped. */
static inline void events_push(struct events *events, struct event event) {
    if (events && events->count < EVENTS_MAX)
        events->list[events->count++] = event;
}

#endif
