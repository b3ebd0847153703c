/* read_keys.h - the `keys` and `extra_keys` groups of the config. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_READ_KEYS_H
#define POKEROGUEC_CONFIG_READ_KEYS_H
#include "config/settings.h"
#include "syntax/value.h"

/* Changes a keymap that holds the defaults, and notes the line of each action that is given keys.
 * Either group may be NULL. */
void read_keys(const config_setting_t *keys, const config_setting_t *extra_keys,
               struct settings *settings, struct diag *diag);

#endif
