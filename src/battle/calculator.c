/* calculator.c - one hit, set up by hand, as a damage calculator asks for it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/calculator.h"

#include "battle/battle.h"
#include "battle/odds.h"
#include "battle/turn/switching.h"
#include "battle/turn/weather.h"

struct battle calculator_battle(const struct calculation *calculation) {
    struct battle battle = {.kind = BATTLE_KIND_TRAINER, .turn_limit = BATTLE_TURN_LIMIT};
    struct battler pair[SIDE_COUNT];
    battler_pair(&battle, NULL, pair);
    for (int side = 0; side < SIDE_COUNT; side++) {
        battle.teams[side].party[0] = calculation->creatures[side];
        battle.teams[side].count = 1;
        switch_lead(&pair[side], 0);
    }
    weather_begin(pair, calculation->weather, 0);
    for (int shield = 0; shield < SHIELD_COUNT; shield++)
        battle.teams[SIDE_FOE].shields[shield] = calculation->shields[shield] ? SHIELD_TURNS : 0;

    bool special = strike_of(&battle, SIDE_PLAYER, calculation->move).special;
    pair[SIDE_PLAYER].fighter->stages[special ? STAT_SP_ATTACK : STAT_ATTACK] =
        (int8_t)calculation->stages[SIDE_PLAYER];
    pair[SIDE_FOE].fighter->stages[special ? STAT_SP_DEFENSE : STAT_DEFENSE] =
        (int8_t)calculation->stages[SIDE_FOE];
    return battle;
}

void calculator_rolls(const struct calculation *calculation, int rolls[ROLL_COUNT]) {
    struct battle battle = calculator_battle(calculation);
    struct strike strike = strike_of(&battle, SIDE_PLAYER, calculation->move);
    strike_take_variant(&strike, strike_variant_count(&strike) / 2);
    strike_begin_hit(&strike, 0);
    bool has_damage = strike_is_fixed(&strike) ? !strike_obstacle(&strike) : strike.power > 0;
    bool lands = has_damage && strike_effectiveness(&strike) > 0 && !strike_is_absorbed(&strike);
    bool critical = calculation->critical && odds_critical_one_in(&strike) > 0;
    for (int roll = 0; roll < ROLL_COUNT; roll++)
        rolls[roll] = lands ? strike_hit_damage(&strike, critical, ROLL_LOWEST + roll) : 0;
}
