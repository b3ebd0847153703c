/* forecast_move.c - what a move would do, found by playing it out with dice that fall every way.
 *
 * No rule is written here, so whatever bends the turn bends the forecast alike. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/battle.h"
#include "battle/forecast.h"
#include "battle/turn/draws.h"
#include "battle/view.h"

#include <limits.h>

enum {
    /* One hit needs far fewer, and so is exact. Five are right to within a point or two. */
    MOST_WAYS = 3000,
    MOST_TURNS = 3, /* that any move takes to land */
};

struct question {
    const struct battle *battles;
    int count;
    int side;
    int move;
    enum foe_conduct conduct;
};

/* The weights of the ways in which a move went. */
struct tally {
    int64_t all, worked, knocked_out;
    int64_t obstacles[OBSTACLE_COUNT];
    int ability;
    int least, most;
    bool foe_left; /* by Baton Pass, to someone unknown */
};

static struct order borrow_move(struct fighter *fighter, int slot, int move) {
    fighter->moves[slot] = (uint16_t)move;
    fighter->pp[slot] = move_table[move].pp;
    fighter->borrowed_slots |= (uint8_t)(1 << slot);
    return order_move(slot);
}

/* It takes a slot that Disable, Imprison and the like do not care about, if there is one. */
static struct order order_for(struct battle *battle, int side, int move) {
    struct fighter *fighter = &battle->teams[side].fighter;
    const struct fighter *foe = battle_fighter(battle, other_side(side));
    if (fighter->locked_move == move)
        return (struct order){.kind = ORDER_CONTINUE};
    if (move == MOVE_STRUGGLE)
        return (struct order){.kind = ORDER_STRUGGLE};
    int slot = slot_of_move(fighter->moves, move);
    if (slot >= 0)
        return order_move(slot);
    for (slot = MOVE_SLOTS - 1; slot > 0 && fighter->moves[slot] != MOVE_NONE; slot--)
        if (fighter->moves[slot] != fighter->last_move &&
            slot_of_move(foe->moves, fighter->moves[slot]) < 0)
            break;
    return borrow_move(fighter, slot, move);
}

static struct order idle_order(struct battle *battle, int side, bool even_if_forced) {
    struct order forced = forecast_forced_order(battle, side);
    if (forced.kind == ORDER_CONTINUE || (forced.kind != ORDER_NONE && !even_if_forced))
        return forced;
    battle->teams[side].fighter.timers[TIMER_ENCORE] = 0;
    return order_for(battle, side, MOVE_SPLASH);
}

static void play_one_way(struct battle *battle, const struct question *question,
                         struct probe *probe) {
    int side = question->side;
    struct battler pair[SIDE_COUNT];
    battler_pair_probed(battle, probe, pair);
    draw_hidden_counters_again(&pair[0]);
    draw_hidden_counters_again(&pair[1]);
    probe->result = (struct move_result){.state = PROBE_WAITING};
    int members[SIDE_COUNT] = {battle->teams[0].active, battle->teams[1].active};
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        struct order orders[SIDE_COUNT];
        orders[side] = probe->result.state == PROBE_PUT_OFF
                           ? idle_order(battle, side, false)
                           : order_for(battle, side, question->move);
        orders[other_side(side)] =
            idle_order(battle, other_side(side), question->conduct != FOE_AS_EXPECTED);
        if (turn == 0 && question->conduct == FOE_HAS_SWITCHED)
            orders[other_side(side)] = (struct order){.kind = ORDER_NONE};
        battle_play_probed(battle, orders, probe);
        bool goes_on = probe->result.state == PROBE_PUT_OFF ||
                       (probe->result.state == PROBE_WAITING && pair[side].fighter->locked_move);
        if (!goes_on || battle_prompt(battle) != BATTLE_WANTS_ORDERS ||
            members[0] != battle->teams[0].active || members[1] != battle->teams[1].active)
            return;
    }
}

static void count_way(struct tally *tally, const struct move_result *result, int64_t weight) {
    enum obstacle obstacle = result->obstacle;
    if (!result->worked && !obstacle)
        obstacle = result->state == PROBE_DONE ? OBSTACLE_OTHER : OBSTACLE_FORESTALLED;
    tally->all += weight;
    tally->obstacles[obstacle] += weight;
    if (obstacle == OBSTACLE_ABILITY)
        tally->ability = result->ability;
    if (!result->worked)
        return;
    tally->worked += weight;
    tally->knocked_out += result->knocked_out ? weight : 0;
    tally->least = int_min(tally->least, result->damage);
    tally->most = int_max(tally->most, result->damage);
}

/* Also says whether the battles differ in what comes of the move. */
static struct tally count_ways(const struct question *question, enum luck luck, bool *differ) {
    struct tally sum = {.least = INT_MAX};
    for (int i = 0; i < question->count; i++) {
        struct tally first = sum;
        struct probe probe = {.side = question->side, .luck = luck};
        dice_start(&probe.dice, MOST_WAYS / question->count);
        do {
            struct battle battle = question->battles[i];
            play_one_way(&battle, question, &probe);
            count_way(&sum, &probe.result, probe.dice.weight);
            sum.foe_left |= probe.result.state != PROBE_DONE &&
                            battle.teams[other_side(question->side)].vacancy == VACANCY_BATON_PASS;
        } while (dice_next_way(&probe.dice));
        if (i > 0 && differ)
            *differ |= sum.least != first.least || sum.most != first.most ||
                       forecast_permille(sum.worked, sum.all) !=
                           forecast_permille(first.worked, first.all);
    }
    return sum;
}

