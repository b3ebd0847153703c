/* physique.h - what the dex's figures suggest about how a species looks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PICTURE_PHYSIQUE_H
#define POKEROGUEC_PICTURE_PHYSIQUE_H
#include <stdbool.h>

enum stature { STATURE_SMALL, STATURE_MIDDLE, STATURE_GROWN };
enum art_pose { POSE_USUAL, POSE_HURT, POSE_ASLEEP, POSE_FAINTED };

struct physique {
    int family; /* its first species */
    enum stature stature;
    bool sturdy; /* and not nimble; the same for the whole family */
    bool young;  /* for what has only two forms */
    bool mighty;
};

struct physique physique_of(int species);

#endif
