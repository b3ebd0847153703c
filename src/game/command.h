/* command.h - what a player, the bot or the clock can ask of a game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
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
    COMMAND_GO_ON,  /* from a screen that only shows something, lessons, or a draft */
    COMMAND_PICK,   /* a starter; or a card, and 1 more than the place of a charm to give up */
    COMMAND_FIGHT,  /* slot; any slot is Struggle once no move can be used */
    COMMAND_SWITCH, /* member */
    COMMAND_FLEE,
    COMMAND_USE,     /* item, member, slot to refill or to teach into; a ball needs only the item */
    COMMAND_PLACE,   /* a newcomer: the member that it replaces, who goes to the box, or a placement
                      */
    COMMAND_LEARN,   /* lesson, slot */
    COMMAND_EVOLVE,  /* 1 to let it, 0 to stop it */
    COMMAND_SWAP,    /* member, member */
    COMMAND_NAME,    /* member, the characters of its nickname to keep, one to add or 0 */
    COMMAND_FLY,     /* the index of a visited map */
    COMMAND_BUY,     /* item, count */
    COMMAND_SELL,    /* item, count */
    COMMAND_DEPOSIT, /* member */
    COMMAND_WITHDRAW,      /* place in the box */
    COMMAND_RELEASE,       /* member */
    COMMAND_RELEASE_BOXED, /* place in the box */
    COMMAND_REMIND,        /* member, move, slot */
    COMMAND_DECLINE,       /* lesson */
    COMMAND_GIVE,          /* item, member; what it held goes to the bag */
    COMMAND_TAKE,          /* member */
    COMMAND_GIVE_BOXED,    /* item, place in the box */
    COMMAND_TAKE_BOXED,    /* place in the box */
    COMMAND_HEAL,          /* at a Center */
    COMMAND_REROLL,        /* a draft */
};
enum { COMMAND_KINDS = COMMAND_REROLL + 1, COMMAND_ARGUMENTS = 3 };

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
    REFUSAL_BADGE_HELD,
    REFUSAL_TOO_FEW_BADGES,
    REFUSAL_NO_PP,
    REFUSAL_MOVE_BARRED,
    REFUSAL_TRAPPED,
    REFUSAL_FAINTED,
    REFUSAL_ALREADY_OUT,
    REFUSAL_NOT_WILD, /* no fleeing from a trainer, and no catching their creatures */
    REFUSAL_NO_EFFECT,
    REFUSAL_NONE_LEFT,
    REFUSAL_ONE_CATCH_A_MAP,
    REFUSAL_GONE_FOR_GOOD, /* no reviving in a nuzlocke */
    REFUSAL_CANNOT_LEARN,
    REFUSAL_NOT_SOLD,
    REFUSAL_TOO_DEAR,
    REFUSAL_BAG_FULL,
    REFUSAL_PARTY_FULL,
    REFUSAL_BOX_FULL,
    REFUSAL_LAST_ABLE_CREATURE,
    REFUSAL_NO_FLYER,
    REFUSAL_NO_CENTER_THERE,
    REFUSAL_BAD_NICKNAME,
    REFUSAL_NOT_OPEN, /* an option of an encounter, to that member */
    REFUSAL_WILL_NOT_JOIN,
    REFUSAL_MAY_NOT_EVOLVE,
    REFUSAL_NO_HEALING,
    REFUSAL_NO_MEDICINE,
    REFUSAL_NO_WAY_BACK,
};

#endif
