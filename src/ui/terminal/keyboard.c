/* keyboard.c - standard input as a queue of keys. */
#include "ui/terminal/keyboard.h"

#include "base/number.h"
#include "store/clock.h"
#include "ui/terminal/curses.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, LONGEST_ESCAPE_DELAY_MS = 30000 };

void keyboard_init(struct keyboard *keyboard) {
    *keyboard = (struct keyboard){.decoder.described = keyboard->described,
                                  .escape_delay_ms = ESCAPE_DELAY_MS,
                                  .backspace_is_ctrl_h = erasechar() == '\b',
                                  .give_up_ns = INT64_MAX};
    terminfo_keys(keyboard->described);
    const char *delay = getenv("ESCDELAY");
    if (delay)
        number_parse_int(delay, 0, LONGEST_ESCAPE_DELAY_MS, &keyboard->escape_delay_ms);
}

int32_t keyboard_next(struct keyboard *keyboard) {
    if (keyboard->next == keyboard->count) {
        keyboard->next = keyboard->count = 0;
        return PRESS_NONE;
    }
    int32_t key = keyboard->keys[keyboard->next++];
    return key == '\b' && keyboard->backspace_is_ctrl_h ? PRESS_BACKSPACE : key;
}

static void enqueue(struct keyboard *keyboard, struct decoded decoded) {
    for (int i = 0; i < decoded.count; i++)
        keyboard->keys[keyboard->count++] = decoded.keys[i];
}

bool keyboard_read(struct keyboard *keyboard) {
    uint8_t bytes[KEYBOARD_READ_BYTES];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length <= 0)
        return length < 0 && (errno == EINTR || errno == EAGAIN);
    keyboard->drained = length < (ssize_t)sizeof bytes;
    for (ssize_t i = 0; i < length; i++)
        enqueue(keyboard, decoder_feed(&keyboard->decoder, bytes[i]));
    int patience_ms = decoder_patience_ms(&keyboard->decoder, keyboard->escape_delay_ms);
    keyboard->give_up_ns = patience_ms < 0 ? INT64_MAX : clock_now_ns() + patience_ms * NS_PER_MS;
    return true;
}

void keyboard_give_up(struct keyboard *keyboard) {
    enqueue(keyboard, decoder_give_up(&keyboard->decoder));
    keyboard->give_up_ns = INT64_MAX;
}
