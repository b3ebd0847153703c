/* switching.h - creatures leaving and entering the field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_SWITCHING_H
#define POKEROGUEC_BATTLE_TURN_SWITCHING_H
#include "battle/turn/battler.h"

/* Takes the active creature off, if it has not fainted, and puts `member` on the field. Its
 * ability does not act yet, because two may come in at once. */
void switch_place(struct battler *self, int member);
/* The same for the first creature of a battle. */
void switch_lead(struct battler *self, int member);
/* Lets spikes and the ability of a creature just placed take effect. */
void switch_arrive(struct battler *self);

void notice_new_faints(struct battler *self);

/* Declares whoever has no HP fainted, and gives the verdict if a side is beaten. Returns whether
 * the battle goes on. */
static inline bool notice_faints(struct battler *self) {
    if (!is_standing(self) || !is_standing(self->foe))
        notice_new_faints(self);
    return self->battle->verdict == VERDICT_NONE;
}

#endif
