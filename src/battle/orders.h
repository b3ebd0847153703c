/* orders.h - what a battle waits for, and which orders it takes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_ORDERS_H
#define POKEROGUEC_BATTLE_ORDERS_H
#include "battle/state.h"

enum battle_prompt {
    BATTLE_WANTS_ORDERS,      /* from both sides */
    BATTLE_WANTS_REPLACEMENT, /* an ORDER_SWITCH from each side with a vacancy */
    BATTLE_IS_OVER,           /* see `verdict` */
};

enum order_veto {
    VETO_NONE,
    VETO_NOT_NOW, /* not the kind of order that is wanted, or nonsense */
    VETO_NO_PP,
    VETO_MOVE_BARRED, /* by Disable, Encore, Taunt, Torment, Imprison or a held item */
    VETO_TRAPPED,
    VETO_FAINTED,
    VETO_ALREADY_OUT,
    VETO_NOT_WILD, /* no running from a trainer, and no catching theirs */
    VETO_NO_EFFECT,
};

static inline bool battle_wants_orders(const struct battle *battle) {
    return !(battle->verdict | battle->teams[0].vacancy | battle->teams[1].vacancy);
}

static inline enum battle_prompt battle_prompt(const struct battle *battle) {
    if (battle_wants_orders(battle))
        return BATTLE_WANTS_ORDERS;
    return battle->verdict != VERDICT_NONE ? BATTLE_IS_OVER : BATTLE_WANTS_REPLACEMENT;
}

static inline bool battle_waits_for(const struct battle *battle, int side) {
    enum battle_prompt prompt = battle_prompt(battle);
    return prompt == BATTLE_WANTS_ORDERS ||
           (prompt == BATTLE_WANTS_REPLACEMENT && battle->teams[side].vacancy);
}

static inline struct order order_move(int slot) {
    return (struct order){.kind = ORDER_MOVE, .slot = (uint8_t)slot};
}

static inline struct order order_switch(int member) {
    return (struct order){.kind = ORDER_SWITCH, .member = (uint8_t)member};
}

/* A ball needs neither `member` nor `slot`. */
static inline struct order order_item(int item, int member, int slot) {
    return (struct order){ORDER_ITEM, (uint8_t)slot, (uint8_t)member, (uint8_t)item};
}

enum { ORDERS_MAX = MOVE_SLOTS + PARTY_MAX - 1 };

/* The legal orders other than items and running: moves first, then switches. There is at least
 * one if the battle waits for `side`, and none otherwise. Returns how many. */
int battle_list_orders(const struct battle *battle, int side, struct order orders[ORDERS_MAX]);
/* Any of those, each equally likely; ORDER_NONE if there is none. */
struct order battle_random_order(const struct battle *battle, int side, struct rng *rng);
/* Safe for any values in `order`. */
enum order_veto battle_check_order(const struct battle *battle, int side, struct order order);

/* Whether the creature could leave a wild battle. */
bool battle_may_flee(const struct battle *battle, int side);
/* Whether Disable, Taunt or Imprison stops `move`, even if it was chosen before they began. */
bool battle_forbids_move(const struct battle *battle, int side, int move);

static inline bool order_is_a_move(struct order order) {
    return (1 << ORDER_MOVE | 1 << ORDER_STRUGGLE | 1 << ORDER_CONTINUE) >> order.kind & 1;
}

/* The move that a legal order uses, or MOVE_NONE. */
static inline int order_move_id(const struct fighter *fighter, struct order order) {
    if (SELDOM(order.kind >= ORDER_STRUGGLE))
        return order.kind == ORDER_STRUGGLE ? MOVE_STRUGGLE : fighter->locked_move;
    /* Whether it is a move or a switch is too unpredictable to branch on. */
    return fighter->moves[order.slot % MOVE_SLOTS] * (order.kind == ORDER_MOVE);
}

void order_codec(struct codec *codec, struct order *order);

#endif
