/* ailments.h - statuses, confusion, attraction and stat stages, and what blocks each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_AILMENTS_H
#define POKEROGUEC_BATTLE_TURN_AILMENTS_H
#include "battle/turn/battler.h"

/* Whether a type, an ability, the weather or an ailment that it has keeps `ailment` off `side`. */
bool ailment_is_blocked(const struct battle *battle, int side, int ailment);
/* Each returns whether it took hold. Safeguard and Synchronize answer only the foe's doing. */
bool ailment_befall(struct battler *target, int ailment);
bool ailment_inflict(struct battler *target, int ailment);
bool ailment_can_attract(const struct battler *target);
bool ailment_attract(struct battler *target);
void ailment_cure_status(struct battler *self);
void ailment_cure_confusion(struct battler *self);

/* Changes each stat whose bit is in `stats`, and returns whether any did change. Mist and
 * abilities answer only the foe's doing. */
bool stages_change(struct battler *target, int stats, int stages);
bool stages_inflict(struct battler *target, int stats, int stages);

#endif
