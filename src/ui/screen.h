/* screen.h - what a screen is made of. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREEN_H
#define POKEROGUEC_UI_SCREEN_H
#include "config/action.h"
#include "ui/layout.h"
#include "ui/terminal/mouse.h"
#include <stdbool.h>
#include <stddef.h>

struct ui;

/* A screen draws from the state, within the areas of `ui->layout`, and answers actions. Help and
 * quitting are handled for it. Only `draw` and `act` are required. */
struct screen {
    enum context context;
    /* On the road of an adventure, the party, the log and the like get what this leaves. */
    enum room room;
    /* It draws over its own last picture, which is quicker than starting from a clear one. */
    bool overdraws;
    /* `type` gets even a combination that is not bound, and the key that redraws. */
    bool takes_any_key;
    /* Of what it keeps while it is open, which starts as zeros. */
    size_t state_size;
    void (*open)(struct ui *ui);
    void (*draw)(struct ui *ui);
    void (*act)(struct ui *ui, enum action action);
    /* Sees each key before the keymap, and returns whether it has used it. A click is
     * PRESS_MOUSE. */
    bool (*type)(struct ui *ui, int32_t key);
    /* The same for a screen with a text field, which also gets what is pasted. There Enter confirms
     * and Escape goes back, whatever is bound. */
    bool (*edit)(struct ui *ui, int32_t key);
    /* For a screen that takes a paste of many lines: gets PRESS_PASTE, and then each character. */
    void (*paste)(struct ui *ui, int32_t character);
    /* Sees a click before the hotspots do, and returns whether it has used it: for a map. */
    bool (*click)(struct ui *ui, struct mouse mouse);
    /* `tick` is called that often, for as long as the interval is above 0. */
    int64_t (*interval_ns)(const struct ui *ui);
    void (*tick)(struct ui *ui);
    /* Another screen has opened over it. */
    void (*cover)(void *state);
    /* Releases what the state owns; the state itself is freed after. */
    void (*close)(void *state);
};

#endif
