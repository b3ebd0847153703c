/* input_source.h - who is playing, and what their last key may still be doing. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_INPUT_SOURCE_H
#define POKEROGUEC_UI_INPUT_SOURCE_H
#include "config/action.h"
#include "config/key.h"
#include "ui/terminal/mouse.h"

#include <stdbool.h>

enum driver { DRIVER_PLAYER, DRIVER_BOT, DRIVER_REPLAY };

struct input_source {
    enum driver driver;
    int32_t last_key;
    int64_t arrived_ns; /* shared by keys that came together, however long each takes to answer */
    /* A screen sets this to have an action carried out next, as if its key had been pressed. */
    enum action passed_on;
    int32_t held_key; /* ignored for as long as it keeps repeating */
    int64_t held_until_ns;
    struct mouse held_click; /* ignored for as long as it would make a double click */
    int64_t click_held_until_ns;
    bool is_tentative; /* the confirmation under way is only a first click on a line */
};

/* The key, or PRESS_NONE, may be held down from the screen before, and is not meant for this one.
 */
void input_source_hold(struct input_source *input, int32_t key);
/* Whether a key that has just come is that one, repeating. Any other ends the hold. */
bool input_source_is_repeat(struct input_source *input, int32_t key);

#endif
