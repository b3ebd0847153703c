/* action_label.c - the key in effect for an action, as the player reads it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/action_label.h"

#include "text/translate.h"

#include <stdio.h>
#include <string.h>

bool action_label(const struct keymap *keymap, enum context context, enum action action,
                  char out[KEY_LABEL_BYTES]) {
    int32_t keys[KEYMAP_KEYS_MAX];
    bool bound = keymap_keys_on(keymap, context, action, keys) > 0;
    if (bound)
        key_label(keys[0], out);
    else
        snprintf(out, KEY_LABEL_BYTES, "%s", _("(no key)"));
    return bound;
}

void action_label_keys(const int32_t *keys, int count, char *out, size_t size) {
    snprintf(out, size, "%s", count > 0 ? "" : _("(no key)"));
    for (int i = 0; i < count; i++) {
        char label[KEY_LABEL_BYTES];
        key_label(keys[i], label);
        size_t used = strlen(out);
        snprintf(out + used, size - used, "%s%s", i > 0 ? " " : "", label);
    }
}
