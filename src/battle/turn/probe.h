/* probe.h - watching one side's move through a turn that is played only to see what comes of it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_PROBE_H
#define POKEROGUEC_BATTLE_TURN_PROBE_H
#include "battle/dice.h"
#include "battle/obstacles.h"

/* How the watched side's hits fall. */
enum luck {
    LUCK_ANY,
    LUCK_LOWEST,  /* variant and roll, and no critical hit */
    LUCK_HIGHEST, /* likewise */
    LUCK_CRITICAL /* where it can be, and else as the highest */
};

enum probe_state {
    PROBE_WAITING, /* for the side's next turn to move */
    PROBE_WATCHING,
    PROBE_PUT_OFF, /* until the foreseen hit lands */
    PROBE_DONE
};

struct move_result {
    enum probe_state state;
    bool worked;
    bool knocked_out;
    int damage;             /* not capped by the foe's HP */
    enum obstacle obstacle; /* the first that it met; it may have worked in part all the same */
    int ability;            /* of OBSTACLE_ABILITY */
};

struct probe {
    int side;
    enum luck luck;
    struct move_result result;
    struct dice dice; /* in place of the battle's random numbers */
};

#endif
