/* keymap.h - which key does what, on each screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_KEYMAP_H
#define POKEROGUEC_CONFIG_KEYMAP_H
#include "config/action.h"
#include "config/key.h"

#include <stdbool.h>

enum { KEYMAP_KEYS_MAX = 16 };

struct binding {
    int32_t key;
    unsigned contexts; /* those of the action, less any on which another action took the key */
};

struct keymap {
    /* The unused ones apply on no screen. */
    struct binding bindings[ACTION_COUNT][KEYMAP_KEYS_MAX];
};

void keymap_default(struct keymap *keymap);
/* Replaces the action's keys, and takes them from other actions on the screens that they share. */
void keymap_bind(struct keymap *keymap, enum action action, const int32_t *keys, int count);
/* The same for one more key, after those that it has. False if there is no room. */
bool keymap_add(struct keymap *keymap, enum action action, int32_t key);

/* ACTION_NONE for a key that does nothing there. */
enum action keymap_action(const struct keymap *keymap, enum context context, int32_t key);
/* The keys in effect on any screen, the best for a hint first. Returns how many there are. */
int keymap_keys(const struct keymap *keymap, enum action action, int32_t out[KEYMAP_KEYS_MAX]);
/* The same for one screen, which matters once an action has lost a key on only some of its own. */
int keymap_keys_on(const struct keymap *keymap, enum context context, enum action action,
                   int32_t out[KEYMAP_KEYS_MAX]);
/* Whether `holder` has the key on a screen of `action`. */
bool keymap_clashes(const struct keymap *keymap, enum action holder, enum action action,
                    int32_t key);
/* The screens, as bits, on which the action applies but has no key. */
unsigned keymap_keyless_contexts(const struct keymap *keymap, enum action action);

#endif
