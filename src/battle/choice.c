/* choice.c - how a creature or a trainer picks an order, on either side. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/choice.h"

#include "base/arith.h"
#include "battle/battle.h"
#include "battle/instinct.h"
#include "battle/search/search.h"
#include "battle/view.h"

#include <limits.h>

enum {
    TRAINER_NOISE_PERCENT = 50, /* by how much a trainer may misjudge an order */
    TRIALS = 16,                /* of each of a leader's orders */
    TURNS_AHEAD = 2,            /* any further, and the guesses about the foe mislead */
    STANDING_WORTH = 40,
    FULL_HP_WORTH = 160,
    /* Keeps a leader from switching back and forth over a gain that may be luck. */
    SWITCH_MARGIN = 30,
};

const char *const skill_names[SKILL_COUNT] = {"random", "wild", "trainer", "leader", "champion"};

/* The legal orders, without switches unless there is nothing else. */
static int list_without_switching(const struct battle *battle, int side,
                                  struct order orders[ORDERS_MAX]) {
    int count = battle_list_orders(battle, side, orders);
    while (count > 1 && orders[0].kind != ORDER_SWITCH && orders[count - 1].kind == ORDER_SWITCH)
        count--;
    return count;
}

static struct order choose_wildly(const struct battle *battle, int side, struct rng *rng) {
    struct order orders[ORDERS_MAX];
    int count = list_without_switching(battle, side, orders);
    struct order order = orders[rng_below(rng, count)];
    return instinct_rate(battle, side, order) > 0 ? order : orders[rng_below(rng, count)];
}

static struct order choose_by_instinct(const struct battle *battle, int side, int noise_percent,
                                       struct rng *rng) {
    struct order orders[ORDERS_MAX];
    int count = list_without_switching(battle, side, orders);
    struct order best = {.kind = ORDER_NONE};
    int best_rating = -1;
    for (int i = 0; i < count; i++) {
        int noise = 100 + rng_below(rng, noise_percent + 1);
        int rating = count == 1 ? 0 : instinct_rate(battle, side, orders[i]) * noise;
        if (rating > best_rating) {
            best = orders[i];
            best_rating = rating;
        }
    }
    return best;
}

static int worth_of(const struct team *team) {
    static const uint8_t handicaps[LAST_STATUS + 1] = {
        [AILMENT_SLEEP] = 30, [AILMENT_FREEZE] = 50, [AILMENT_PARALYSIS] = 25,
        [AILMENT_BURN] = 25,  [AILMENT_POISON] = 15, [AILMENT_TOXIC] = 20};
    int worth = 0;
    for (int member = 0; member < team->count; member++) {
        const struct creature *creature = &team->party[member];
        if (creature->hp > 0)
            worth += STANDING_WORTH + FULL_HP_WORTH * creature->hp / creature->stats[STAT_HP] -
                     handicaps[creature->status];
    }
    for (int stat = 0; !team->vacancy && stat < STAGED_STAT_COUNT; stat++)
        worth += 3 * team->fighter.stages[stat];
    return worth;
}

/* Plays `order`, then goes on while both sides follow their instinct. */
static int try_out(struct battle trial, int side, struct order order, struct rng rng) {
    int foe_side = other_side(side);
    int last_turn = trial.turn + TURNS_AHEAD;
    trial.rng.state = rng_next(&rng);
    struct order orders[SIDE_COUNT];
    orders[side] = order;
    for (;;) {
        orders[foe_side] = choose_by_instinct(&trial, foe_side, TRAINER_NOISE_PERCENT, &rng);
        battle_play_legal(&trial, orders, NULL);
        if (trial.verdict != VERDICT_NONE || trial.turn >= last_turn)
            break;
        orders[side] = choose_by_instinct(&trial, side, 0, &rng);
    }
    int sooner = trial.verdict == VERDICT_NONE ? 0 : last_turn - trial.turn;
    int lead = worth_of(&trial.teams[side]) - worth_of(&trial.teams[foe_side]);
    return lead + int_sign(lead) * sooner;
}

static struct order choose_by_looking_ahead(const struct battle *battle, int side,
                                            struct rng *rng) {
    struct order orders[ORDERS_MAX];
    int count = battle_list_orders(battle, side, orders);
    struct rng trials = {rng_next(rng)};
    struct battle view = battle_view(battle, side, trials);
    bool has_acted = view.teams[side].fighter.marks & MARK_HAS_ACTED;
    int best = 0;
    int best_score = INT_MIN;
    for (int i = 0; count > 1 && i < count; i++) {
        bool retreats = orders[i].kind == ORDER_SWITCH && !view.teams[side].vacancy;
        if (retreats && !has_acted && view.turn > 0)
            break;
        int score = retreats ? -TRIALS * SWITCH_MARGIN : 0;
        /* Instinct settles what the trials leave close. */
        if (orders[i].kind == ORDER_MOVE)
            score += TRIALS * instinct_rate(&view, side, orders[i]) / 4;
        /* Every order meets the same luck, so that few trials tell them apart. */
        struct rng luck = trials;
        for (int trial = 0; trial < TRIALS; trial++)
            score += try_out(view, side, orders[i], (struct rng){rng_next(&luck)});
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return orders[best];
}

static struct order choose_by_search(const struct battle *battle, int side, struct rng *rng) {
    struct order orders[ORDERS_MAX];
    if (battle_list_orders(battle, side, orders) == 1)
        return orders[0];
    struct rng luck = {rng_next(rng)};
    return orders[search_orders(battle, side, SEARCH_CHAMPION_ITERATIONS, luck).best];
}

struct order choice_make(const struct battle *battle, int side, enum skill skill, struct rng *rng) {
    if (!battle_waits_for(battle, side))
        return (struct order){.kind = ORDER_NONE};
    switch (skill) {
    case SKILL_RANDOM:
        break;
    case SKILL_WILD:
        return choose_wildly(battle, side, rng);
    case SKILL_TRAINER:
        return choose_by_instinct(battle, side, TRAINER_NOISE_PERCENT, rng);
    case SKILL_LEADER:
        return choose_by_looking_ahead(battle, side, rng);
    case SKILL_CHAMPION:
        return choose_by_search(battle, side, rng);
    }
    return battle_random_order(battle, side, rng);
}
