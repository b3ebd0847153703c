/* input_source.c - who is playing, and what their last key may still be doing. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/input_source.h"

#include "store/clock.h"

/* A keyboard waits up to two thirds of a second before a held key starts to repeat. */
enum { FIRST_REPEAT_MS = 700, NEXT_REPEAT_MS = 250 };

void input_source_hold(struct input_source *input, int32_t key) {
    input->held_key = key;
    input->held_until_ns = clock_now_ns() + FIRST_REPEAT_MS * NS_PER_MS;
}

bool input_source_is_repeat(struct input_source *input, int32_t key) {
    if (key != input->held_key || input->arrived_ns >= input->held_until_ns) {
        input->held_key = PRESS_NONE;
        return false;
    }
    /* The first repeats may have been waiting, so they do not shorten the wait for more. */
    int64_t until = clock_now_ns() + NEXT_REPEAT_MS * NS_PER_MS;
    if (until > input->held_until_ns)
        input->held_until_ns = until;
    return true;
}
