/* odds.c - the chances that a turn rolls against, which the forecast shows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/odds.h"

#include "base/arith.h"
#include "battle/orders.h"
#include "battle/perks.h"

static bool reaches(const struct move *move, int hideout) {
    static const uint32_t traits[] = {[HIDEOUT_SKY] = TRAIT_REACHES_SKY,
                                      [HIDEOUT_GROUND] = TRAIT_REACHES_GROUND,
                                      [HIDEOUT_WATER] = TRAIT_REACHES_WATER};
    return hideout == HIDEOUT_NONE || move->traits & traits[hideout];
}

static int staged_accuracy(int accuracy, const struct fighter *user, const struct fighter *foe) {
    static const int16_t percents[] = {33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300};
    int evasion = foe->marks & MARK_IDENTIFIED ? int_min(0, foe->stages[STAT_EVASION])
                                               : foe->stages[STAT_EVASION];
    int stage = int_clamp(user->stages[STAT_ACCURACY] - evasion, -STAGE_MAX, STAGE_MAX);
    return accuracy * percents[stage + STAGE_MAX] / 100;
}

int odds_hit_percent(const struct strike *strike) {
    const struct battle *battle = strike->battle;
    const struct move *move = strike->move;
    int foe_side = other_side(strike->side);
    const struct fighter *user = battle_fighter(battle, strike->side);
    const struct fighter *foe = battle_fighter(battle, foe_side);
    if (user->timers[TIMER_LOCK_ON])
        return 100;
    if (foe->locked_move && !reaches(move, fighter_hideout(foe)))
        return 0;
    if (move->effect == EFFECT_ONE_HIT_KO) {
        int lead =
            battle_active(battle, strike->side)->level - battle_active(battle, foe_side)->level;
        return int_clamp(move->accuracy + lead, 0, 100);
    }

    int weather = battle_weather(battle);
    bool thunder = move->effect == EFFECT_THUNDER;
    if (move->accuracy == 0 || perks_find(battle, strike->side, POINT_NEVER_MISSES, strike) ||
        (thunder && weather == WEATHER_RAIN) ||
        (move->effect == EFFECT_PURSUIT && battle->teams[foe_side].pending.kind == ORDER_SWITCH))
        return 100;
    int percent =
        staged_accuracy(thunder && weather == WEATHER_SUN ? 50 : move->accuracy, user, foe);
    percent = perks_scale(battle, strike->side, POINT_ACCURACY, strike, percent);
    return int_min(perks_scale(battle, foe_side, POINT_FOE_ACCURACY, strike, percent), 100);
}

int odds_critical_one_in(const struct strike *strike) {
    static const uint8_t odds[] = {16, 8, 4, 3, 2};
    if (perks_find(strike->battle, other_side(strike->side), POINT_BLOCKS_CRITICALS, strike) ||
        strike->move->effect == EFFECT_FUTURE || strike_is_steady(strike))
        return 0;
    bool focused = battle_fighter(strike->battle, strike->side)->marks & MARK_FOCUSED;
    bool keen = strike->move->traits & TRAIT_HIGH_CRITICAL;
    int level =
        2 * focused + keen + perks_sum(strike->battle, strike->side, POINT_CRITICAL_LEVEL, strike) +
        perks_sum(strike->battle, other_side(strike->side), POINT_FOE_CRITICAL_LEVEL, strike);
    return odds[int_min(level, COUNT_OF(odds) - 1)];
}

static inline int speed_of(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    int speed = fighter->stats[STAT_SPEED];
    if (battle_weather(battle) != WEATHER_NONE)
        speed = perks_scale(battle, side, POINT_WEATHER_SPEED, NULL, speed);
    speed = stat_at_stage(speed, fighter->stages[STAT_SPEED]);
    speed = perks_scale(battle, side, POINT_SPEED, NULL, speed);
    return speed >> 2 * (battle_active(battle, side)->status == AILMENT_PARALYSIS);
}

int odds_speed(const struct battle *battle, int side) { return speed_of(battle, side); }

OUT_OF_LINE static int raised_priority(const struct battle *battle, int side,
                                       const struct move *move, int most) {
    struct strike strike = strike_of_row(battle, side, move);
    return int_min(move->priority + perks_sum(battle, side, POINT_PRIORITY, &strike), most);
}

static inline int priority_of(const struct battle *battle, const struct order orders[], int side) {
    enum { SWITCHING = 6, PURSUING, USING_ITEM, RUNNING };
    static const uint8_t of_kind[ORDER_CONTINUE + 1] = {
        [ORDER_SWITCH] = SWITCHING, [ORDER_ITEM] = USING_ITEM, [ORDER_RUN] = RUNNING};
    const struct move *move =
        &move_table[order_move_id(battle_fighter(battle, side), orders[side])];
    if (move->effect == EFFECT_PURSUIT && orders[other_side(side)].kind == ORDER_SWITCH)
        return PURSUING;
    if (fighter_has_perk(battle_fighter(battle, side), POINT_PRIORITY) &&
        move != &move_table[MOVE_NONE])
        return raised_priority(battle, side, move, SWITCHING - 1);
    return of_kind[orders[side].kind] + move->priority;
}

int odds_first(const struct battle *battle, const struct order orders[SIDE_COUNT], bool hasty) {
    enum { ABOVE_ANY_SPEED = 1 << 18 };
    int priority = priority_of(battle, orders, SIDE_PLAYER) - priority_of(battle, orders, SIDE_FOE);
    if (hasty && battle_has_perk(battle, POINT_HASTE))
        return priority * ABOVE_ANY_SPEED +
               fighter_has_perk(battle_fighter(battle, SIDE_PLAYER), POINT_HASTE) -
               fighter_has_perk(battle_fighter(battle, SIDE_FOE), POINT_HASTE);
    return priority * ABOVE_ANY_SPEED + speed_of(battle, SIDE_PLAYER) - speed_of(battle, SIDE_FOE);
}

static int ball_tenths(const struct battle *battle, int ball, int turn) {
    const struct fighter *foe = battle_fighter(battle, SIDE_FOE);
    bool suits_net = fighter_has_type(foe, TYPE_WATER) || fighter_has_type(foe, TYPE_BUG);
    if ((ball == ITEM_NET_BALL && suits_net) ||
        (ball == ITEM_REPEAT_BALL && battle->foe_caught_before))
        return 30;
    if (ball == ITEM_NEST_BALL)
        return int_max(10, 40 - battle_active(battle, SIDE_FOE)->level);
    if (ball == ITEM_TIMER_BALL)
        return int_min(40, 10 + turn - 1);
    return item_table[ball].amount;
}

int odds_shake(const struct battle *battle, int ball, int turn) {
    const struct creature *wild = battle_active(battle, SIDE_FOE);
    int thrice_max = 3 * wild->stats[STAT_HP];
    int rate = species_table[wild->species].catch_rate * ball_tenths(battle, ball, turn) / 10;
    rate = perks_scale(battle, SIDE_PLAYER, POINT_CATCH_RATE, NULL, rate);
    rate = rate * (thrice_max - 2 * wild->hp) / thrice_max;
    if (wild->status == AILMENT_SLEEP || wild->status == AILMENT_FREEZE)
        rate *= 2;
    else if (wild->status != AILMENT_NONE)
        rate = rate * 15 / 10;
    if (rate >= 255 || ball == ITEM_MASTER_BALL)
        return SHAKE_ODDS_OUT_OF;
    return 1048560 / int_max(1, int_sqrt(int_sqrt(16711680 / int_max(1, rate))));
}

int odds_escape(const struct battle *battle) {
    const struct fighter *runner = battle_fighter(battle, SIDE_PLAYER);
    int speed = runner->stats[STAT_SPEED];
    int foe_speed = battle_fighter(battle, SIDE_FOE)->stats[STAT_SPEED];
    if (perks_find(battle, SIDE_PLAYER, POINT_ESCAPES, NULL) || speed >= foe_speed)
        return ESCAPE_ODDS_OUT_OF;
    return int_min(speed * 128 / foe_speed + 30 * battle->escape_attempts, ESCAPE_ODDS_OUT_OF);
}
