/* search.c - the chance of winning after each order, by Monte Carlo tree search. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/search.h"

#include "battle/instinct.h"
#include "battle/search/evaluate.h"
#include "battle/search/playout.h"

enum {
    WORLDS_MAX = 100,
    WORLD_ITERATIONS_MIN = 16, /* a world costs about as much as five */
    /* Instinct settles what the playouts leave close, and keeps a side from switching back and
     * forth over luck. Each is a sum of chances, so it fades as the playouts add up. */
    HEAD_START_PER_RATING = SURE_WIN / 100,
    SWITCH_HANDICAP = SURE_WIN / 2,
};

struct candidate {
    int index;     /* of its order */
    int64_t total; /* of its playouts' chances */
    int head_start;
    int behind; /* the best, in chance, when it was last in the running */
};

/* Those in the running come first, best first. They have met the same worlds and the same luck, so
 * that few playouts tell them apart. */
struct contest {
    struct candidate candidates[ORDERS_MAX];
    int running;
    int rounds;
};

static int head_start_of(const struct playouts *playouts, struct order order) {
    int head_start = order.kind == ORDER_SWITCH ? -SWITCH_HANDICAP : 0;
    if (order.kind == ORDER_MOVE)
        head_start = HEAD_START_PER_RATING * instinct_rate(&playouts->world, playouts->side, order);
    return (int)((int64_t)head_start * playouts_stake(playouts) / SURE_WIN);
}

static int64_t score_of(const struct candidate *candidate) {
    return candidate->total + candidate->head_start;
}

/* By insertion, since qsort may order ties differently from one system to the next. */
static void rank(struct contest *contest) {
    struct candidate *candidates = contest->candidates;
    for (int i = 1; i < contest->running; i++) {
        struct candidate riser = candidates[i];
        int place = i;
        for (; place > 0 && score_of(&riser) > score_of(&candidates[place - 1]); place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = riser;
    }
    for (int i = 0; i < contest->running; i++)
        candidates[i].behind =
            (int)((score_of(&candidates[0]) - score_of(&candidates[i])) / contest->rounds);
}

static void play_round(struct contest *contest, struct playouts *playouts,
                       const struct order orders[ORDERS_MAX], struct rng luck) {
    for (int i = 0; i < contest->running; i++) {
        struct candidate *candidate = &contest->candidates[i];
        if (contest->rounds == 0)
            candidate->head_start = head_start_of(playouts, orders[candidate->index]);
        candidate->total += playouts_play(playouts, orders[candidate->index], luck);
    }
    contest->rounds++;
}

static void announce(const struct contest *contest, struct search_result *result) {
    int best_chance = (int)(contest->candidates[0].total / contest->rounds);
    result->best = contest->candidates[0].index;
    for (int i = 0; i < result->count; i++) {
        int chance = int_max(0, best_chance - contest->candidates[i].behind);
        result->win_permille[contest->candidates[i].index] =
            (chance * 1000 + SURE_WIN / 2) / SURE_WIN;
    }
}

struct search_result search_orders(const struct battle *battle, int side, int iterations,
                                   struct rng rng) {
    struct search_result result = {0};
    result.count = battle_list_orders(battle, side, result.orders);
    if (result.count == 0)
        return result;
    struct contest contest = {.running = result.count};
    for (int i = 0; i < result.count; i++)
        contest.candidates[i].index = i;

    struct playouts playouts = {.side = side};
    int per_world = int_max(WORLD_ITERATIONS_MIN, iterations / WORLDS_MAX);
    int spent = 0;
    do {
        playouts_enter_world(&playouts, battle, &rng);
        int until = int_min(iterations, spent + per_world);
        do {
            play_round(&contest, &playouts, result.orders, (struct rng){rng_next(&rng)});
            spent += contest.running;
        } while (spent < until);
        rank(&contest);
        /* The worst drop out one by one, leaving the second half of the budget to the best two. */
        contest.running =
            int_min(contest.running, int_max(2, (iterations + iterations / 2) / spent));
    } while (spent < iterations);
    announce(&contest, &result);
    return result;
}
