/* preferences.c - the config, what was chosen in the game, and the settings that result. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/preferences.h"

#include "config/setting.h"

#include <string.h>

void preferences_default(struct preferences *preferences) {
    settings_default(&preferences->config);
    preferences->in_effect = preferences->kept = preferences->chosen = preferences->config;
    preferences->shuns_colour = preferences->forbids_colour = false;
    preferences->chosen_path[0] = '\0';
}

/* The action to which the config gives that key on a screen of `action`, or ACTION_NONE. */
static enum action key_holder(const struct preferences *preferences, enum action action,
                              int32_t key) {
    const struct settings *config = &preferences->config;
    for (enum action other = ACTION_UP; other < ACTION_COUNT; other++)
        if (config->key_lines[other] != LINE_NOT_GIVEN &&
            keymap_clashes(&config->keymap, other, action, key))
            return other;
    return ACTION_NONE;
}

static void bind_chosen(const struct preferences *preferences, enum action action,
                        struct keymap *keymap) {
    int32_t keys[KEYMAP_KEYS_MAX];
    int chosen_count = keymap_keys(&preferences->chosen.keymap, action, keys), count = 0;
    for (int i = 0; i < chosen_count; i++)
        if (key_holder(preferences, action, keys[i]) == ACTION_NONE)
            keys[count++] = keys[i];
    /* One whose every key the config has claimed keeps its default. */
    if (count > 0 || chosen_count == 0)
        keymap_bind(keymap, action, keys, count);
}

static void settle_keys(struct preferences *preferences) {
    const struct settings *config = &preferences->config;
    struct keymap *keymap = &preferences->in_effect.keymap;
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (preferences->chosen.key_lines[action] != LINE_NOT_GIVEN &&
            config->key_lines[action] == LINE_NOT_GIVEN)
            bind_chosen(preferences, action, keymap);
    /* Each file is sound alone, but together they may leave no way out of a screen. */
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (action_is_essential(action) && keymap_keyless_contexts(keymap, action) != 0)
            *keymap = config->keymap;
}

void preferences_settle(struct preferences *preferences) {
    struct settings *in_effect = &preferences->in_effect;
    *in_effect = preferences->config;
    if (preferences->shuns_colour && in_effect->lines[SETTING_THEME] == LINE_NOT_GIVEN)
        in_effect->theme = THEME_MONO;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (in_effect->lines[setting] == LINE_NOT_GIVEN &&
            preferences->chosen.lines[setting] != LINE_NOT_GIVEN) {
            setting_copy(in_effect, &preferences->chosen, setting);
            in_effect->lines[setting] = LINE_OF_NO_FILE;
        }
    }
    settle_keys(preferences);
}

/* Those that it has on all of its screens. */
static int whole_keys(const struct keymap *keymap, enum action action,
                      int32_t out[KEYMAP_KEYS_MAX]) {
    int count = 0;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        if (keymap->bindings[action][i].contexts == action_table[action].contexts)
            out[count++] = keymap->bindings[action][i].key;
    return count;
}

static bool have_same_keys(const struct keymap *a, const struct keymap *b, enum action action) {
    int32_t of_a[KEYMAP_KEYS_MAX] = {0}, of_b[KEYMAP_KEYS_MAX] = {0};
    whole_keys(a, action, of_a);
    whole_keys(b, action, of_b);
    return memcmp(of_a, of_b, sizeof of_a) == 0;
}

static void choose_keymap(struct settings *chosen, const struct keymap *keymap) {
    struct keymap usual;
    keymap_default(&usual);
    chosen->keymap = usual;
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        int32_t keys[KEYMAP_KEYS_MAX];
        keymap_bind(&chosen->keymap, action, keys, whole_keys(keymap, action, keys));
        chosen->key_lines[action] =
            have_same_keys(keymap, &usual, action) ? LINE_NOT_GIVEN : LINE_OF_NO_FILE;
    }
}

void preferences_choose_keymap(struct preferences *preferences, const struct keymap *keymap) {
    choose_keymap(&preferences->chosen, keymap);
}

void preferences_choose_keys(struct preferences *preferences, enum action action,
                             const int32_t *keys, int count) {
    struct keymap keymap = preferences->chosen.keymap;
    keymap_bind(&keymap, action, keys, count);
    preferences_choose_keymap(preferences, &keymap);
}

bool preferences_have_keymap(const struct preferences *preferences, const struct keymap *keymap) {
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (!have_same_keys(&preferences->chosen.keymap, keymap, action))
            return false;
    return true;
}

static bool has_changed(const struct preferences *preferences, enum setting setting) {
    const struct settings *now = &preferences->chosen, *before = &preferences->kept;
    if (before->lines[setting] == LINE_NOT_GIVEN)
        return now->lines[setting] != LINE_NOT_GIVEN;
    return strcmp(setting_text(now, setting).text, setting_text(before, setting).text) != 0;
}

static bool is_keyless(const struct keymap *keymap, enum action action) {
    return keymap_keyless_contexts(keymap, action) != 0;
}

static void carry_keys_over(const struct preferences *preferences, struct settings *stored) {
    const struct keymap *ours = &preferences->chosen.keymap;
    struct keymap both = stored->keymap;
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        int32_t keys[KEYMAP_KEYS_MAX];
        if (!have_same_keys(ours, &preferences->kept.keymap, action))
            keymap_bind(&both, action, keys, whole_keys(ours, action, keys));
    }
    /* If the two would take a last key that each alone has left, the later choice stands. */
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (is_keyless(&both, action) && !is_keyless(ours, action) &&
            !is_keyless(&stored->keymap, action))
            both = *ours;
    choose_keymap(stored, &both);
}

void preferences_carry_over(const struct preferences *preferences, struct settings *stored) {
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (has_changed(preferences, setting)) {
            setting_copy(stored, &preferences->chosen, setting);
            stored->lines[setting] = LINE_OF_NO_FILE;
        }
    }
    carry_keys_over(preferences, stored);
}
