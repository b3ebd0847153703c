/* rng.h - random numbers that are the same on every compiler and CPU. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BASE_RNG_H
#define POKEROGUEC_BASE_RNG_H
#include <stdbool.h>
#include <stdint.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). Every state is valid. */
struct rng {
    uint64_t state;
};

/* What a stream is for. Append only: the numbers decide what a seed gives. */
enum rng_stream {
    RNG_TERRAIN,
    RNG_GATES,
    RNG_BUILDINGS,
    RNG_TRAINERS,
    RNG_BATTLES,
    RNG_LEVEL,
    RNG_BOT,
    RNG_REGIONS,
    RNG_SITES,
    RNG_STARTERS,
    RNG_LEGENDS,
    RNG_MARTS,
    RNG_BOSSES,
    RNG_THINGS,
    RNG_FAUNA,
    RNG_RIVAL,
    RNG_DUNGEONS,
    RNG_SHUFFLE,
    RNG_DAILY,
};

/* A stream that depends on these arguments alone, so that it is the same whenever it is made. */
struct rng rng_stream(uint64_t seed, enum rng_stream stream, int x, int y);

static inline uint64_t rng_next(struct rng *rng) {
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* 0..limit-1, for a positive limit. The bias is at most limit in 2^32. */
static inline int rng_below(struct rng *rng, int limit) {
    return (int)(((rng_next(rng) >> 32) * (uint32_t)limit) >> 32);
}

/* low..high, both included. */
static inline int rng_between(struct rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_chance(struct rng *rng, int times, int out_of) {
    return rng_below(rng, out_of) < times;
}

#endif
