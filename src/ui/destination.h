/* destination.h - where the player last set out for, until they get there. */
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
    int actor; /* which holds only until the next battle or gate */
};

#endif
