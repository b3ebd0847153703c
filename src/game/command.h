/* command.h - what a player, the bot or the clock can ask of a game. */
#ifndef POKEROGUEC_GAME_COMMAND_H
#define POKEROGUEC_GAME_COMMAND_H
#include "base/grid.h"

/* Append only: run files hold these numbers. */
enum command_kind {
    COMMAND_TICK,
    COMMAND_STEP, /* direction */
    COMMAND_REST,
    COMMAND_ENTER,
    COMMAND_LEAVE,
    COMMAND_GO_ON, /* from a face-off or a cleared level */
};
enum { COMMAND_KINDS = COMMAND_GO_ON + 1, COMMAND_ARGUMENTS = 3 };

/* Arguments that a kind does not use are 0. */
struct command {
    enum command_kind kind;
    int arguments[COMMAND_ARGUMENTS];
};

static inline struct command command_step(enum direction direction) {
    return (struct command){COMMAND_STEP, {(int)direction}};
}

static inline enum direction command_direction(struct command step) {
    return (enum direction)step.arguments[0];
}

/* A kind of command that the game is waiting for. Each argument runs from 0 to its `highest`; a
 * rule may still refuse some of them, as a wall does a step. */
struct choice {
    enum command_kind kind;
    int highest[COMMAND_ARGUMENTS];
};

struct choices {
    int count;
    struct choice list[COMMAND_KINDS];
};

static inline void choices_add(struct choices *choices, struct choice choice) {
    choices->list[choices->count++] = choice;
}

enum refusal {
    REFUSAL_NONE,
    REFUSAL_NOT_NOW, /* not among the choices */
    REFUSAL_GROUND_IN_THE_WAY,
    REFUSAL_TRAINER_IN_THE_WAY,
    REFUSAL_NO_BUILDING,
};

#endif
