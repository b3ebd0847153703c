/* orders.c - what a battle waits for, and which orders it takes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/orders.h"

#include "battle/bit_set.h"
#include "battle/medicine.h"
#include "battle/perks.h"

static inline bool is_trapped(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    return fighter->marks & (MARK_TRAPPED | MARK_ROOTED) || fighter->timers[TIMER_BIND] ||
           perks_find(battle, other_side(side), POINT_TRAPS_FOE, NULL) ||
           perks_find(battle, side, POINT_TRAPS_SELF, NULL);
}

bool battle_may_flee(const struct battle *battle, int side) {
    return !is_trapped(battle, side) || perks_find(battle, side, POINT_ESCAPES, NULL);
}

bool battle_forbids_move(const struct battle *battle, int side, int move) {
    const struct fighter *fighter = battle_fighter(battle, side);
    const struct fighter *foe = battle_fighter(battle, other_side(side));
    return (fighter->timers[TIMER_DISABLE] && move == fighter->disabled_move) ||
           (fighter->timers[TIMER_TAUNT] && !move_is_damaging(move)) ||
           (foe->marks & MARK_IMPRISONING && slot_of_move(foe->moves, move) >= 0);
}

static bool is_committed(const struct fighter *fighter) {
    return fighter->locked_move || fighter->marks & MARK_RECHARGING;
}

static bool is_barred(const struct battle *battle, int side, int move) {
    const struct fighter *fighter = battle_fighter(battle, side);
    return battle_forbids_move(battle, side, move) ||
           (fighter->timers[TIMER_ENCORE] && move != fighter->encored_move) ||
           (move != fighter->choice_move && fighter_has_chosen(fighter)) ||
           (fighter->marks & MARK_TORMENTED && move == fighter->last_move);
}

/* A bit for each slot. An empty one has no PP. */
static inline int slots_with_pp(const struct fighter *fighter) {
    const uint8_t *pp = fighter->pp;
    return (pp[0] > 0) | (pp[1] > 0) << 1 | (pp[2] > 0) << 2 | (pp[3] > 0) << 3;
}

static int usable_slots(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    int usable = slots_with_pp(fighter);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (is_barred(battle, side, fighter->moves[slot]))
            usable &= ~(1 << slot);
    return usable;
}

/* The bits of a set of orders. */
enum { STRUGGLE_BIT = MOVE_SLOTS, CONTINUE_BIT, FIRST_SWITCH_BIT };

static const struct order order_of_bit[FIRST_SWITCH_BIT + PARTY_MAX] = {
    {ORDER_MOVE, .slot = 0},     {ORDER_MOVE, .slot = 1},     {ORDER_MOVE, .slot = 2},
    {ORDER_MOVE, .slot = 3},     {.kind = ORDER_STRUGGLE},    {.kind = ORDER_CONTINUE},
    {ORDER_SWITCH, .member = 0}, {ORDER_SWITCH, .member = 1}, {ORDER_SWITCH, .member = 2},
    {ORDER_SWITCH, .member = 3}, {ORDER_SWITCH, .member = 4}, {ORDER_SWITCH, .member = 5},
};

OUT_OF_LINE static int narrowed_set(const struct battle *battle, int side, int switches) {
    if (!battle_wants_orders(battle))
        return battle_waits_for(battle, side) ? switches : 0;
    if (is_committed(battle_fighter(battle, side)))
        return 1 << CONTINUE_BIT;
    int moves = usable_slots(battle, side);
    return (moves ? moves : 1 << STRUGGLE_BIT) | (is_trapped(battle, side) ? 0 : switches);
}

/* Most turns only PP and HP limit the orders, and one test tells so. */
static inline int legal_set(const struct battle *battle, int side) {
    enum {
        BINDING = MARK_RECHARGING | MARK_TORMENTED | MARK_IMPRISONING | MARK_TRAPPED | MARK_ROOTED
    };
    const struct fighter *fighter = battle_fighter(battle, side);
    const struct fighter *foe = battle_fighter(battle, other_side(side));
    int moves = slots_with_pp(fighter);
    int switches = team_reserves(&battle->teams[side]) << FIRST_SWITCH_BIT;
    int narrowed = ((fighter->marks | foe->marks) & BINDING) | fighter->locked_move |
                   fighter->choice_move | fighter_has_timers(fighter) | !moves |
                   !battle_wants_orders(battle) |
                   (((fighter->points | foe->points) &
                     (POINT_BIT(POINT_TRAPS_FOE) | POINT_BIT(POINT_TRAPS_SELF))) != 0);
    return SELDOM(narrowed) ? narrowed_set(battle, side, switches) : moves | switches;
}

