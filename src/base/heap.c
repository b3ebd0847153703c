/* heap.c - a priority queue of numbers, the smallest first, in the caller's array. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/heap.h"

void heap_push(struct heap *heap, uint32_t key) {
    int slot = heap->count++;
    for (; slot > 0 && heap->keys[(slot - 1) / 2] > key; slot = (slot - 1) / 2)
        heap->keys[slot] = heap->keys[(slot - 1) / 2];
    heap->keys[slot] = key;
}

uint32_t heap_pop(struct heap *heap) {
    uint32_t smallest = heap->keys[0];
    uint32_t last = heap->keys[--heap->count];
    int slot = 0;
    for (int child = 1; child < heap->count; child = 2 * slot + 1) {
        child += child + 1 < heap->count && heap->keys[child + 1] < heap->keys[child];
        if (heap->keys[child] >= last)
            break;
        heap->keys[slot] = heap->keys[child];
        slot = child;
    }
    heap->keys[slot] = last;
    return smallest;
}
