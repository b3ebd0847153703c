/* toll.c - what the end of this turn will cost a creature, found by playing an empty turn out.
 *
 * No rule is written here, so whatever wears a creature down or heals it is counted. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/toll.h"

#include "battle/battle.h"
#include "battle/turn/draws.h"
#include "battle/view.h"

#include <limits.h>

enum { MOST_WAYS = 3000 };

struct question {
    struct battle views[VIEWS_MAX];
    int count;
    int side, member; /* who pays */
    bool guess;
};

/* Its damage was drawn in secret when it was foreseen, so that of such a hit now stands in. */
static void guess_future_hit(struct battle *view, int side) {
    struct strike strike = strike_of(view, other_side(side), view->teams[side].future_move);
    view->teams[side].future_damage =
        (uint16_t)int_min(strike_hit_damage(&strike, false, ROLL_HIGHEST), STORED_DAMAGE_MAX);
}

static struct question question_of(const struct battle *battle, int viewer, int side, int member) {
    struct question question = {.side = side, .member = member};
    question.count = battle_views(battle, viewer, question.views);
    question.guess = battle->teams[side].future_turns == 1;
    for (int i = 0; i < question.count; i++)
        for (int target = 0; target < SIDE_COUNT; target++)
            if (battle->teams[target].future_turns == 1)
                guess_future_hit(&question.views[i], target);
    return question;
}

/* Returns the HP that the member is left with. */
static int play_one_way(struct battle battle, int side, int member, struct probe *probe) {
    struct battler pair[SIDE_COUNT];
    battler_pair_probed(&battle, probe, pair);
    for (struct battler *self = pair; self < pair + SIDE_COUNT; self++) {
        draw_hidden_counters_again(self);
        /* It will have come out of hiding by then. */
        if (fighter_hideout(self->fighter) != HIDEOUT_NONE)
            self->fighter->locked_move = MOVE_NONE;
    }
    struct order orders[SIDE_COUNT] = {{.kind = ORDER_NONE}, {.kind = ORDER_NONE}};
    if (member != battle.teams[side].active)
        orders[side] = order_switch(member);
    battle_play_probed(&battle, orders, probe);
    return battle.teams[side].party[member].hp;
}

static void count_ways(struct toll *toll, const struct battle *view, int side, int member) {
    int hp = view->teams[side].party[member].hp;
    struct probe probe = {.side = side, .result.state = PROBE_DONE};
    dice_start(&probe.dice, MOST_WAYS);
    do {
        int left = play_one_way(*view, side, member, &probe);
        toll->least = int_min(toll->least, hp - left);
        toll->most = int_max(toll->most, hp - left);
        toll->may_faint |= left == 0;
        toll->will_faint &= left == 0;
    } while (dice_next_way(&probe.dice));
}

/* The battle may end before the member pays, but not if the other creature is healed in time. So
 * that one is tried in full health too. */
static struct toll toll_at(const struct question *question, int hp) {
    struct toll toll = {
        .least = INT_MAX, .most = INT_MIN, .will_faint = true, .guess = question->guess};
    for (int i = 0; i < question->count; i++) {
        struct toll before = toll;
        struct battle view = question->views[i];
        struct team *others = &view.teams[other_side(question->side)];
        struct creature *other = &others->party[others->active];
        view.teams[question->side].party[question->member].hp = (uint16_t)hp;
        count_ways(&toll, &view, question->side, question->member);
        other->hp = other->stats[STAT_HP];
        count_ways(&toll, &view, question->side, question->member);
        toll.guess |= i > 0 && (toll.least != before.least || toll.most != before.most);
    }
    return toll;
}

/* A faint cuts the loss short, so it is counted again on the least HP that bears it, if any do. */
static struct toll toll_in_full(const struct question *question) {
    const struct creature *payer = &question->views->teams[question->side].party[question->member];
    struct toll toll = toll_at(question, payer->hp);
    if (!toll.may_faint || toll_at(question, payer->stats[STAT_HP]).may_faint)
        return toll;
    struct toll whole = toll;
    for (int hp = payer->hp + 1; whole.may_faint; hp++)
        whole = toll_at(question, hp);
    toll.most = int_max(toll.most, whole.most);
    if (toll.will_faint)
        toll.least = int_max(toll.least, whole.least);
    return toll;
}

struct toll toll_of_own(const struct battle *battle, int side, int member) {
    struct question question = question_of(battle, side, side, member);
    return toll_in_full(&question);
}

struct toll toll_of_foe(const struct battle *battle, int side) {
    const struct team *foes = &battle->teams[other_side(side)];
    struct question question = question_of(battle, side, other_side(side), foes->active);
    struct toll toll = toll_in_full(&question);
    toll.guess |= !view_knows_item(foes, foes->active);
    return toll;
}

bool toll_may_finish(const struct battle *battle, int side, int member, int damage) {
    struct question question = question_of(battle, side, side, member);
    return toll_at(&question, int_max(1, battle->teams[side].party[member].hp - damage)).may_faint;
}
