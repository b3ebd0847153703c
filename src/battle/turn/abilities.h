/* abilities.h - the abilities that act, as opposed to those that only block or scale. */
#ifndef POKEROGUEC_BATTLE_TURN_ABILITIES_H
#define POKEROGUEC_BATTLE_TURN_ABILITIES_H
#include "battle/turn/battler.h"

void ability_on_entry(struct battler *self);
/* Answers a hit on the creature itself by a contact move. */
void ability_on_contact(struct battler *self);
/* Answers any hit on the creature itself. */
void ability_on_hit(struct battler *self, int type);
/* Answers a move that strike_is_absorbed stops. */
void ability_on_absorbing(struct battler *self);
void ability_on_upkeep(struct battler *self);

static inline bool ability_acts_in_upkeep(int ability) {
    return ability == ABILITY_SPEED_BOOST || ability == ABILITY_SHED_SKIN ||
           ability == ABILITY_RAIN_DISH || ability == ABILITY_TRUANT;
}

/* Replaces its ability, which at once cures what it would have blocked. */
void ability_gain(struct battler *self, int ability);

/* For `turns` ends of turns, or with 0 for good. */
void weather_begin(struct battler *self, int weather, int turns);

#endif
