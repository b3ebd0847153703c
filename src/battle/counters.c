/* counters.c - what both sides know of the counters that are drawn in secret. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/counters.h"

/* The same for reading and writing. */
#define TURNS_OF(fighter, counter)                                                                 \
    ((counter) == HIDDEN_CONFUSION ? &(fighter)->confusion_turns                                   \
     : (counter) == HIDDEN_FRENZY  ? &(fighter)->locked_turns                                      \
                                   : &(fighter)->timers[counter])

_Static_assert((int)HIDDEN_BIND == TIMER_BIND && (int)HIDDEN_DISABLE == TIMER_DISABLE &&
                   (int)HIDDEN_ENCORE == TIMER_ENCORE,
               "these are found among the timers");

int counter_choices(const struct team *team, enum hidden_counter counter) {
    bool rampage = move_table[team->fighter.locked_move].effect == EFFECT_RAMPAGE;
    return counter == HIDDEN_FRENZY && rampage ? 2 : DOUBT_MAX;
}

static struct turn_range range_of(int turns, int doubt, int choices) {
    if (turns == 0 || doubt == 0)
        return (struct turn_range){turns, turns};
    int most = turns + doubt - 1;
    return (struct turn_range){int_max(1, most - choices + 1), most};
}

struct turn_range counter_sleep_range(const struct team *team, int member) {
    return range_of(team->party[member].sleep_turns, team->sleep_doubts[member], DOUBT_MAX);
}

struct turn_range counter_range(const struct team *team, enum hidden_counter counter) {
    const struct fighter *fighter = &team->fighter;
    if (counter == HIDDEN_SLEEP)
        return counter_sleep_range(team, team->active);
    if (counter == HIDDEN_FRENZY && !fighter_is_in_frenzy(fighter))
        return (struct turn_range){0, 0};
    return range_of(*TURNS_OF(fighter, counter), fighter->doubts[counter],
                    counter_choices(team, counter));
}

static void set(uint8_t *counter, uint8_t *doubt, int turns) {
    *doubt = (uint8_t)(*doubt + *counter - turns);
    *counter = (uint8_t)turns;
}

void counter_set_sleep(struct team *team, int member, int turns) {
    set(&team->party[member].sleep_turns, &team->sleep_doubts[member], turns);
}

void counter_set(struct team *team, enum hidden_counter counter, int turns) {
    if (counter == HIDDEN_SLEEP)
        counter_set_sleep(team, team->active, turns);
    else
        set(TURNS_OF(&team->fighter, counter), &team->fighter.doubts[counter], turns);
}
