/* obstacles.h - the reasons for which a move does not work. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_OBSTACLES_H
#define POKEROGUEC_BATTLE_OBSTACLES_H

enum obstacle {
    OBSTACLE_NONE,
#define OBSTACLE(id, sentence) OBSTACLE_##id,
#include "battle/obstacles.def"
#undef OBSTACLE
    OBSTACLE_COUNT
};

#endif
