/* keymap.c - which key does what, on each screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/keymap.h"

#include <string.h>

void keymap_default(struct keymap *keymap) {
    *keymap = (struct keymap){0};
    for (int action = 0; action < ACTION_COUNT; action++) {
        const struct action_row *row = &action_table[action];
        for (int i = 0; i < ACTION_DEFAULT_KEYS_MAX && row->default_keys[i] != PRESS_NONE; i++)
            keymap->bindings[action][i] = (struct binding){row->default_keys[i], row->contexts};
    }
}

static void release(struct keymap *keymap, int32_t key, unsigned contexts) {
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
            if (keymap->bindings[action][i].key == key)
                keymap->bindings[action][i].contexts &= ~contexts;
}

void keymap_bind(struct keymap *keymap, enum action action, const int32_t *keys, int count) {
    unsigned contexts = action_table[action].contexts;
    for (int i = 0; i < count; i++)
        release(keymap, keys[i], contexts);
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        keymap->bindings[action][i] =
            i < count ? (struct binding){keys[i], contexts} : (struct binding){PRESS_NONE, 0};
}

bool keymap_add(struct keymap *keymap, enum action action, int32_t key) {
    struct binding *bindings = keymap->bindings[action], kept[KEYMAP_KEYS_MAX] = {{0}};
    int count = 0;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        if (bindings[i].contexts != 0)
            kept[count++] = bindings[i];
    int slot = 0;
    while (slot < count && kept[slot].key != key)
        slot++;
    if (slot == KEYMAP_KEYS_MAX)
        return false;
    release(keymap, key, action_table[action].contexts);
    kept[slot] = (struct binding){key, action_table[action].contexts};
    memcpy(bindings, kept, sizeof kept);
    return true;
}

enum action keymap_action(const struct keymap *keymap, enum context context, int32_t key) {
    for (int action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < KEYMAP_KEYS_MAX; i++) {
            const struct binding *binding = &keymap->bindings[action][i];
            if (binding->key == key && binding->contexts & 1u << context)
                return (enum action)action;
        }
    /* As in any media player. It cannot be a default key of `pause`, since it rests in a level. */
    return context == CONTEXT_REPLAY && key == ' ' ? ACTION_PAUSE : ACTION_NONE;
}

int keymap_keys(const struct keymap *keymap, enum action action, int32_t out[KEYMAP_KEYS_MAX]) {
    const struct binding *bindings = keymap->bindings[action];
    unsigned all = action_table[action].contexts;
    int count = 0;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        if (bindings[i].contexts != 0 && bindings[i].contexts == all)
            out[count++] = bindings[i].key;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        if (bindings[i].contexts != 0 && bindings[i].contexts != all)
            out[count++] = bindings[i].key;
    return count;
}

int keymap_keys_on(const struct keymap *keymap, enum context context, enum action action,
                   int32_t out[KEYMAP_KEYS_MAX]) {
    int count = 0;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        if (keymap->bindings[action][i].contexts & 1u << context)
            out[count++] = keymap->bindings[action][i].key;
    return count;
}

bool keymap_clashes(const struct keymap *keymap, enum action holder, enum action action,
                    int32_t key) {
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++) {
        const struct binding *binding = &keymap->bindings[holder][i];
        if (binding->key == key && binding->contexts & action_table[action].contexts)
            return true;
    }
    return false;
}

unsigned keymap_keyless_contexts(const struct keymap *keymap, enum action action) {
    unsigned keyless = action_table[action].contexts;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        keyless &= ~keymap->bindings[action][i].contexts;
    return keyless;
}
