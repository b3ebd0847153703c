/* motion.h - the ways in which a trainer or an enemy picks its next step. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_WORLD_MOTION_H
#define POKEROGUEC_WORLD_MOTION_H

/* Saves hold these numbers. */
enum motion {
    MOTION_BOUNCE,    /* straight on, and back from an obstacle */
    MOTION_CHASE,     /* by the cheapest path to the player; wanders while there is none */
    MOTION_PATROL,    /* straight on, and right at an obstacle */
    MOTION_WANDER,    /* turns at random, even in the open */
    MOTION_STILL,     /* not at all */
    MOTION_EXPLORE,   /* straight on, and at random from an obstacle */
    MOTION_KEEP_TURF, /* the same, within the terrain that it stands on */
    MOTION_GIVE_WAY,  /* ambles, keeping clear of the player */
    MOTION_GRAZE,     /* ambles within its terrain, and never steps at the player */
};
enum { MOTION_COUNT = MOTION_GRAZE + 1 };

#endif
