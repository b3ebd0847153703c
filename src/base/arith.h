/* arith.h - the integer helpers that C leaves out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_ARITH_H
#define POKEROGUEC_BASE_ARITH_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int int_min(int a, int b) { return a < b ? a : b; }
static inline int int_max(int a, int b) { return a > b ? a : b; }
static inline int int_sign(int value) { return (value > 0) - (value < 0); }

/* `low` wins if the range is empty. */
static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

static inline int bit_count(unsigned long set) {
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

/* Rounded down. */
static inline int int_sqrt(int value) {
    int root = 0;
    for (int bit = value < 1 << 12 ? 1 << 5 : 1 << 15; bit > 0; bit /= 2)
        if ((long long)(root + bit) * (root + bit) <= value)
            root += bit;
    return root;
}

#endif
