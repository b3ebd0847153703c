/* decoder.h - keys from the bytes that a terminal sends. It does no I/O and reads no clock. */
#ifndef POKEROGUEC_UI_TERMINAL_DECODER_H
#define POKEROGUEC_UI_TERMINAL_DECODER_H
#include "ui/terminal/sequences.h"

#include <stdbool.h>
#include <wchar.h>

enum decoder_state {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_SEQUENCE,      /* after ESC [ or ESC O */
    DECODER_STRING,        /* a terminal's answer: OSC, DCS, APC or PM */
    DECODER_STRING_ESCAPE, /* after what may start its terminator */
    DECODER_MOUSE,         /* the three raw bytes of an X10 mouse report */
    DECODER_PASTE,
};

enum { DECODER_SEQUENCE_MAX = 16, DECODER_KEYS_MAX = 2 };

/* Start from all zeros. Characters are taken to be in the locale's encoding. */
struct decoder {
    const struct key_sequence *described; /* this terminal's own keys, or NULL */
    enum decoder_state state;
    /* The start of the sequence so far; one that fills this is too long to be a key. */
    char text[DECODER_SEQUENCE_MAX + 1];
    int length;
    int progress; /* bytes seen of a mouse report, or of the mark that ends a paste */
    mbstate_t character;
};

struct decoded {
    int count;
    int32_t keys[DECODER_KEYS_MAX];
};

struct decoded decoder_feed(struct decoder *decoder, uint8_t byte);
/* How long a silence calls for decoder_give_up, or -1 if nothing is unfinished. */
int decoder_patience_ms(const struct decoder *decoder, int escape_delay_ms);
/* No more is coming: a lone ESC was the Escape key, and half a sequence is nothing. */
struct decoded decoder_give_up(struct decoder *decoder);

#endif
