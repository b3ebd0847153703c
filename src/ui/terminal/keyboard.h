/* keyboard.h - standard input as a queue of keys. */
#ifndef POKEROGUEC_UI_TERMINAL_KEYBOARD_H
#define POKEROGUEC_UI_TERMINAL_KEYBOARD_H
#include "ui/terminal/decoder.h"
#include "ui/terminal/terminfo.h"

enum { KEYBOARD_READ_BYTES = 512 };

struct keyboard {
    struct decoder decoder;
    struct key_sequence described[TERMINFO_KEYS_MAX];
    int escape_delay_ms;
    bool backspace_is_ctrl_h;
    int64_t give_up_ns; /* when an unfinished sequence is settled; INT64_MAX without one */
    /* One read, and an Escape that was held back from the one before. */
    int32_t keys[KEYBOARD_READ_BYTES + DECODER_KEYS_MAX];
    int next, count;
    bool drained; /* the last read took all that was waiting */
};

/* After curses has started. The keyboard must not be moved afterwards. */
void keyboard_init(struct keyboard *keyboard);
/* PRESS_NONE when the queue is empty. */
int32_t keyboard_next(struct keyboard *keyboard);
/* These two refill an empty queue: when there is input to read (false at its end), and when
 * `give_up_ns` has come without any. */
bool keyboard_read(struct keyboard *keyboard);
void keyboard_give_up(struct keyboard *keyboard);

#endif
