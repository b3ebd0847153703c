/* forecast.c - the forecasts that a formula gives; forecast_move.c plays a move out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/forecast.h"

#include "battle/odds.h"
#include "battle/view.h"

int forecast_permille(int64_t part, int64_t whole) {
    if (part == 0 || part == whole)
        return part == 0 ? 0 : 1000;
    return int_clamp((int)((part * 1000 + whole / 2) / whole), 1, 999);
}

int forecast_mean_damage(const struct battle *battle, int side, int move) {
    enum { MEAN_ROLL = (ROLL_LOWEST + ROLL_HIGHEST) / 2 };
    struct strike strike = strike_of(battle, side, move);
    int effect = strike.move->effect;
    /* A hit that was taken in the last turn does not count in the next. */
    bool fails = effect == EFFECT_COUNTER || effect == EFFECT_MIRROR_COAT ||
                 effect == EFFECT_BIDE ||
                 (effect != EFFECT_FOCUS_PUNCH && strike_obstacle(&strike));
    if (fails || strike_meets_immunity(&strike) || strike_is_absorbed(&strike))
        return 0;
    int hits = strike_take_variant(&strike, strike_variant_count(&strike) / 2);
    int total = 0;
    for (int hit = 0; hit < hits; hit++) {
        strike_begin_hit(&strike, hit);
        total += int_min(strike_hit_damage(&strike, false, MEAN_ROLL), STORED_DAMAGE_MAX);
    }
    int hundredths = total * odds_hit_percent(&strike);
    return hundredths > 0 ? int_max(1, hundredths / 100) : 0;
}

int forecast_stand_in(int move) {
    return move_table[move].effect == EFFECT_NATURE_POWER ? MOVE_SWIFT : move;
}

struct order forecast_forced_order(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    struct order orders[ORDERS_MAX] = {{.kind = ORDER_NONE}};
    if (battle_prompt(battle) == BATTLE_WANTS_ORDERS &&
        (fighter->locked_move || fighter->marks & MARK_RECHARGING ||
         fighter->timers[TIMER_ENCORE] || fighter_has_chosen(fighter)))
        battle_list_orders(battle, side, orders);
    return orders[0];
}

int forecast_first_permille(const struct battle *battle, int side, struct order order) {
    struct order orders[SIDE_COUNT];
    struct order forced = forecast_forced_order(battle, other_side(side));
    orders[side] = order;
    orders[other_side(side)] = forced.kind ? forced : (struct order){.kind = ORDER_STRUGGLE};
    int halves = 0;
    for (int hasty = 0; hasty <= 1; hasty++) {
        int lead = int_sign(odds_first(battle, orders, hasty));
        halves += (1 + (side == SIDE_PLAYER ? lead : -lead)) * (hasty ? 1 : HASTY_ONE_IN - 1);
    }
    return 1000 * halves / (2 * HASTY_ONE_IN);
}

enum forecast_first forecast_first(const struct battle *battle, int side, struct order order) {
    struct battle views[VIEWS_MAX];
    int count = battle_views(battle, side, views);
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += forecast_first_permille(&views[i], side, order);
    return sum == 0 ? FIRST_IS_FOE : sum == 1000 * count ? FIRST_IS_OWN : FIRST_IS_EITHER;
}

/* A guard such as Protect, or a quick attack that cannot land, does no harm by going first. */
static bool is_quick_in_vain(const struct battle *view, int side, int move) {
    struct strike strike = strike_of(view, side, move);
    return strike.move->priority > 0 &&
           (!move_is_damaging(move) || strike_obstacle(&strike) || strike_meets_immunity(&strike) ||
            strike_is_absorbed(&strike));
}

enum forecast_upset forecast_upset(const struct battle *battle, int side, struct order order) {
    int foe_side = other_side(side);
    if (forecast_forced_order(battle, foe_side).kind)
        return UPSET_BY_NONE;
    struct battle view = battle_view(battle, side, (struct rng){0});
    struct order orders[SIDE_COUNT];
    orders[side] = order;
    orders[foe_side] = (struct order){.kind = ORDER_STRUGGLE};
    int usual = int_sign(odds_first(&view, orders, false));
    enum forecast_upset upset = UPSET_BY_NONE;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        orders[foe_side] = order_move(slot);
        int move = battle_fighter(&view, foe_side)->moves[slot];
        if (move == MOVE_NONE || is_quick_in_vain(&view, foe_side, move) ||
            int_sign(odds_first(&view, orders, false)) == usual)
            continue;
        if (view_knows_move(&battle->teams[foe_side], slot))
            return UPSET_BY_SHOWN_MOVE;
        upset = UPSET_BY_LIKELY_MOVE;
    }
    return upset;
}

int forecast_catch_permille(const struct battle *battle, int ball) {
    const int64_t certain = INT64_C(1) << 40;
    int odds = odds_shake(battle, ball, battle->turn + 1);
    int64_t chance = certain;
    for (int shake = 0; shake < SHAKES_TO_CATCH; shake++)
        chance = chance * odds / SHAKE_ODDS_OUT_OF;
    return forecast_permille(chance, certain);
}

int forecast_escape_permille(const struct battle *battle) {
    if (battle_check_order(battle, SIDE_PLAYER, (struct order){.kind = ORDER_RUN}) != VETO_NONE)
        return 0;
    return odds_escape(battle) * 1000 / ESCAPE_ODDS_OUT_OF;
}
