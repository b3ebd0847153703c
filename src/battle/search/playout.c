/* playout.c - playing a few turns ahead in a guessed world, and learning from how it went. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/playout.h"

#include "battle/battle.h"
#include "battle/search/evaluate.h"
#include "battle/search/guess.h"
#include "battle/search/priors.h"

enum {
    TURNS_MIN = 2,
    TURNS_MAX = 4,             /* along a line that the tree knows */
    STEPS_MAX = 3 * TURNS_MAX, /* with replacements */
};

/* One playout's way through the tree. */
struct path {
    uint64_t node;
    bool left_tree;
    int count;
    uint64_t edges[SIDE_COUNT * STEPS_MAX];
    bool own[SIDE_COUNT * STEPS_MAX];
};

static int mean_chance(const struct playouts *playouts) {
    return (int)(playouts->total / playouts->count);
}

int playouts_stake(const struct playouts *playouts) {
    int chance = mean_chance(playouts);
    return SURE_WIN / 32 + chance * (SURE_WIN - chance) / (SURE_WIN / 4);
}

void playouts_enter_world(struct playouts *playouts, const struct battle *battle, struct rng *rng) {
    playouts->world = guess_world(battle, playouts->side, rng);
    matchups_make(&playouts->matchups, &playouts->world);
    playouts->count = 2; /* what a first glance counts for */
    playouts->total = (int64_t)playouts->count *
                      evaluate_chance(&playouts->world, playouts->side, &playouts->matchups);
}

/* The same in every world, whichever slot a move was guessed into. */
static int name_of(const struct battle *battle, int side, struct order order) {
    return order.kind == ORDER_SWITCH ? MOVE_COUNT + order.member
                                      : order_move_id(battle_fighter(battle, side), order);
}

/* Tells apart the outcomes that call for different plans: who is out, with what status, and whether
 * with over half its HP, some or none. */
static int outline_of(const struct battle *battle) {
    int outline = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct creature *creature = battle_active(battle, side);
        int health = (creature->hp > 0) + (2 * creature->hp > creature->stats[STAT_HP]);
        outline = outline << 12 | battle->teams[side].active << 8 | creature->status << 4 | health;
    }
    return outline;
}

/* Each side picks from its own edges of the node, blind to the other's pick. */
static struct order pick(const struct playouts *playouts, const struct battle *battle, int side,
                         struct rng *rng, struct path *path) {
    struct options options;
    options.count = battle_list_orders(battle, side, options.orders);
    if (options.count <= 1)
        return options.count ? options.orders[0] : (struct order){.kind = ORDER_NONE};
    bool own = side == playouts->side;
    uint64_t first_key = tree_key(path->node, -1 - side);
    for (int i = 0; i < options.count; i++)
        options.keys[i] = first_key + (uint64_t)name_of(battle, side, options.orders[i]);
    (own ? priors_of_own : priors_of_foe)(&options, battle, side, &playouts->matchups);
    int stake = playouts_stake(playouts);
    int picked = own ? tree_pick_best(&playouts->tree, &options, stake)
                     : tree_pick_likely(&playouts->tree, &options, stake, rng);
    if (!path->left_tree) {
        path->edges[path->count] = options.keys[picked];
        path->own[path->count++] = own;
        path->left_tree = own && tree_visits(&playouts->tree, &options) == 0;
    }
    return options.orders[picked];
}

int playouts_play(struct playouts *playouts, struct order first, struct rng luck) {
    int side = playouts->side;
    struct battle battle = playouts->world;
    struct path path = {0};
    for (int step = 0; step < STEPS_MAX && battle.verdict == VERDICT_NONE; step++) {
        int turns = battle.turn - playouts->world.turn;
        if (battle_prompt(&battle) == BATTLE_WANTS_ORDERS &&
            turns >= (path.left_tree ? TURNS_MIN : TURNS_MAX))
            break;
        /* Fresh at each step, so that the same luck stays in step whatever is played. */
        struct rng rng = {rng_next(&luck)};
        battle.rng.state = rng_next(&luck);
        struct order orders[SIDE_COUNT];
        orders[other_side(side)] = pick(playouts, &battle, other_side(side), &rng, &path);
        orders[side] = step == 0 ? first : pick(playouts, &battle, side, &rng, &path);
        path.node = tree_key(path.node, name_of(&battle, side, orders[side]));
        battle_play_legal(&battle, orders, NULL);
        path.node = tree_key(path.node, outline_of(&battle));
    }
    int chance = evaluate_chance(&battle, side, &playouts->matchups);
    int gain = chance - mean_chance(playouts);
    for (int i = 0; i < path.count; i++)
        tree_record(&playouts->tree, path.edges[i], path.own[i] ? gain : -gain);
    playouts->total += chance;
    playouts->count++;
    return chance;
}
