/* rng.c - random numbers that are the same on every compiler and CPU. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/rng.h"

struct rng rng_stream(uint64_t seed, enum rng_stream stream, int x, int y) {
    struct rng rng = {seed};
    rng.state = rng_next(&rng) ^ (uint64_t)stream;
    rng.state = rng_next(&rng) ^ ((uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    rng.state = rng_next(&rng);
    return rng;
}
