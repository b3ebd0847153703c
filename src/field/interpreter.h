/* interpreter.h - running a level's rules. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_INTERPRETER_H
#define POKEROGUEC_FIELD_INTERPRETER_H
#include "field/level_state.h"

/* All that happened at one moment. */
struct happenings {
    bool start, hit, dots_cleared, exit, life_lost;
    uint64_t touched, covered, uncovered; /* a bit for each mark; the last two by a crate */
    uint64_t rung;                        /* a bit for each timer */
    int elapsed;                          /* on the field's clock, up to now */
};

/* Runs each rule that this triggers, in the order written, and then those for a lost life. */
void interpreter_run(struct level_state *state, struct field *field, struct happenings happenings,
                     struct events *events);

/* Returns a bit for each timer that has run out. */
uint64_t interpreter_count_down(struct level_state *state, int time);

/* A timer gives its seconds, rounded up. */
int interpreter_value(const struct level_state *state, struct quantity quantity);
/* Whether the rule would run now if it were triggered. */
bool interpreter_is_armed(const struct level_state *state, int rule);

/* The rules of scoring and dying, which a script shares with the game. */
void interpreter_add(int *sum, int amount);
void interpreter_lose_life(struct level_state *state, struct field *field,
                           struct happenings *happenings, struct events *events);

#endif
