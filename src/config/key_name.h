/* key_name.h - keys as the config spells them and as hints show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_KEY_NAME_H
#define POKEROGUEC_CONFIG_KEY_NAME_H
#include "base/diag.h"
#include "config/key.h"

enum { KEY_LABEL_BYTES = 48 };

/* For people, translated: "Escape", "Ctrl-Q", "k". */
void key_label(int32_t key, char out[KEY_LABEL_BYTES]);
/* For the config: "escape", "ctrl-q", "k". */
void key_spelling(int32_t key, char out[KEY_LABEL_BYTES]);
/* PRESS_NONE, after an error on that line, unless `text` names a key that can be bound. */
int32_t key_parse(const char *text, int line, struct diag *diag);

#endif
