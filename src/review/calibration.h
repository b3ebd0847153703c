/* calibration.h - from the search's chance of winning to how often such a battle is won. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_REVIEW_CALIBRATION_H
#define POKEROGUEC_REVIEW_CALIBRATION_H
#include "battle/choice.h"
#include "battle/search/evaluate.h"

/* What the search leaves out: how well the foe plays, the potions in the bag, and how the foes to
 * come compare with its guesses. */
struct circumstances {
    enum skill foe_skill;
    int medicine_percent; /* of the team's full HP that they could restore, up to 100 */
    int unseen_foes;
};

/* Both run from 0 to SURE_WIN, and a higher chance never gives a lower one. */
int calibration_apply(int search_chance, struct circumstances circumstances);

#endif