static void name_obstacle(struct forecast *forecast, const struct tally *tally) {
    int64_t most = 0;
    for (enum obstacle obstacle = OBSTACLE_MISS + 1; obstacle < OBSTACLE_COUNT; obstacle++) {
        if (tally->obstacles[obstacle] > most) {
            most = tally->obstacles[obstacle];
            forecast->obstacle = obstacle;
        }
    }
    forecast->obstacle_ability = tally->ability;
}

/* The ends of the range bound the chance too, and mostly settle it without trying each roll. */
static void forecast_damage(struct forecast *forecast, const struct question *question,
                            const struct tally *lowest) {
    struct tally highest = count_ways(question, LUCK_HIGHEST, &forecast->guess);
    struct tally critical = count_ways(question, LUCK_CRITICAL, &forecast->guess);
    forecast->least = int_min(lowest->least, highest.least);
    forecast->most = int_max(lowest->most, highest.most);
    forecast->most_critical = int_max(forecast->most, critical.most);
    int at_least = forecast_permille(lowest->knocked_out, lowest->all);
    int at_most = forecast_permille(critical.knocked_out, critical.all);
    forecast->knockout_permille = at_least;
    if (at_least != at_most) {
        struct tally any = count_ways(question, LUCK_ANY, NULL);
        forecast->knockout_permille =
            int_clamp(forecast_permille(any.knocked_out, any.all), 1, 999);
    }
}

/* Whether it answers a move that the foe has yet to choose. */
static bool awaits_foe(const struct question *question, const struct strike *strike) {
    int effect = strike->move->effect;
    bool answers =
        effect == EFFECT_COUNTER || effect == EFFECT_MIRROR_COAT || effect == EFFECT_MIRROR_MOVE;
    bool foe_is_free = !forecast_forced_order(strike->battle, other_side(question->side)).kind;
    return effect == EFFECT_BIDE || (answers && foe_is_free);
}

static enum obstacle plain_obstacle(const struct question *question, const struct strike *strike) {
    struct battle battle = question->battles[0];
    struct order order = order_for(&battle, question->side, question->move);
    if (order.kind != ORDER_STRUGGLE && battle_check_order(&battle, question->side, order))
        return OBSTACLE_BARRED;
    return awaits_foe(question, strike) && strike_meets_immunity(strike) ? OBSTACLE_TYPE
                                                                         : OBSTACLE_NONE;
}

static void forecast_chances(struct forecast *forecast, const struct question *question) {
    struct tally lowest = count_ways(question, LUCK_LOWEST, &forecast->guess);
    forecast->awaits_foe = lowest.foe_left;
    if (forecast->awaits_foe)
        return;
    int permille = forecast_permille(lowest.worked, lowest.all);
    forecast->works_permille = permille;
    forecast->hit_percent = permille % 1000 ? int_clamp((permille + 5) / 10, 1, 99) : permille / 10;
    forecast->futile = permille == 0;
    name_obstacle(forecast, &lowest);
    forecast->obstacle_is_guess = forecast->obstacle == OBSTACLE_ABILITY && forecast->guess;
    if (forecast->damaging && !forecast->futile)
        forecast_damage(forecast, question, &lowest);
}

struct forecast forecast_move_over(const struct battle *battles, int count, int side, int move,
                                   enum foe_conduct conduct) {
    struct question question = {battles, count, side, move, conduct};
    struct strike strike = strike_of(battles, side, move);
    struct forecast forecast = {
        .damaging = move_is_damaging(move),
        .awaits_foe = awaits_foe(&question, &strike),
        .at_decoy = battle_fighter(battles, other_side(side))->decoy_hp > 0,
        .type = strike.type,
        .effectiveness = EFFECTIVENESS_NORMAL,
        .obstacle = plain_obstacle(&question, &strike),
    };
    if (forecast.obstacle) {
        forecast.futile = true;
        forecast.awaits_foe = false;
    } else if (!forecast.awaits_foe) {
        forecast_chances(&forecast, &question);
    }
    forecast.damaging &= !forecast.awaits_foe;
    if (forecast.futile)
        forecast.effectiveness = 0;
    else if (forecast.damaging && !strike_is_fixed(&strike) && strike_effectiveness(&strike))
        forecast.effectiveness = strike_effectiveness(&strike);
    return forecast;
}

struct forecast forecast_move(const struct battle *battle, int side, int move) {
    return forecast_move_over(battle, 1, side, move, FOE_AS_EXPECTED);
}

struct forecast forecast_move_as_known(const struct battle *battle, int side, int move) {
    struct battle views[VIEWS_MAX];
    int count = battle_views(battle, side, views);
    struct forecast forecast = forecast_move_over(views, count, side, move, FOE_AS_EXPECTED);
    const struct team *foes = &battle->teams[other_side(side)];
    bool item_may_matter = move_table[move].aim == AIM_FOE && !forecast.futile;
    forecast.guess |= (item_may_matter && !view_knows_item(foes, foes->active)) ||
                      move_table[move].effect == EFFECT_IMPRISON;
    return forecast;
}
