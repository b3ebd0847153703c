/* read_keys.h - the `keys` group of the config. */
#ifndef POKEROGUEC_CONFIG_READ_KEYS_H
#define POKEROGUEC_CONFIG_READ_KEYS_H
#include "config/keymap.h"
#include "syntax/value.h"

/* Changes a keymap that holds the defaults. `group` may be NULL. */
void read_keys(const config_setting_t *group, struct keymap *keymap, struct diag *diag);

#endif