int battle_list_orders(const struct battle *battle, int side, struct order orders[ORDERS_MAX]) {
    int count = 0;
    for (int set = legal_set(battle, side), bit = 0; set >> bit; bit++)
        if (set >> bit & 1)
            orders[count++] = order_of_bit[bit];
    return count;
}

struct order battle_random_order(const struct battle *battle, int side, struct rng *rng) {
    int set = legal_set(battle, side);
    if (set == 0)
        return (struct order){.kind = ORDER_NONE};
    return order_of_bit[bit_set_draw(set, rng)];
}

static enum order_veto check_move(const struct battle *battle, int side, int slot) {
    const struct fighter *fighter = battle_fighter(battle, side);
    if (slot >= MOVE_SLOTS || fighter->moves[slot] == MOVE_NONE)
        return VETO_NOT_NOW;
    if (fighter->pp[slot] == 0)
        return VETO_NO_PP;
    return is_barred(battle, side, fighter->moves[slot]) ? VETO_MOVE_BARRED : VETO_NONE;
}

static enum order_veto check_switch(const struct battle *battle, int side, int member) {
    const struct team *team = &battle->teams[side];
    if (member >= team->count)
        return VETO_NOT_NOW;
    if (team->party[member].hp == 0)
        return VETO_FAINTED;
    if (member == team->active)
        return VETO_ALREADY_OUT;
    return !team->vacancy && is_trapped(battle, side) ? VETO_TRAPPED : VETO_NONE;
}

static enum order_veto check_wild(const struct battle *battle, int side) {
    return battle->kind == BATTLE_KIND_WILD && side == SIDE_PLAYER ? VETO_NONE : VETO_NOT_WILD;
}

static enum order_veto check_item(const struct battle *battle, int side, struct order order) {
    const struct team *team = &battle->teams[side];
    if (order.item >= ITEM_COUNT || order.member >= team->count || order.slot >= MOVE_SLOTS)
        return VETO_NOT_NOW;
    if (item_table[order.item].kind == ITEM_KIND_BALL)
        return check_wild(battle, side);
    bool clears_confusion = order.member == team->active && team->fighter.confusion_turns &&
                            medicine_cures_everything(order.item);
    if (clears_confusion || medicine_helps(&team->party[order.member], order.item, order.slot))
        return VETO_NONE;
    return VETO_NO_EFFECT;
}

static enum order_veto check_run(const struct battle *battle, int side) {
    if (check_wild(battle, side) != VETO_NONE)
        return VETO_NOT_WILD;
    return battle_may_flee(battle, side) ? VETO_NONE : VETO_TRAPPED;
}

enum order_veto battle_check_order(const struct battle *battle, int side, struct order order) {
    const struct team *team = &battle->teams[side];
    if (!battle_waits_for(battle, side))
        return VETO_NOT_NOW;
    if (team->vacancy)
        return order.kind == ORDER_SWITCH ? check_switch(battle, side, order.member) : VETO_NOT_NOW;
    if (is_committed(&team->fighter))
        return order.kind == ORDER_CONTINUE ? VETO_NONE : VETO_NOT_NOW;

    switch ((enum order_kind)order.kind) {
    case ORDER_MOVE:
        return check_move(battle, side, order.slot);
    case ORDER_SWITCH:
        return check_switch(battle, side, order.member);
    case ORDER_ITEM:
        return check_item(battle, side, order);
    case ORDER_RUN:
        return check_run(battle, side);
    case ORDER_STRUGGLE:
        return usable_slots(battle, side) == 0 ? VETO_NONE : VETO_NOT_NOW;
    case ORDER_NONE:
    case ORDER_CONTINUE:
        break;
    }
    return VETO_NOT_NOW;
}

void order_codec(struct codec *codec, struct order *order) {
    codec_u8(codec, &order->kind, ORDER_NONE, ORDER_CONTINUE);
    codec_u8(codec, &order->slot, 0, MOVE_SLOTS - 1);
    codec_u8(codec, &order->member, 0, PARTY_MAX - 1);
    codec_u8(codec, &order->item, ITEM_NONE, ITEM_COUNT - 1);
}
