/* instinct.c - how good an order looks at a glance, with no looking ahead. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/instinct.h"

#include "base/arith.h"
#include "battle/forecast.h"
#include "battle/turn/ailments.h"

enum { KNOCKOUT = 100, WORTH_LITTLE = 3 };

/* For the turns or the HP that the move costs. */
static int percent_kept(const struct battle *battle, int side, const struct move *move) {
    switch (move->effect) {
    case EFFECT_SOLAR_BEAM:
        return battle_weather(battle) == WEATHER_SUN ? 100 : 50;
    case EFFECT_WIND_UP:
    case EFFECT_SKULL_BASH:
    case EFFECT_FUTURE:
        return 50;
    case EFFECT_FOCUS_PUNCH:
        return 25;
    case EFFECT_HIDE:
    case EFFECT_RECHARGE:
        return 75;
    case EFFECT_RECOIL:
    case EFFECT_RAMPAGE:
        return 90;
    case EFFECT_EXPLODE:
        return team_reserves(&battle->teams[side])
                   ? 100 - creature_hp_percent(battle_active(battle, side))
                   : 0;
    default:
        return 100;
    }
}

int instinct_damage(const struct battle *battle, int side, int move) {
    int damage = forecast_mean_damage(battle, side, move);
    return damage * percent_kept(battle, side, &move_table[move]) / 100;
}

static int rate_attack(const struct battle *battle, int side, int move) {
    const struct move *row = &move_table[move];
    int damage = forecast_mean_damage(battle, side, move);
    if (damage == 0)
        return 0;
    int hp = int_max(1, battle_active(battle, other_side(side))->hp);
    int ceiling = row->accuracy ? row->accuracy : KNOCKOUT;
    int worth = int_min(KNOCKOUT * int_min(damage, hp) / hp, ceiling);
    if (damage >= hp && row->priority > 0)
        worth += 10;
    return int_max(1, worth * percent_kept(battle, side, row) / 100);
}

static int rate_ailment(const struct battle *battle, int side, int move) {
    static const uint8_t worths[AILMENT_ONE_OF_THREE + 1] = {
        [AILMENT_SLEEP] = 55,  [AILMENT_PARALYSIS] = 28, [AILMENT_BURN] = 30,
        [AILMENT_POISON] = 22, [AILMENT_TOXIC] = 30,     [AILMENT_CONFUSION] = 22};
    const struct move *row = &move_table[move];
    const struct team *foes = &battle->teams[other_side(side)];
    if (ailment_is_blocked(battle, other_side(side), row->ailment) || foes->fighter.decoy_hp ||
        foes->shields[SHIELD_SAFEGUARD] ||
        (row->traits & TRAIT_OBEYS_TYPES &&
         !type_effectiveness(battle->inverse, row->type, foes->fighter.types)))
        return 0;
    return worths[row->ailment] * row->accuracy / 100;
}

/* Worth less with each stage already gained. */
static int rate_stages(const struct battle *battle, int side, const struct move *move) {
    bool own = move->traits & TRAIT_CHANGES_USER;
    const struct fighter *target = battle_fighter(battle, own ? side : other_side(side));
    int worth = 0;
    for (int stat = 0; stat < STAGED_STAT_COUNT; stat++)
        if (move->stats >> stat & 1)
            worth += int_max(0, 2 - target->stages[stat] * int_sign(move->stages));
    return worth * (own ? 5 : 3) * creature_hp_percent(battle_active(battle, side)) / 100;
}

static int rate_move(const struct battle *battle, int side, int move) {
    const struct move *row = &move_table[move];
    const struct fighter *foe = battle_fighter(battle, other_side(side));
    if (move_is_damaging(move))
        return rate_attack(battle, side, move);
    if (row->ailment)
        return rate_ailment(battle, side, move);
    switch (row->effect) {
    case EFFECT_CHANGE:
    case EFFECT_MINIMIZE:
    case EFFECT_DEFENSE_CURL:
        return rate_stages(battle, side, row);
    case EFFECT_HEAL:
    case EFFECT_SUN_HEAL:
    case EFFECT_REST:
        return creature_hp_percent(battle_active(battle, side)) < 40 ? 40 : 0;
    case EFFECT_LEECH_SEED:
        return foe->marks & MARK_SEEDED || fighter_has_type(foe, TYPE_GRASS) ? 0 : 25;
    case EFFECT_TRANSFORM:
    case EFFECT_METRONOME:
    case EFFECT_NATURE_POWER:
        return 15;
    case EFFECT_SPLASH:
    case EFFECT_MEMENTO:
    case EFFECT_LEFT_OUT:
        return 0;
    default:
        return WORTH_LITTLE;
    }
}

/* By types and raw strength alone, so that it needs none of the foe's moves. */
static int rate_newcomer(const struct battle *battle, int side, int member) {
    const struct creature *creature = &battle->teams[side].party[member];
    const struct fighter *foe = battle_fighter(battle, other_side(side));
    const uint8_t *types = species_table[creature->species].types;
    int offense = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const struct move *move = &move_table[creature->moves[slot]];
        int attack = creature->stats[type_is_special(move->type) ? STAT_SP_ATTACK : STAT_ATTACK];
        int bonus = species_has_type(creature->species, move->type) ? 3 : 2;
        int force = move->power * attack * bonus *
                    type_effectiveness(battle->inverse, move->type, foe->types);
        if (creature->pp[slot] > 0 && move->effect != EFFECT_EXPLODE)
            offense = int_max(offense, force / 256);
    }
    int threat = type_effectiveness(battle->inverse, foe->types[0], types);
    if (foe->types[1] != TYPE_NONE)
        threat = int_max(threat, type_effectiveness(battle->inverse, foe->types[1], types));
    return (offense + 1) * creature->hp / (threat + EFFECTIVENESS_NORMAL) + 1;
}

int instinct_rate(const struct battle *battle, int side, struct order order) {
    if (order.kind == ORDER_SWITCH)
        return rate_newcomer(battle, side, order.member);
    if (order.kind == ORDER_MOVE)
        return rate_move(battle, side, battle_fighter(battle, side)->moves[order.slot]);
    return WORTH_LITTLE;
}
