/* bit_set.h - sets of up to twelve things, a bit for each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_BIT_SET_H
#define POKEROGUEC_BATTLE_BIT_SET_H
#include "base/rng.h"

enum { BIT_SET_HALF = 6 };

/* A random member of a set that is not empty. It has no branch, since random choices would
 * mispredict any. */
static inline int bit_set_draw(int set, struct rng *rng) {
    /* For each set of six, in hexadecimal digits: its members, and last how many they are. */
    static const uint32_t lists[1 << BIT_SET_HALF] = {
        0x0,    0x1,     0x11,    0x102,    0x21,    0x202,    0x212,    0x2103,
        0x31,   0x302,   0x312,   0x3103,   0x322,   0x3203,   0x3213,   0x32104,
        0x41,   0x402,   0x412,   0x4103,   0x422,   0x4203,   0x4213,   0x42104,
        0x432,  0x4303,  0x4313,  0x43104,  0x4323,  0x43204,  0x43214,  0x432105,
        0x51,   0x502,   0x512,   0x5103,   0x522,   0x5203,   0x5213,   0x52104,
        0x532,  0x5303,  0x5313,  0x53104,  0x5323,  0x53204,  0x53214,  0x532105,
        0x542,  0x5403,  0x5413,  0x54104,  0x5423,  0x54204,  0x54214,  0x542105,
        0x5433, 0x54304, 0x54314, 0x543105, 0x54324, 0x543205, 0x543215, 0x5432106};
    uint32_t low = lists[set & ((1 << BIT_SET_HALF) - 1)];
    uint32_t high = lists[set >> BIT_SET_HALF];
    uint64_t list = low >> 4 | (uint64_t)((high >> 4) + 0x111111u * BIT_SET_HALF) << 4 * (low & 15);
    return (int)(list >> 4 * rng_below(rng, (int)((low & 15) + (high & 15))) & 15);
}

#endif
