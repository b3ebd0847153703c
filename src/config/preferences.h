/* preferences.h - the config, what was chosen in the game, and the settings that result. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_PREFERENCES_H
#define POKEROGUEC_CONFIG_PREFERENCES_H
#include "config/settings.h"

struct preferences {
    struct settings config; /* with the options over it, at LINE_OF_NO_FILE */
    struct settings chosen; /* on the Settings screen; only plain settings and keys */
    struct settings kept;   /* `chosen` when it was last read or written */
    struct settings in_effect;
    bool shuns_colour;   /* NO_COLOR, to which any colour that is asked for is an exception */
    bool forbids_colour; /* --color=never */
    char chosen_path[SETTINGS_PATH_BYTES]; /* empty if choices are not kept */
};

void preferences_default(struct preferences *preferences);
/* Works out `in_effect` after any change. What the config gives beats what was chosen. */
void preferences_settle(struct preferences *preferences);

/* Each takes the keys from whichever actions would clash, on all of their screens. */
void preferences_choose_keys(struct preferences *preferences, enum action action,
                             const int32_t *keys, int count);
void preferences_choose_keymap(struct preferences *preferences, const struct keymap *keymap);
/* Whether choosing it would change nothing. */
bool preferences_have_keymap(const struct preferences *preferences, const struct keymap *keymap);

/* Makes the same changes to `stored` as have led from `kept` to `chosen`. */
void preferences_carry_over(const struct preferences *preferences, struct settings *stored);

#endif
