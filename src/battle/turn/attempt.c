/* attempt.c - from an order to move, past all that can stop it, to paying its PP. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/orders.h"
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"

/* Tells why, and returns true for the caller to pass on. */
static bool stopped(struct battler *user, enum battle_event why, enum obstacle obstacle) {
    tell(user, why);
    return !fails_for(user, obstacle);
}

static bool sleeps_on(struct battler *user, const struct move *move) {
    struct creature *creature = user->creature;
    int turns = creature->sleep_turns - scaled_at(user, POINT_WAKING_PACE, 1);
    if (turns <= 0) {
        ailment_cure_status(user);
        return false;
    }
    creature->sleep_turns = (uint8_t)turns;
    if (move->effect != EFFECT_SNORE && move->effect != EFFECT_SLEEP_TALK)
        return stopped(user, BATTLE_ASLEEP, OBSTACLE_ASLEEP);
    tell(user, BATTLE_ASLEEP);
    return false;
}

static bool stays_frozen(struct battler *user, const struct move *move) {
    if (!draw_one_in(user, 5) && !(move->traits & TRAIT_THAWS))
        return stopped(user, BATTLE_FROZEN, OBSTACLE_FROZEN);
    ailment_cure_status(user);
    return false;
}

static bool hits_itself(struct battler *user) {
    if (user->fighter->confusion_turns == 1) {
        ailment_cure_confusion(user);
        return false;
    }
    user->fighter->confusion_turns--;
    if (draw_one_in(user, 2)) {
        tell(user, BATTLE_CONFUSED);
        return false;
    }
    int damage = draw_roll(user, strike_confusion_damage(user->battle, user->side));
    move_hurt_by_blow(user, damage, move_draw_band(user), BATTLE_HURT_ITSELF);
    return !fails_for(user, OBSTACLE_CONFUSED);
}

/* Most turns there is nothing to get past. */
static bool may_be_stopped(const struct battler *user) {
    enum { HINDERING = MARK_LOAFING | MARK_RECHARGING | MARK_FLINCHED | MARK_ATTRACTED };
    const struct fighter *fighter = user->fighter;
    return user->creature->status | (fighter->marks & HINDERING) | fighter->confusion_turns |
           fighter->timers[TIMER_DISABLE] | fighter->timers[TIMER_TAUNT] |
           (user->foe->fighter->marks & MARK_IMPRISONING);
}

static bool is_stopped(struct battler *user, int move, bool recharging) {
    int status = user->creature->status;
    if ((status == AILMENT_SLEEP && sleeps_on(user, &move_table[move])) ||
        (status == AILMENT_FREEZE && stays_frozen(user, &move_table[move])))
        return true;
    if (has_mark(user, MARK_LOAFING))
        return stopped(user, BATTLE_LOAFING, OBSTACLE_LOAFING);
    if (recharging)
        return stopped(user, BATTLE_RECHARGING, OBSTACLE_BARRED);
    if (has_mark(user, MARK_FLINCHED))
        return stopped(user, BATTLE_FLINCHED, OBSTACLE_FORESTALLED);
    if (move != MOVE_STRUGGLE && battle_forbids_move(user->battle, user->side, move)) {
        tell_of(user, BATTLE_CANNOT_USE, move);
        return !fails_for(user, OBSTACLE_BARRED);
    }
    if (user->fighter->confusion_turns && hits_itself(user))
        return true;
    if (status == AILMENT_PARALYSIS && draw_one_in(user, 4))
        return stopped(user, BATTLE_FULLY_PARALYSED, OBSTACLE_PARALYSED);
    if (has_mark(user, MARK_ATTRACTED) && draw_one_in(user, 2))
        return stopped(user, BATTLE_SMITTEN, OBSTACLE_ATTRACTED);
    return false;
}

static int pp_cost(const struct battler *user, const struct move *move) {
    if (!has_perk(user->foe, POINT_FOE_PP_COST))
        return 1;
    bool concerns_foe =
        move->aim != AIM_USER && (move->effect != EFFECT_CURSE || has_type(user, TYPE_GHOST));
    return concerns_foe ? scaled_at(user->foe, POINT_FOE_PP_COST, 1) : 1;
}

/* Spite can empty the slot after the order is given. */
static bool pay_for(struct battler *user, int slot) {
    struct fighter *fighter = user->fighter;
    if (fighter->pp[slot] == 0) {
        tell_of(user, BATTLE_CANNOT_USE, fighter->moves[slot]);
        return fails_for(user, OBSTACLE_BARRED);
    }
    spend_pp(user, slot, pp_cost(user, &move_table[fighter->moves[slot]]));
    user->team->seen_slots[user->team->active] |= (uint8_t)(1 << slot & ~fighter->borrowed_slots);
    if (perk_at(user, POINT_LOCKS_MOVE) && !fighter_has_chosen(fighter))
        fighter->choice_move = fighter->moves[slot];
    return true;
}

void move_attempt(struct battler *user, struct order order) {
    struct fighter *fighter = user->fighter;
    if (fighter->timers[TIMER_ENCORE] && order.kind == ORDER_MOVE) {
        int slot = slot_of_move(fighter->moves, fighter->encored_move);
        order = slot < 0 ? order : order_move(slot);
    }
    int move = order_move_id(fighter, order);
    bool recharging = has_mark(user, MARK_RECHARGING);
    bool hindered = may_be_stopped(user);
    fighter->marks &= ~MARKS_UNTIL_NEXT_MOVE;

    move_begin_watch(user);
    if (hindered && is_stopped(user, move, recharging)) {
        move_interrupt(user);
    } else if (order.kind != ORDER_MOVE || pay_for(user, order.slot)) {
        if (order.kind != ORDER_CONTINUE)
            fighter->last_move = (uint16_t)move;
        fighter->studied *= move_is_damaging(move);
        move_use(user, move);
    }
    move_end_watch(user);
    fighter->marks |= MARK_HAS_ACTED;
}
