/* draws.h - a turn's random draws. All go through here, so that the forecast can count them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_DRAWS_H
#define POKEROGUEC_BATTLE_TURN_DRAWS_H
#include "battle/strike.h"
#include "battle/turn/battler.h"

static inline int draw_below(const struct battler *self, int limit) {
    return SELDOM(self->probe) ? dice_below(&self->probe->dice, limit)
                               : rng_below(&self->battle->rng, limit);
}

static inline bool draw_chance(const struct battler *self, int times, int out_of) {
    return SELDOM(self->probe) ? dice_chance(&self->probe->dice, times, out_of)
                               : rng_chance(&self->battle->rng, times, out_of);
}

static inline bool draw_one_in(const struct battler *self, int times) {
    return draw_chance(self, 1, times);
}

/* One of the bits that are set; there must be one. */
int draw_from_set(const struct battler *self, int set);
/* `damage` after a roll. */
int draw_roll(const struct battler *self, int damage);
int draw_variant(const struct battler *user, const struct strike *strike);
/* The damage of one hit, after noting and telling if it is critical. */
int draw_damage(const struct battler *user, struct strike *strike);
/* The turns for a counter that neither side gets to see. */
uint8_t draw_hidden_turns(const struct battler *self, enum hidden_counter counter, int fewest);
/* Draws each such counter afresh, among the values that it may have for all that anyone knows. */
void draw_hidden_counters_again(const struct battler *self);

/* Whichever of the pair is faster, or either if they tie. */
struct battler *faster_of(struct battler *self);

#endif
