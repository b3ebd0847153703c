/* draws.c - a turn's random draws. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/draws.h"

#include "battle/counters.h"
#include "battle/odds.h"

int draw_from_set(const struct battler *self, int set) {
    int members[sizeof set * 8] = {0};
    int count = 0;
    for (int bit = 0; set >> bit; bit++)
        if (set >> bit & 1)
            members[count++] = bit;
    return members[draw_below(self, count)];
}

int draw_roll(const struct battler *self, int damage) {
    if (!self->probe)
        return damage_at_roll(damage, ROLL_LOWEST + draw_below(self, ROLL_COUNT));
    int rolled[ROLL_COUNT];
    for (int roll = 0; roll < ROLL_COUNT; roll++)
        rolled[roll] = damage_at_roll(damage, ROLL_LOWEST + roll);
    return dice_among(&self->probe->dice, rolled, ROLL_COUNT);
}

static enum luck luck_of(const struct battler *user) {
    return is_probed(user) ? user->probe->luck : LUCK_ANY;
}

int draw_variant(const struct battler *user, const struct strike *strike) {
    int count = strike_variant_count(strike);
    if (count == 1 || luck_of(user) == LUCK_LOWEST)
        return 0;
    return luck_of(user) == LUCK_ANY ? draw_below(user, count) : count - 1;
}

int draw_damage(const struct battler *user, struct strike *strike) {
    if (strike_is_steady(strike))
        return strike_hit_damage(strike, false, ROLL_HIGHEST);
    int one_in = odds_critical_one_in(strike);
    enum luck luck = luck_of(user);
    strike->critical =
        one_in > 0 && (luck == LUCK_ANY ? draw_one_in(user, one_in) : luck == LUCK_CRITICAL);
    if (strike->critical)
        tell(user->foe, BATTLE_CRITICAL);
    int damage = strike_damage(strike, strike->critical);
    return luck == LUCK_ANY
               ? draw_roll(user, damage)
               : damage_at_roll(damage, luck == LUCK_LOWEST ? ROLL_LOWEST : ROLL_HIGHEST);
}

uint8_t draw_hidden_turns(const struct battler *self, enum hidden_counter counter, int fewest) {
    int choices = counter_choices(self->team, counter);
    int extra = draw_below(self, choices);
    *counter_doubt(self->team, counter) = (uint8_t)(choices - extra);
    return (uint8_t)(fewest + extra);
}

void draw_hidden_counters_again(const struct battler *self) {
    struct team *team = self->team;
    for (enum hidden_counter counter = 0; counter < HIDDEN_COUNT; counter++) {
        struct turn_range range = counter_range(team, counter);
        if (range.least < range.most)
            counter_set(team, counter,
                        range.least + draw_below(self, range.most - range.least + 1));
    }
}

struct battler *faster_of(struct battler *self) {
    int lead = odds_speed(self->battle, self->side) - odds_speed(self->battle, self->foe->side);
    return lead > 0 || (lead == 0 && draw_one_in(self, 2)) ? self : self->foe;
}
