/* walkover.c - whether a battle is as good as won, for all that one side knows. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/walkover.h"

#include "battle/battle.h"
#include "battle/threat.h"
#include "battle/toll.h"
#include "battle/view.h"

enum {
    TRIALS = 24,
    TURNS_PER_FOE = 8,
    /* A trial that takes it below one part in this many of its HP is too close. */
    SPARE_HP_SHARE = 4,
};

/* Those that cost their user, or hang on what the foe does, are for a player to choose. */
static bool is_plain_attack(int move) {
    switch (move_table[move].effect) {
    case EFFECT_EXPLODE:
    case EFFECT_FOCUS_PUNCH:
    case EFFECT_FUTURE:
    case EFFECT_BIDE:
    case EFFECT_COUNTER:
    case EFFECT_MIRROR_COAT:
        return false;
    default:
        return move_is_damaging(move);
    }
}

/* Of those that do the same, the one with most PP to spare. ORDER_NONE if none does damage. */
static struct order hardest_attack(const struct battle *view, int side, bool plain_only) {
    const struct fighter *fighter = battle_fighter(view, side);
    int hp = battle_active(view, other_side(side))->hp;
    struct order orders[ORDERS_MAX], best = {.kind = ORDER_NONE};
    int count = battle_list_orders(view, side, orders), most = PP_MAX;
    for (int i = 0; i < count; i++) {
        int move = order_move_id(fighter, orders[i]);
        if (orders[i].kind == ORDER_CONTINUE)
            return orders[i];
        if (orders[i].kind != ORDER_MOVE ||
            !(plain_only ? is_plain_attack(move) : move_is_damaging(move)))
            continue;
        int accuracy = move_table[move].accuracy ? move_table[move].accuracy : 100;
        /* A mean of a tenth more than the foe has leaves room for a low roll. */
        int damage = int_min(100 * forecast_mean_damage(view, side, move), hp * accuracy * 11 / 10);
        int rating = damage * (PP_MAX + 1) + fighter->pp[orders[i].slot];
        if (rating > most) {
            most = rating;
            best = orders[i];
        }
    }
    return best;
}

/* The foe hits as hard as it can, or else tries anything that it has. */
static bool wins_trial(struct battle view, int side, bool foe_hits_hard, struct rng *rng) {
    int foe = other_side(side), member = view.teams[side].active;
    const struct creature *own = &view.teams[side].party[member];
    int least_hp = int_min(own->hp, own->stats[STAT_HP] / SPARE_HP_SHARE + 1);
    for (int left = TURNS_PER_FOE * view.teams[foe].count;
         left > 0 && battle_prompt(&view) != BATTLE_IS_OVER; left--) {
        struct order orders[SIDE_COUNT] = {{.kind = ORDER_NONE}, {.kind = ORDER_NONE}};
        if (battle_waits_for(&view, side)) {
            orders[side] = hardest_attack(&view, side, true);
            if (orders[side].kind == ORDER_NONE)
                return false;
        }
        if (foe_hits_hard)
            orders[foe] = hardest_attack(&view, foe, false);
        if (orders[foe].kind == ORDER_NONE)
            orders[foe] = battle_random_order(&view, foe, rng);
        battle_play_legal(&view, orders, NULL);
        if (own->hp < least_hp)
            return false;
    }
    return view.verdict == VERDICT_FLED ||
           view.verdict == (side == SIDE_PLAYER ? VERDICT_WON : VERDICT_LOST);
}

/* A knockout forestalls the foe's hit if it comes first, and the end of the turn if it wins. */
static bool is_at_risk(const struct battle *battle, int side, struct order attack, bool with_toll) {
    int member = battle->teams[side].active;
    struct forecast hit = threat_against(battle, side, member).forecast;
    int damage = hit.at_decoy ? 0 : hit.most_critical;
    if (hit.knockout_permille == 0 && !(with_toll && toll_may_finish(battle, side, member, damage)))
        return false;
    int move = order_move_id(battle_fighter(battle, side), attack);
    if (forecast_move_as_known(battle, side, move).knockout_permille < 1000)
        return true;
    bool is_first = forecast_first(battle, side, attack) == FIRST_IS_OWN;
    if (!is_first && hit.knockout_permille > 0)
        return true;
    return with_toll && team_reserves(&battle->teams[other_side(side)]) &&
           toll_may_finish(battle, side, member, is_first ? 0 : damage);
}

static enum walkover judge(const struct battle *battle, int side, bool with_toll,
                           struct order *attack) {
    if (battle->kind == BATTLE_KIND_WILD && !battle->foe_caught_before)
        return WALKOVER_NEW_SPECIES;
    if (battle_prompt(battle) != BATTLE_WANTS_ORDERS)
        return WALKOVER_IN_DOUBT;
    struct rng rng = {0};
    struct battle view = battle_view(battle, side, rng);
    *attack = hardest_attack(&view, side, true);
    if (attack->kind == ORDER_NONE)
        return WALKOVER_IN_DOUBT;
    if (is_at_risk(battle, side, *attack, with_toll))
        return WALKOVER_AT_RISK;
    for (int trial = 0; trial < TRIALS; trial++) {
        view = battle_view(battle, side, (struct rng){rng_next(&rng)});
        if (!wins_trial(view, side, trial % 3 > 0, &rng))
            return WALKOVER_IN_DOUBT;
    }
    return WALKOVER_SURE;
}

enum walkover walkover_judge(const struct battle *battle, int side, struct order *attack) {
    return judge(battle, side, true, attack);
}

bool walkover_is_worth_a_hint(const struct battle *battle, int side) {
    struct order attack;
    return judge(battle, side, false, &attack) == WALKOVER_SURE;
}
