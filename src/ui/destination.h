/* destination.h - where the player last set out for, until they get there. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_DESTINATION_H
#define POKEROGUEC_UI_DESTINATION_H
#include "base/grid.h"
#include "world/terrain.h"

struct destination {
    enum {
        DESTINATION_NONE,
        DESTINATION_MAP,
        DESTINATION_CELL,
        DESTINATION_BUILDING,
        DESTINATION_ACTOR
    } kind;
    struct point map, cell;
    enum terrain building;
    /* A trainer of the map keeps its index; anyone else is known by the kind of its actor. */
    int actor, actor_kind;
    bool stops_short; /* beside the actor, so that the player chooses whether to fight */
    bool paused;      /* and the player has not stepped since */
};

/* The same inside a gym or a landmark. */
struct floor_destination {
    bool is_set;
    struct point map, cell;
    int dungeon_kind, floor;
    struct point foe; /* whom it has last stopped short of */
};

#endif
