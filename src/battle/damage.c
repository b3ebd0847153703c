/* damage.c - the damage formula. Every division rounds down, so the order of the steps matters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "battle/perks.h"
#include "battle/strike.h"

enum { CONFUSION_POWER = 40 };

/* In halves. Foresight takes away a Ghost's immunities. */
static int halves_against(const struct strike *strike, const struct fighter *foe, int type) {
    int halves = type_halves(strike->battle->inverse, strike->type, type);
    return foe->marks & MARK_IDENTIFIED && type == TYPE_GHOST && halves == 0 ? 2 : halves;
}

int strike_effectiveness(const struct strike *strike) {
    const struct fighter *foe = battle_fighter(strike->battle, other_side(strike->side));
    return halves_against(strike, foe, foe->types[0]) * halves_against(strike, foe, foe->types[1]);
}

bool strike_is_absorbed(const struct strike *strike) {
    return perks_find(strike->battle, other_side(strike->side), POINT_ABSORBS, strike);
}

static int attack_of(const struct strike *strike, int target, bool critical) {
    const struct battle *battle = strike->battle;
    const struct fighter *user = battle_fighter(battle, strike->side);
    int stat = strike->special ? STAT_SP_ATTACK : STAT_ATTACK;
    int attack = perks_scale(battle, strike->side, POINT_ATTACK, strike, user->stats[stat]);
    attack = perks_scale(battle, target, POINT_FOE_ATTACK, strike, attack);
    attack = perks_scale(battle, strike->side, POINT_FINAL_ATTACK, strike, attack);
    return stat_at_stage(attack, critical ? int_max(0, user->stages[stat]) : user->stages[stat]);
}

static int defense_of(const struct strike *strike, int side, bool critical) {
    const struct fighter *foe = battle_fighter(strike->battle, side);
    int stat = strike->special ? STAT_SP_DEFENSE : STAT_DEFENSE;
    int defense = perks_scale(strike->battle, side, POINT_DEFENSE, strike, foe->stats[stat]);
    defense = perks_scale(strike->battle, side, POINT_FINAL_DEFENSE, strike, defense);
    if (strike->move->effect == EFFECT_EXPLODE)
        defense /= 2;
    int stage = critical ? int_min(0, foe->stages[stat]) : foe->stages[stat];
    return int_max(1, stat_at_stage(defense, stage));
}

static int power_of(const struct strike *strike) {
    const struct battle *battle = strike->battle;
    int marks = battle->teams[0].fighter.marks | battle->teams[1].fighter.marks;
    int power = strike->power;
    if ((marks & MARK_MUD_SPORT && strike->type == TYPE_ELECTRIC) ||
        (marks & MARK_WATER_SPORT && strike->type == TYPE_FIRE))
        power /= 2;
    return perks_scale(battle, strike->side, POINT_POWER, strike, power);
}

static int after_weather(const struct strike *strike, int damage) {
    int weather = battle_weather(strike->battle);
    if (weather == WEATHER_NONE)
        return damage;
    if (weather == WEATHER_RAIN || weather == WEATHER_SUN) {
        bool rain = weather == WEATHER_RAIN;
        if (strike->type == (rain ? TYPE_WATER : TYPE_FIRE))
            damage = damage * 15 / 10;
        if (strike->type == (rain ? TYPE_FIRE : TYPE_WATER))
            damage /= 2;
    }
    return strike->move->effect == EFFECT_SOLAR_BEAM && weather != WEATHER_SUN ? damage / 2
                                                                               : damage;
}

static int raw_damage(int level, int power, int attack, int defense) {
    return attack * power * (2 * level / 5 + 2) / defense / 50;
}

/* Nothing counts but the species and the helper's level. */
static int beat_up_damage(const struct strike *strike, const struct fighter *foe) {
    return 2 + raw_damage(strike->helper->level, strike->power,
                          creature_base_stats(strike->helper)[STAT_ATTACK],
                          species_table[foe->species].base_stats[STAT_DEFENSE]);
}

/* Up to the point where a critical hit doubles it. */
static int base_damage(const struct strike *strike, int target, bool critical, bool screened) {
    const struct creature *user = battle_active(strike->battle, strike->side);
    const struct fighter *fighter = battle_fighter(strike->battle, strike->side);
    int attack = attack_of(strike, target, critical);
    int defense = defense_of(strike, target, critical);
    int damage = raw_damage(user->level, power_of(strike), attack, defense);

    if (user->status == AILMENT_BURN && !strike->special &&
        !perks_find(strike->battle, strike->side, POINT_IGNORES_BURN, strike))
        damage /= 2;
    if (screened)
        damage /= 2;
    damage = after_weather(strike, damage);
    if (fighter->marks & MARK_FLASH_FIRE && strike->type == TYPE_FIRE)
        damage = damage * 15 / 10;
    /* Far above any HP, and low enough that what follows fits an int. */
    enum { DAMAGE_CEILING = 200000 };
    return int_clamp(damage, !strike->special, DAMAGE_CEILING) + 2;
}

/* Where a weakness and a resistance meet, the order decides the rounding. */
static int rank_of(int attack, int type) {
    bool last =
        (attack == TYPE_ICE && type == TYPE_FIRE) || (attack == TYPE_GHOST && type == TYPE_GHOST);
    return last ? TYPE_COUNT : type;
}

static int after_types(int damage, const struct strike *strike, const struct fighter *foe) {
    bool swap = rank_of(strike->type, foe->types[0]) > rank_of(strike->type, foe->types[1]);
    damage = int_max(1, damage * halves_against(strike, foe, foe->types[swap]) / 2);
    return int_max(1, damage * halves_against(strike, foe, foe->types[!swap]) / 2);
}

static int formula_damage(const struct strike *strike, bool critical) {
    int target = other_side(strike->side);
    const struct team *foes = &strike->battle->teams[target];
    if (strike->helper)
        return beat_up_damage(strike, &foes->fighter) << critical;
    bool screened = foes->shields[strike->special ? SHIELD_LIGHT_SCREEN : SHIELD_REFLECT] &&
                    !critical && strike->move->effect != EFFECT_BRICK_BREAK;
    int damage = base_damage(strike, target, critical, screened) << (critical + strike->doublings);
    if (strike->move->effect == EFFECT_SPIT_UP)
        damage *= battle_fighter(strike->battle, strike->side)->stockpile;
    if (strike->type == TYPE_NONE)
        return damage;
    bool same_type = fighter_has_type(battle_fighter(strike->battle, strike->side), strike->type);
    return after_types(damage * (same_type ? 15 : 10) / 10, strike, &foes->fighter);
}

int strike_damage(const struct strike *strike, bool critical) {
    int damage = formula_damage(strike, critical);
    damage = perks_scale(strike->battle, strike->side, POINT_DAMAGE, strike, damage);
    return perks_scale(strike->battle, other_side(strike->side), POINT_FOE_DAMAGE, strike, damage);
}

int strike_confusion_damage(const struct battle *battle, int side) {
    struct strike strike = strike_of(battle, side, MOVE_NONE);
    strike.power = CONFUSION_POWER;
    return base_damage(&strike, side, false, false);
}
