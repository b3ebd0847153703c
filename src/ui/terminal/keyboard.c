/* keyboard.c - standard input as a queue of keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/terminal/keyboard.h"

#include "base/number.h"
#include "store/clock.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, LONGEST_ESCAPE_DELAY_MS = 30000 };

void keyboard_init(struct keyboard *keyboard) {
    *keyboard = (struct keyboard){.decoder.described = keyboard->described,
                                  .escape_delay_ms = ESCAPE_DELAY_MS,
                                  .give_up_ns = INT64_MAX};
    terminfo_keys(keyboard->described);
    const char *delay = getenv("ESCDELAY");
    if (delay)
        number_parse_int(delay, 0, LONGEST_ESCAPE_DELAY_MS, &keyboard->escape_delay_ms);
}

int32_t keyboard_next(struct keyboard *keyboard) {
    if (keyboard->next < keyboard->queue.count)
        return keyboard->queue.keys[keyboard->next++];
    keyboard->next = keyboard->queue.count = 0;
    return PRESS_NONE;
}

bool keyboard_read(struct keyboard *keyboard) {
    uint8_t bytes[DECODER_FEED_MAX];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length <= 0)
        return length < 0 && (errno == EINTR || errno == EAGAIN);
    keyboard->drained = length < (ssize_t)sizeof bytes;
    struct decoder *decoder = &keyboard->decoder;
    int held = decoder_held_count(decoder);
    for (ssize_t i = 0; i < length; i++)
        decoder_feed(decoder, bytes[i], &keyboard->queue);
    /* Or a key that is held down would put off for ever the keys before it. */
    if (held > 0 && decoder_held_count(decoder) == held + length)
        return true;
    int patience_ms = decoder_patience_ms(decoder, keyboard->escape_delay_ms);
    keyboard->give_up_ns = patience_ms < 0 ? INT64_MAX : clock_now_ns() + patience_ms * NS_PER_MS;
    return true;
}

void keyboard_give_up(struct keyboard *keyboard) {
    decoder_give_up(&keyboard->decoder, &keyboard->queue);
    keyboard->give_up_ns = INT64_MAX;
}
