/* key_presets.h - ready sets of step keys, for other keyboards and habits. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_KEY_PRESETS_H
#define POKEROGUEC_CONFIG_KEY_PRESETS_H
#include "config/keymap.h"

struct key_preset {
    const char *name;
    const char *letters; /* of the steps, by enum direction; their capitals run */
};

enum { KEY_PRESET_COUNT = 3 };
extern const struct key_preset key_preset_table[KEY_PRESET_COUNT];

/* The default keymap with those letters. An action that loses its own gets it back with Ctrl. */
void key_preset_keymap(const struct key_preset *preset, struct keymap *out);

#endif
