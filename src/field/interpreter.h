/* interpreter.h - running a level's rules. */
#ifndef POKEROGUEC_FIELD_INTERPRETER_H
#define POKEROGUEC_FIELD_INTERPRETER_H
#include "field/level_state.h"

/* All that happened at one moment. */
struct happenings {
    bool start, hit, dots_cleared;
    uint64_t touched; /* a bit for each mark */
    int elapsed;      /* on the field's clock, up to now */
};

/* Runs each rule that this triggers, in the order written. */
void interpreter_run(struct level_state *state, struct field *field, struct happenings happenings,
                     struct events *events);

int interpreter_value(const struct level_state *state, struct quantity quantity);
/* Whether the rule would run now if it were triggered. */
bool interpreter_is_armed(const struct level_state *state, int rule);

/* The rules of scoring and dying, which a script shares with the game. */
void interpreter_add(int *sum, int amount);
void interpreter_lose_life(struct level_state *state, struct field *field, struct events *events);

#endif
