/* screen_stack.c - the screens that are open, one over another. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screen_stack.h"

#include "base/memory.h"

static struct layer new_layer(const struct screen *screen) {
    void *state = screen->state_size ? memory_zeroed(1, screen->state_size) : NULL;
    return (struct layer){.screen = screen, .state = state};
}

static void release(struct layer *layer) {
    if (layer->screen->close)
        layer->screen->close(layer->state);
    free(layer->state);
    *layer = (struct layer){0};
}

void screen_stack_push(struct screen_stack *stack, const struct screen *screen) {
    screen_stack_cut(stack, SCREEN_STACK_MAX - 1);
    const struct layer *top = &stack->layers[int_max(stack->count - 1, 0)];
    if (top->screen && top->screen->cover)
        top->screen->cover(top->state);
    stack->layers[stack->count++] = new_layer(screen);
}

void screen_stack_cut(struct screen_stack *stack, int count) {
    while (stack->count > count)
        release(&stack->layers[--stack->count]);
}

static const struct screen vacancy = {0};

void screen_stack_vacate(struct screen_stack *stack) {
    screen_stack_cut(stack, 0);
    screen_stack_push(stack, &vacancy);
}

bool screen_stack_is_vacant(const struct screen_stack *stack) {
    return stack->layers[0].screen == &vacancy;
}

void screen_stack_replace_first(struct screen_stack *stack, const struct screen *screen) {
    if (stack->count > 0)
        release(&stack->layers[0]);
    stack->layers[0] = new_layer(screen);
    stack->count = int_max(stack->count, 1);
}
