/* forecast.c - what an order would do, worked out by the code that plays the turn. */
#include "battle/forecast.h"

#include "base/arith.h"
#include "battle/odds.h"
#include "battle/perks.h"

#include <limits.h>
#include <string.h>

/* Chances are fractions of this. */
#define CERTAIN (INT64_C(1) << 40)

/* Rounded, but never to 0 or 1000 from in between. */
static int to_permille(int64_t chance, bool possible, bool sure) {
    if (!possible || sure)
        return sure ? 1000 : 0;
    return int_clamp((int)((chance * 1000 + CERTAIN / 2) / CERTAIN), 1, 999);
}

/* Over the first `hits` hits. */
static int total_damage(struct strike strike, int hits, bool critical, int roll) {
    int total = 0;
    for (int hit = 0; hit < hits; hit++) {
        strike_begin_hit(&strike, hit);
        total += strike_hit_damage(&strike, critical, roll);
    }
    return total;
}

/* The chance of each amount of damage so far. The decoy comes first and takes no overflow, and
 * the last amount is a knockout. */
struct spread {
    int decoy;
    int knockout;
    int64_t chances[2 * STAT_VALUE_MAX + 1];
};

static void spread_hit(struct spread *spread, const struct strike *strike) {
    int one_in = odds_critical_one_in(strike);
    int damages[2][ROLL_COUNT];
    for (int roll = 0; roll < ROLL_COUNT; roll++) {
        damages[0][roll] = strike_hit_damage(strike, false, ROLL_LOWEST + roll);
        damages[1][roll] = strike_hit_damage(strike, one_in > 0, ROLL_LOWEST + roll);
    }
    /* Downwards, so that no chance is moved twice. */
    for (int taken = spread->knockout - 1; taken >= 0; taken--) {
        int64_t share = spread->chances[taken] / ROLL_COUNT;
        int64_t critical = one_in > 0 ? share / one_in : 0;
        int limit = taken < spread->decoy ? spread->decoy : spread->knockout;
        spread->chances[taken] = 0;
        for (int roll = 0; share > 0 && roll < ROLL_COUNT; roll++) {
            spread->chances[int_min(taken + damages[0][roll], limit)] += share - critical;
            spread->chances[int_min(taken + damages[1][roll], limit)] += critical;
        }
    }
}

/* Given that the first hit lands. */
static int64_t knockout_chance(struct strike strike, int hits) {
    int foe_side = other_side(strike.side);
    struct spread spread;
    spread.decoy = battle_fighter(strike.battle, foe_side)->decoy_hp;
    spread.knockout = spread.decoy + battle_active(strike.battle, foe_side)->hp;
    memset(spread.chances, 0, (size_t)(spread.knockout + 1) * sizeof *spread.chances);
    spread.chances[0] = CERTAIN;
    for (int hit = 0; hit < hits; hit++) {
        if (hit > 0 && strike.move->effect == EFFECT_TRIPLE_KICK)
            for (int taken = 0; taken < spread.knockout; taken++)
                spread.chances[taken] = spread.chances[taken] * odds_hit_percent(&strike) / 100;
        strike_begin_hit(&strike, hit);
        spread_hit(&spread, &strike);
    }
    return spread.chances[spread.knockout];
}

/* Whether the foe's ability may answer one hit in a way that stops or changes the next. */
static bool may_be_disturbed(const struct strike *strike) {
    int foe_side = other_side(strike->side);
    const struct fighter *foe = battle_fighter(strike->battle, foe_side);
    const struct perk *answer = perks_find(strike->battle, foe_side, POINT_ON_HIT, strike);
    bool minds_ailments =
        fighter_has_perk(foe, POINT_FINAL_DEFENSE) || fighter_has_perk(foe, POINT_ON_AILMENT);
    return (answer && answer->action != DO_ATTRACT_FOE) ||
           (minds_ailments && strike->move->ailment);
}

static void widen_most(struct forecast *forecast, const struct strike *strike, int hits) {
    bool critical = odds_critical_one_in(strike) > 0;
    forecast->most = int_max(forecast->most, total_damage(*strike, hits, false, ROLL_HIGHEST));
    forecast->most_critical =
        int_max(forecast->most_critical, total_damage(*strike, hits, critical, ROLL_HIGHEST));
}

/* Later hits may be stronger through Guts, or against the type that Color Change takes. */
static void widen_for_answers(struct forecast *forecast, struct strike strike, int hits) {
    struct battle later = *strike.battle;
    struct team *own = &later.teams[strike.side];
    struct fighter *foe = &later.teams[other_side(strike.side)].fighter;
    const struct perk *answer = perks_find(&later, other_side(strike.side), POINT_ON_HIT, &strike);
    if (answer && answer->action == DO_TAKE_MOVE_TYPE && strike.type != TYPE_NONE) {
        foe->types[0] = (uint8_t)strike.type;
        foe->types[1] = TYPE_NONE;
    } else if (fighter_has_perk(&own->fighter, POINT_IGNORES_BURN)) {
        own->party[own->active].status = AILMENT_POISON;
    }
    strike.battle = &later;
    widen_most(forecast, &strike, hits);
}

