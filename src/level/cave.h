/* cave.h - a generated level: winding passages with a trainer, creatures and finds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_CAVE_H
#define POKEROGUEC_LEVEL_CAVE_H
#include "base/rng.h"
#include "level/level.h"

/* To be freed. Every open cell can be walked to. */
struct level *cave_generate(struct rng *rng);

#endif
