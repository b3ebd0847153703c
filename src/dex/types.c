/* types.c - the seventeen types and how they meet. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/types.h"

const uint8_t type_chart[TYPE_COUNT + 1][TYPE_COUNT + 1] = {
#define TYPE(id, ...) [TYPE_##id] = {__VA_ARGS__, 2},
#include "data/dex/types.def"
#undef TYPE
    [TYPE_NONE] = {2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2},
};
