/* key_presets.c - ready sets of step keys, for other keyboards and habits. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/key_presets.h"

#include "base/grid.h"

enum { CONTROL_MASK = 0x1f };

/* Dvorak and Colemak have the keys that lie where QWERTY has the default ones. */
const struct key_preset key_preset_table[KEY_PRESET_COUNT] = {
    {"WASD", "wedcszaq"}, {"Dvorak", "tgnbhxdf"}, {"Colemak", "eliknbhj"}};

static void replace_first_key(struct keymap *keymap, int action, int32_t key) {
    const int32_t *defaults = action_table[action].default_keys;
    int32_t keys[ACTION_DEFAULT_KEYS_MAX] = {key};
    int count = 1;
    for (; count < ACTION_DEFAULT_KEYS_MAX && defaults[count] != PRESS_NONE; count++)
        keys[count] = defaults[count];
    keymap_bind(keymap, (enum action)action, keys, count);
}

void key_preset_keymap(const struct key_preset *preset, struct keymap *out) {
    keymap_default(out);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int32_t letter = (unsigned char)preset->letters[direction];
        replace_first_key(out, ACTION_UP + direction, letter);
        replace_first_key(out, ACTION_RUN_UP + direction, letter - 'a' + 'A');
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        int32_t own = action_table[action].default_keys[0];
        if (own != PRESS_NONE && keymap_keyless_contexts(out, (enum action)action) != 0)
            replace_first_key(out, action, own & CONTROL_MASK);
    }
}
