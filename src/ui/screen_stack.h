/* screen_stack.h - the screens that are open, one over another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREEN_STACK_H
#define POKEROGUEC_UI_SCREEN_STACK_H
#include "ui/screen.h"
#include "ui/widgets/list.h"

enum { SCREEN_STACK_MAX = 12 };

/* A screen that is open. */
struct layer {
    const struct screen *screen;
    struct scroll scroll;
    void *state;
};

/* The first follows the game's phase, or is the title menu. All zeros is an empty stack. */
struct screen_stack {
    struct layer layers[SCREEN_STACK_MAX];
    int count;
};

/* On a full stack it takes the place of the top one. */
void screen_stack_push(struct screen_stack *stack, const struct screen *screen);
/* Closes all but the lowest `count`. */
void screen_stack_cut(struct screen_stack *stack, int count);
/* Closes all, and keeps the first place empty until it is replaced, so that others can open over
 * it. */
void screen_stack_vacate(struct screen_stack *stack);
bool screen_stack_is_vacant(const struct screen_stack *stack);
/* Those over it stay open. */
void screen_stack_replace_first(struct screen_stack *stack, const struct screen *screen);

#endif
