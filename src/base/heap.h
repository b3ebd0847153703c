/* heap.h - a priority queue of numbers, the smallest first, in the caller's array. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_HEAP_H
#define POKEROGUEC_BASE_HEAP_H
#include <stdint.h>

struct heap {
    uint32_t *keys; /* with room for all that is pushed */
    int count;
};

void heap_push(struct heap *heap, uint32_t key);
/* The heap must not be empty. */
uint32_t heap_pop(struct heap *heap);

#endif
