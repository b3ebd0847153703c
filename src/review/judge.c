/* judge.c - how one order compares with the best, for all that its side could see.
 *
 * The champion's search names a challenger. Its own figures would flatter that order, which it has
 * picked for doing well, so the orders then meet in fresh worlds and with equal luck. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "review/judge.h"

#include "battle/medicine.h"
#include "battle/search/playout.h"
#include "battle/search/search.h"

enum {
    OPTIONS_MAX = 4,
    PLAYOUTS_PER_WORLD = 12,
    /* At full effort: */
    GLANCE_WORLDS = 4,
    SEARCH_ITERATIONS = 600,
    TRIAL_WORLDS = 16,
    RETRIAL_WORLDS = 48,

    /* Above this, no order can be much better. */
    AS_GOOD_AS_WON = SURE_WIN - SURE_WIN / 200,
    WORTH_A_RETRIAL = SURE_WIN / 25,
};

/* The order that was played comes first. */
struct trial {
    struct game_battle at;
    struct rng rng;
    struct playouts playouts;
    int count;
    struct option_chance options[OPTIONS_MAX];
    int64_t totals[OPTIONS_MAX];
    int rounds;
};

static int hp_restored(struct creature creature, int item) {
    int before = creature.hp;
    return before > 0 && medicine_apply(&creature, item, 0) ? creature.hp - before : 0;
}

/* Each potion counts for what it would give the mean member, brought down to a quarter. */
static int medicine_percent_after(struct game_battle at, struct order order) {
    const struct team *team = &at.battle->teams[at.side];
    int full_hp = 0;
    for (int member = 0; member < team->count; member++)
        full_hp += team->party[member].stats[STAT_HP];
    struct creature patient = {.stats[STAT_HP] = (uint16_t)(full_hp / int_max(team->count, 1))};
    patient.hp = (uint16_t)(patient.stats[STAT_HP] / 4 + 1);
    int restored = 0;
    for (int item = 0; at.bag && item < ITEM_COUNT; item++)
        restored += (at.bag[item] - (order.kind == ORDER_ITEM && order.item == item)) *
                    hp_restored(patient, item);
    return int_clamp(100 * restored / int_max(full_hp, 1), 0, 100);
}

static int unseen_foes(struct game_battle at) {
    const struct team *foes = &at.battle->teams[other_side(at.side)];
    int count = 0;
    for (int member = 0; member < foes->count; member++)
        count += !(foes->seen_members >> member & 1);
    return count;
}

static void admit(struct trial *trial, struct order order) {
    if (battle_check_order(trial->at.battle, trial->at.side, order) != VETO_NONE)
        return;
    for (int i = 0; i < trial->count; i++)
        if (memcmp(&trial->options[i].order, &order, sizeof order) == 0)
            return;
    trial->options[trial->count++] = (struct option_chance){
        .order = order,
        .circumstances = {trial->at.foe_skill, medicine_percent_after(trial->at, order),
                          unseen_foes(trial->at)}};
}

/* The first of those that heal most, if the creature on the field is below half its HP. */
static void admit_potion(struct trial *trial) {
    const struct team *team = &trial->at.battle->teams[trial->at.side];
    const struct creature *patient = &team->party[team->active];
    if (!trial->at.bag || 2 * patient->hp >= patient->stats[STAT_HP])
        return;
    int best = ITEM_NONE;
    for (int item = 0; item < ITEM_COUNT; item++)
        if (trial->at.bag[item] > 0 && hp_restored(*patient, item) > hp_restored(*patient, best))
            best = item;
    if (best != ITEM_NONE)
        admit(trial, order_item(best, team->active, 0));
}

static void play_worlds(struct trial *trial, int worlds) {
    for (int world = 0; world < worlds; world++) {
        playouts_enter_world(&trial->playouts, trial->at.battle, &trial->rng);
        for (int round = 0; round < PLAYOUTS_PER_WORLD; round++, trial->rounds++) {
            struct rng luck = {rng_next(&trial->rng)};
            for (int i = 0; i < trial->count; i++)
                trial->totals[i] += playouts_play(&trial->playouts, trial->options[i].order, luck);
        }
    }
    for (int i = 0; i < trial->count; i++) {
        struct option_chance *option = &trial->options[i];
        option->search_chance = (int)(trial->totals[i] / trial->rounds);
        option->chance = calibration_apply(option->search_chance, option->circumstances);
    }
}

/* The tree goes too, so that the order played has no head start. */
static void start_afresh(struct trial *trial) {
    trial->playouts = (struct playouts){.side = trial->at.side};
    trial->totals[0] = trial->rounds = 0;
}

static struct judgement judgement_of(const struct trial *trial) {
    struct judgement judgement = {trial->options[0], trial->options[0]};
    for (int i = 1; i < trial->count; i++)
        if (trial->options[i].chance > judgement.best.chance)
            judgement.best = trial->options[i];
    return judgement;
}

static int scaled(int amount, int effort) {
    return int_max(1, amount * effort / JUDGE_FULL_EFFORT);
}

struct judgement judge_order(struct game_battle at, struct order played, int effort,
                             struct rng rng) {
    struct trial trial = {.at = at, .rng = rng, .playouts.side = at.side};
    admit(&trial, played);
    play_worlds(&trial, scaled(GLANCE_WORLDS, effort));
    if (trial.options[0].chance > AS_GOOD_AS_WON)
        return judgement_of(&trial);

    struct search_result found = search_orders(
        at.battle, at.side, scaled(SEARCH_ITERATIONS, effort), (struct rng){rng_next(&trial.rng)});
    admit(&trial, found.orders[found.best]);
    admit_potion(&trial);
    /* Flight is nearly always safest, and no answer to a fight that is worth having. */
    if (found.win_permille[found.best] < 500)
        admit(&trial, (struct order){.kind = ORDER_RUN});
    start_afresh(&trial);
    play_worlds(&trial, scaled(TRIAL_WORLDS, effort));
    struct judgement judgement = judgement_of(&trial);
    if (judgement.best.chance - judgement.played.chance >= WORTH_A_RETRIAL)
        play_worlds(&trial, scaled(RETRIAL_WORLDS, effort));
    return judgement_of(&trial);
}
