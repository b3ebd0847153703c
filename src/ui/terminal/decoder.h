/* decoder.h - keys from the bytes that a terminal sends. It does no I/O and reads no clock. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_TERMINAL_DECODER_H
#define POKEROGUEC_UI_TERMINAL_DECODER_H
#include "ui/terminal/mouse.h"
#include "ui/terminal/sequences.h"

#include <stdbool.h>
#include <wchar.h>

enum decoder_state {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_SEQUENCE,      /* after ESC [ or ESC O */
    DECODER_STRING,        /* a terminal's answer (OSC, DCS, APC or PM), or else typed keys */
    DECODER_STRING_ESCAPE, /* after what may start its terminator */
    DECODER_MOUSE,         /* the three raw bytes of an X10 mouse report */
    DECODER_PASTE,
};

enum { DECODER_HELD_MAX = 1024, DECODER_FEED_MAX = 512 };

/* Start from all zeros. Characters are taken to be in the locale's encoding. */
struct decoder {
    const struct key_sequence *described; /* this terminal's own keys, or NULL */
    bool wants_mouse;                     /* without this, a report is dropped */
    enum decoder_state state;
    /* The start of the sequence so far; one that fills this was not typed. */
    char text[DECODER_HELD_MAX + 1];
    int length;
    int progress; /* bytes seen of a mouse report, or of the mark that ends a paste */
    mbstate_t character;
};

/* These mark what is no key: a character of a paste, and what mouse_pack has made. */
enum { DECODER_PASTED = 1 << 24, DECODER_CLICKED = 1 << 25 };

/* Room for the keys of DECODER_FEED_MAX bytes, and of those held back before them. */
struct decoded {
    int count;
    int32_t keys[DECODER_HELD_MAX + DECODER_FEED_MAX];
};

/* Appends the keys that the byte settles. */
void decoder_feed(struct decoder *decoder, uint8_t byte, struct decoded *out);
/* How long to wait before decoder_give_up, or -1 if nothing is unfinished. */
int decoder_patience_ms(const struct decoder *decoder, int escape_delay_ms);
/* How many bytes are held that may yet prove to be typed keys; more of them buy no more time. */
int decoder_held_count(const struct decoder *decoder);
/* No more is coming: a lone ESC was the Escape key, a string with no terminator was typed, and half
 * a sequence is nothing. */
void decoder_give_up(struct decoder *decoder, struct decoded *out);

#endif
