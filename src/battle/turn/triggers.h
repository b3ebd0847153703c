/* triggers.h - the perks that act, as opposed to those that only block or scale. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_TRIGGERS_H
#define POKEROGUEC_BATTLE_TURN_TRIGGERS_H
#include "battle/turn/battler.h"

/* What a perk answers. Any part may be missing. */
struct occasion {
    const struct strike *strike;
    int amount; /* the ailment at POINT_ON_AILMENT, the damage at POINT_ON_HITTING */
    bool on_decoy;
};

void trigger_each(struct battler *self, enum perk_point point, struct occasion occasion);

/* Takes the action of each perk that applies. */
static inline void trigger_on(struct battler *self, enum perk_point point,
                              struct occasion occasion) {
    if (has_perk(self, point))
        trigger_each(self, point, occasion);
}

static inline void trigger(struct battler *self, enum perk_point point) {
    trigger_on(self, point, (struct occasion){0});
}

static inline void trigger_both(struct battler *self, enum perk_point point) {
    if (!battle_has_perk(self->battle, point))
        return;
    trigger(self, point);
    trigger(self->foe, point);
}

/* Lets a perk at POINT_ABSORBS take a move up. */
void trigger_absorbing(struct battler *self, const struct perk *perk, const struct strike *strike);

/* Replaces its ability, which at once cures what it would have blocked. */
void ability_gain(struct battler *self, int ability);

#endif
