/* bit_set.h - sets of up to twelve things, a bit for each. */
#ifndef POKEROGUEC_BATTLE_BIT_SET_H
#define POKEROGUEC_BATTLE_BIT_SET_H
#include "base/rng.h"

enum { BIT_SET_SIZE = 12 };

/* A random member of a set that is not empty. It works on four bits at a time, with no branch,
 * since random choices would mispredict any. */
static inline int bit_set_draw(int set, struct rng *rng) {
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    /* The members of each set of four, one in each hexadecimal digit. */
    static const uint16_t members[16] = {0, 0x0,  0x1,  0x10,  0x2,  0x20,  0x21,  0x210,
                                         3, 0x30, 0x31, 0x310, 0x32, 0x320, 0x321, 0x3210};
    uint64_t list = 0;
    int count = 0;
    for (int first = 0; first < BIT_SET_SIZE; first += 4) {
        int four = set >> first & 15;
        uint64_t digits = members[four] + 0x1111u * (unsigned)first;
        list |= (digits & ((1u << 4 * sizes[four]) - 1)) << 4 * count;
        count += sizes[four];
    }
    return (int)(list >> 4 * rng_below(rng, count) & 15);
}

#endif
