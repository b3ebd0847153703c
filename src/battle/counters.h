/* counters.h - what both sides know of the counters that are drawn in secret. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_COUNTERS_H
#define POKEROGUEC_BATTLE_COUNTERS_H
#include "battle/state.h"

/* Each value from one to the other is equally likely. Zeros if the counter is not running. */
struct turn_range {
    int least, most;
};

/* Of the active creature. */
struct turn_range counter_range(const struct team *team, enum hidden_counter counter);
/* Of any member's sleep. */
struct turn_range counter_sleep_range(const struct team *team, int member);
/* To a value within its range, which stays as it is. */
void counter_set(struct team *team, enum hidden_counter counter, int turns);
void counter_set_sleep(struct team *team, int member, int turns);

/* How many values it is drawn from. */
int counter_choices(const struct team *team, enum hidden_counter counter);

static inline uint8_t *counter_doubt(struct team *team, enum hidden_counter counter) {
    return counter == HIDDEN_SLEEP ? &team->sleep_doubts[team->active]
                                   : &team->fighter.doubts[counter];
}

#endif
