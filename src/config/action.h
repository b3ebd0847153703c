/* action.h - everything that a key can be bound to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_ACTION_H
#define POKEROGUEC_CONFIG_ACTION_H
#include <stdbool.h>
#include <stdint.h>

enum action {
    ACTION_NONE,
#define ACTION(constant, name, keys, contexts, description) ACTION_##constant,
#include "config/actions.def"
#undef ACTION
    ACTION_COUNT
};

/* The kinds of screen. A key may mean something else on each. */
enum context {
    CONTEXT_MAP,
    CONTEXT_LEVEL,
    CONTEXT_LIST,
    CONTEXT_MENU,
    CONTEXT_BUILDING,
    CONTEXT_FACE_OFF,
    CONTEXT_REPLAY,
    CONTEXT_WORLD,  /* an adventure's map */
    CONTEXT_GYM,    /* or the League's hall */
    CONTEXT_SHOP,   /* an adventure's Mart or Center */
    CONTEXT_CHOICE, /* a short menu whose lines have keys */
    CONTEXT_CURSOR, /* pointing at a cell or a map */
    CONTEXT_BATTLE,
};
enum { CONTEXT_COUNT = CONTEXT_BATTLE + 1 };

enum { ACTION_DEFAULT_KEYS_MAX = 4 };

struct action_row {
    const char *name;
    const char *description;                       /* not yet translated */
    int32_t default_keys[ACTION_DEFAULT_KEYS_MAX]; /* the unused ones are PRESS_NONE */
    unsigned contexts;                             /* of 1u << context */
    bool yields_quietly; /* to a config that has a use of its own for the default key */
};

/* The row of ACTION_NONE is all zeros. */
extern const struct action_row action_table[ACTION_COUNT];

/* Those on which a config may give its keys no other use. Release 1.0 had no travel in a gym, so
 * that may have the key that leaves one. */
static inline unsigned action_firm_contexts(enum action action) {
    return action == ACTION_TRAVEL ? 1U << CONTEXT_WORLD : action_table[action].contexts;
}

/* These also take the four straight steps, where they have no use of their own for the key. */
enum {
    CONTEXTS_OF_MENUS =
        1 << CONTEXT_MENU | 1 << CONTEXT_CHOICE | 1 << CONTEXT_SHOP | 1 << CONTEXT_BATTLE
};

/* Any other action can be run from the help screen, but these are the way out of theirs. */
static inline bool action_is_essential(enum action action) {
    return action == ACTION_BACK || action == ACTION_LEAVE_BUILDING;
}

#endif