static void forecast_damage(struct forecast *forecast, struct strike strike) {
    int foe_side = other_side(strike.side);
    int hp = battle_active(strike.battle, foe_side)->hp;
    bool disturbed = may_be_disturbed(&strike);
    bool may_stop = disturbed || (strike.move->effect == EFFECT_TRIPLE_KICK);
    int variants = strike_variant_count(&strike);
    int64_t chance = 0;
    forecast->least = INT_MAX;
    for (int variant = 0; variant < variants; variant++) {
        int hits = strike_take_variant(&strike, variant);
        int fewest = may_stop ? int_min(hits, 1) : hits;
        forecast->least =
            int_min(forecast->least, total_damage(strike, fewest, false, ROLL_LOWEST));
        widen_most(forecast, &strike, hits);
        if (hits > 1 && disturbed)
            widen_for_answers(forecast, strike, hits);
        chance += knockout_chance(strike, hits) / variants;
    }

    bool possible = (forecast->at_decoy ? chance > 0 : forecast->most_critical >= hp) &&
                    forecast->hit_percent > 0;
    bool sure = !forecast->at_decoy && forecast->least >= hp && forecast->hit_percent == 100;
    forecast->knockout_permille = to_permille(chance * forecast->hit_percent / 100, possible, sure);
    if (strike.move->effect == EFFECT_FALSE_SWIPE && !forecast->at_decoy) {
        forecast->least = int_min(forecast->least, hp - 1);
        forecast->most = int_min(forecast->most, hp - 1);
        forecast->most_critical = int_min(forecast->most_critical, hp - 1);
        forecast->knockout_permille = 0;
    }
}

static bool is_futile(const struct strike *strike) {
    return strike->move->aim == AIM_FOE &&
           (strike_fails(strike) || strike_is_absorbed(strike) || strike_meets_immunity(strike));
}

/* What the turn that has ended left behind does not count in the next. */
static struct battle at_next_turn(const struct battle *battle) {
    struct battle next = *battle;
    for (int side = 0; side < SIDE_COUNT; side++)
        next.teams[side].fighter.marks &= ~MARKS_OF_ONE_TURN;
    return next;
}

/* Whether its damage depends on a hit that is yet to be taken. */
static bool is_an_answer(const struct strike *strike) {
    int effect = strike->move->effect;
    return effect == EFFECT_COUNTER || effect == EFFECT_MIRROR_COAT || effect == EFFECT_BIDE;
}

struct forecast forecast_move(const struct battle *battle, int side, int move) {
    struct battle next = at_next_turn(battle);
    struct strike strike = strike_of(&next, side, move);
    struct forecast forecast = {
        .damaging = move_is_damaging(move) && !is_an_answer(&strike),
        .futile = is_an_answer(&strike) ? !strike_effectiveness(&strike) : is_futile(&strike),
        .at_decoy = battle_fighter(battle, other_side(side))->decoy_hp > 0,
        .type = strike.type,
        .effectiveness = EFFECTIVENESS_NORMAL,
        .hit_percent = strike.move->aim == AIM_FOE ? odds_hit_percent(&strike) : 100,
    };
    if (forecast.futile)
        forecast.effectiveness = 0;
    else if (forecast.damaging && !strike_is_fixed(&strike))
        forecast.effectiveness = strike_effectiveness(&strike);
    if (forecast.damaging && !forecast.futile)
        forecast_damage(&forecast, strike);
    return forecast;
}

int forecast_mean_damage(const struct battle *battle, int side, int move) {
    enum { MEAN_ROLL = (ROLL_LOWEST + ROLL_HIGHEST) / 2 };
    struct strike strike = strike_of(battle, side, move);
    /* Focus Punch is judged as in a fresh turn, whatever hit the user in the last. */
    bool fails = strike.move->effect == EFFECT_FOCUS_PUNCH ? !strike_effectiveness(&strike)
                                                           : is_futile(&strike);
    if (fails || is_an_answer(&strike))
        return 0;
    int hits = strike_take_variant(&strike, strike_variant_count(&strike) / 2);
    return total_damage(strike, hits, false, MEAN_ROLL) * odds_hit_percent(&strike) / 100;
}

enum forecast_first forecast_first(const struct battle *battle, int side, struct order order) {
    struct order orders[SIDE_COUNT] = {{.kind = ORDER_STRUGGLE}, {.kind = ORDER_STRUGGLE}};
    orders[side] = order;
    int lead = int_sign(odds_first(battle, orders));
    return (enum forecast_first)(side == SIDE_PLAYER ? lead : -lead);
}

int forecast_catch_permille(const struct battle *battle, int ball) {
    int odds = odds_shake(battle, ball, battle->turn + 1);
    int64_t chance = CERTAIN;
    for (int shake = 0; shake < SHAKES_TO_CATCH; shake++)
        chance = chance * odds / SHAKE_ODDS_OUT_OF;
    return to_permille(chance, true, odds >= SHAKE_ODDS_OUT_OF);
}

int forecast_escape_permille(const struct battle *battle) {
    if (battle_check_order(battle, SIDE_PLAYER, (struct order){.kind = ORDER_RUN}) != VETO_NONE)
        return 0;
    return odds_escape(battle) * 1000 / ESCAPE_ODDS_OUT_OF;
}
