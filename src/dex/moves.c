/* moves.c - the table of moves. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/moves.h"

const struct move move_table[MOVE_COUNT] = {
    [MOVE_NONE] = {.type = TYPE_NONE},
#define MOVE(id, type_id, base_power, percent, uses, rank, aim_id, effect_id, ...)                 \
    [MOVE_##id] = {.type = TYPE_##type_id,                                                         \
                   .power = (base_power),                                                          \
                   .accuracy = (percent),                                                          \
                   .pp = (uses),                                                                   \
                   .priority = (rank),                                                             \
                   .aim = AIM_##aim_id,                                                            \
                   .effect = EFFECT_##effect_id,                                                   \
                   __VA_ARGS__},
#include "data/dex/moves.def"
#undef MOVE
};
