/* action_label.h - the key in effect for an action, as the player reads it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_ACTION_LABEL_H
#define POKEROGUEC_UI_ACTION_LABEL_H
#include "config/key_name.h"
#include "config/keymap.h"

#include <stdbool.h>
#include <stddef.h>

/* False, and a word for that, if it has no key on that kind of screen. */
bool action_label(const struct keymap *keymap, enum context context, enum action action,
                  char out[KEY_LABEL_BYTES]);
/* Side by side, or that word. */
void action_label_keys(const int32_t *keys, int count, char *out, size_t size);

#endif
