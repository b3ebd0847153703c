/* race.h - a battle boiled down to creatures that race each other to a knockout. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_SEARCH_RACE_H
#define POKEROGUEC_BATTLE_SEARCH_RACE_H
#include "battle/search/matchups.h"

struct racer {
    int hp; /* of FULL_HP */
    int speed;
    int delay;             /* before its first hit, in parts of a turn */
    int damage[PARTY_MAX]; /* in a turn, to each racer of the other side */
};

/* The creatures of one side that have HP. */
struct lineup {
    int count;
    int active; /* -1 if it has fainted */
    uint8_t members[PARTY_MAX];
    struct racer racers[PARTY_MAX];
};

/* The side that is asked about comes first. */
enum { OWN, FOE };

/* With the HP, statuses and stages that `battle` has now. */
void race_line_up(struct lineup lineups[SIDE_COUNT], const struct battle *battle, int side,
                  const struct matchups *matchups);

/* The HP that the winner has left; negative if that is the foe. */
int race_run(const struct lineup lineups[SIDE_COUNT], int own, int foe);

#endif
