/* strike.h - what a move amounts to as things stand. The turn and the forecast both ask here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_STRIKE_H
#define POKEROGUEC_BATTLE_STRIKE_H
#include "battle/obstacles.h"
#include "battle/state.h"

/* One use of a move by `side`. Nothing here draws a random number. */
struct strike {
    const struct battle *battle;
    const struct move *move;
    int side;
    int type;
    int power;
    int doublings;
    bool special;
    bool critical;                 /* the hit that has just been dealt */
    uint8_t effectiveness;         /* of that hit, if a perk may ask; else 0 */
    const struct creature *helper; /* who lands this hit of Beat Up */
};

struct strike strike_of_row(const struct battle *battle, int side, const struct move *row);

static inline struct strike strike_of(const struct battle *battle, int side, int move) {
    return strike_of_row(battle, side, &move_table[move]);
}

/* The blow that a confused creature deals itself, before the roll. */
int strike_confusion_damage(const struct battle *battle, int side);

/* Which condition of the move's own is not met, such as a sleeping foe for Dream Eater. */
enum obstacle strike_obstacle(const struct strike *strike);
/* In quarters, by types alone. */
int strike_effectiveness(const struct strike *strike);
/* Whether the foe's ability makes it immune. */
bool strike_is_absorbed(const struct strike *strike);

/* One of several equally likely ways in which a move can turn out, the weakest first. Most moves
 * have one. */
int strike_variant_count(const struct strike *strike);
/* Sets the power of that variant, 0 for a Present that heals, and returns its number of hits. */
int strike_take_variant(struct strike *strike, int variant);
/* Readies hit number `hit`, from 0. */
void strike_begin_hit(struct strike *strike, int hit);

/* Whether the damage is set by a rule, with no critical hit and no roll. */
static inline bool strike_is_fixed(const struct strike *strike) {
    return strike->move->traits & TRAIT_SET_DAMAGE;
}
int strike_fixed_damage(const struct strike *strike);

/* Whether it has no critical hit and no roll. */
static inline bool strike_is_steady(const struct strike *strike) {
    return strike_is_fixed(strike) || strike->move->effect == EFFECT_SPIT_UP;
}

/* Whether the foe's types keep the move from doing anything. */
static inline bool strike_meets_immunity(const struct strike *strike) {
    return strike->move->traits & (TRAIT_DAMAGING | TRAIT_OBEYS_TYPES) &&
           strike_effectiveness(strike) == 0;
}

enum { ROLL_LOWEST = 85, ROLL_HIGHEST = 100, ROLL_COUNT = ROLL_HIGHEST - ROLL_LOWEST + 1 };

/* The damage of one hit at the highest roll. */
int strike_damage(const struct strike *strike, bool critical);

static inline int damage_at_roll(int damage, int roll) {
    int rolled = damage * roll / 100;
    return rolled > 0 ? rolled : 1;
}

/* Of either kind of move. */
static inline int strike_hit_damage(const struct strike *strike, bool critical, int roll) {
    if (strike_is_fixed(strike))
        return strike_fixed_damage(strike);
    return damage_at_roll(strike_damage(strike, critical),
                          strike_is_steady(strike) ? ROLL_HIGHEST : roll);
}

#endif
