/* action.h - everything that a key can be bound to. */
#ifndef POKEROGUEC_CONFIG_ACTION_H
#define POKEROGUEC_CONFIG_ACTION_H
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
};

/* The row of ACTION_NONE is all zeros. */
extern const struct action_row action_table[ACTION_COUNT];
/* Its screens, less any on which it leaves its keys to another action that has them too. */
unsigned action_claimed_contexts(enum action action);

#endif
