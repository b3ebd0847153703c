/* sequences.h - which key an escape sequence stands for. */
#ifndef POKEROGUEC_UI_TERMINAL_SEQUENCES_H
#define POKEROGUEC_UI_TERMINAL_SEQUENCES_H
#include "config/key.h"

/* A table of these ends with a NULL text. */
struct key_sequence {
    const char *text;
    int32_t key;
};

/* PRESS_NONE if `text` is no key. The sequences of the common terminals come before `described`
 * (which may be NULL), as TERM is often not quite right and terminfo muddles the keypad. */
int32_t sequences_find(const char *text, const struct key_sequence *described);

#endif
