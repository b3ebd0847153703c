/* aftereffects.c - what a hit brings besides its damage. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/held_items.h"
#include "battle/turn/moves.h"
#include "battle/turn/triggers.h"

enum { COINS_PER_LEVEL = 5, STRUGGLE_RECOIL_PARTS = 4 };

static void bring_side_effect(struct battler *user, const struct move *move, bool on_decoy) {
    int percent = scaled_at(user, POINT_SIDE_EFFECT_CHANCE, move->chance);
    if (!draw_chance(user, percent, 100))
        return;
    if (move->traits & TRAIT_CHANGES_USER)
        move_change_user(user, move->stats, move->stages);
    else if (on_decoy || perk_at(user->foe, POINT_BLOCKS_SIDE_EFFECTS))
        return;
    else if (move->ailment)
        ailment_inflict(user->foe, move->ailment);
    else
        stages_inflict(user->foe, move->stats, move->stages);
}

static void take_last_revenge(struct battler *fallen) {
    struct battler *foe = fallen->foe;
    if (has_mark(fallen, MARK_DESTINY_BOND))
        hurt(foe, foe->creature->hp, BATTLE_HURT_BY_MOVE, MOVE_DESTINY_BOND);
    int slot = slot_of_move(foe->fighter->moves, foe->fighter->last_move);
    if (has_mark(fallen, MARK_GRUDGE) && slot >= 0) {
        spend_pp(foe, slot, PP_MAX);
        tell_of(foe, BATTLE_LOST_PP, foe->fighter->last_move);
    }
}

/* What follows from a hit on the creature itself. */
static void react(struct battler *target, const struct strike *strike, int dealt) {
    struct fighter *fighter = target->fighter;
    /* Counter and thawing go by the type in the move's row, which is Normal for Hidden Power. */
    bool special = strike->special & (strike->move->effect != EFFECT_HIDDEN_POWER);
    fighter->marks |= special ? MARK_HIT_SPECIALLY : MARK_HIT_PHYSICALLY;
    fighter->last_damage = (uint16_t)dealt;
    if (fighter->locked_move == MOVE_BIDE)
        fighter->bide_damage = (uint16_t)int_min(fighter->bide_damage + dealt, STORED_DAMAGE_MAX);
    if (has_mark(target, MARK_RAGING))
        stages_change(target, 1 << STAT_ATTACK, 1);
    if (target->creature->status == AILMENT_FREEZE && strike->move->type == TYPE_FIRE &&
        is_standing(target))
        ailment_cure_status(target);
    trigger_on(target, POINT_ON_HIT, (struct occasion){.strike = strike});
    if (!is_standing(target))
        take_last_revenge(target);
}

static void take_from_foe(struct battler *user, int effect, int dealt, bool on_decoy) {
    if (effect == EFFECT_DRAIN)
        drain(user, int_max(1, dealt / 2));
    else if (effect == EFFECT_DREAM_EATER)
        heal(user, int_max(1, dealt / 2));
    else if (effect == EFFECT_THIEF && !on_decoy)
        item_steal(user);
    else if (effect == EFFECT_KNOCK_OFF && !on_decoy)
        item_knock_off(user);
}

static void recoil(struct battler *user, const struct move *move, int dealt) {
    if (move->effect == EFFECT_STRUGGLE)
        hurt(user, int_max(1, dealt / STRUGGLE_RECOIL_PARTS), BATTLE_RECOIL, 0);
    else if (move->effect == EFFECT_RECOIL && dealt > 0 && !perk_at(user, POINT_BLOCKS_RECOIL))
        hurt(user, int_max(1, dealt / move->amount), BATTLE_RECOIL, 0);
}

void move_after_hit(struct battler *user, const struct strike *strike, int dealt, bool on_decoy) {
    const struct move *move = strike->move;
    take_from_foe(user, move->effect, dealt, on_decoy);
    if (move->chance)
        bring_side_effect(user, move, on_decoy);
    if (!on_decoy)
        react(user->foe, strike, dealt);
    recoil(user, move, dealt);
    trigger_both(user, POINT_AT_ONCE);
    if (dealt > 0 && move->effect != EFFECT_EXPLODE)
        trigger_on(user, POINT_ON_HITTING, (struct occasion){strike, dealt, on_decoy});
}

static void wake(struct battler *sleeper) {
    if (sleeper->creature->status == AILMENT_SLEEP && is_standing(sleeper))
        ailment_cure_status(sleeper);
}

static void spin_free(struct battler *user) {
    struct fighter *fighter = user->fighter;
    if (has_mark(user, MARK_SEEDED))
        tell_of(user, BATTLE_EFFECT_ENDED, MOVE_LEECH_SEED);
    if (fighter->timers[TIMER_BIND])
        tell_of(user, BATTLE_EFFECT_ENDED, fighter->binding_move);
    if (user->team->spikes)
        tell_of(user, BATTLE_EFFECT_ENDED, MOVE_SPIKES);
    fighter->marks &= ~MARK_SEEDED;
    fighter->timers[TIMER_BIND] = 0;
    user->team->spikes = 0;
}

static void scatter_coins(struct battler *user) {
    int money = user->battle->pay_day + COINS_PER_LEVEL * user->creature->level;
    if (user->side == SIDE_PLAYER)
        user->battle->pay_day = (uint16_t)int_min(money, PAY_DAY_MAX);
    tell(user, BATTLE_COINS);
}

void move_after_hits(struct battler *user, const struct strike *strike, int move, bool on_decoy) {
    struct fighter *fighter = user->fighter;
    struct battler *foe = user->foe;
    bool touched = !on_decoy && is_standing(foe);
    switch (strike->move->effect) {
    case EFFECT_RECHARGE:
        fighter->marks |= MARK_RECHARGING;
        break;
    case EFFECT_RAMPAGE:
    case EFFECT_ROLLOUT:
        move_keep_going(user, move);
        break;
    case EFFECT_UPROAR:
        move_keep_going(user, move);
        wake(user);
        wake(foe);
        break;
    case EFFECT_BIND:
        if (touched && !foe->fighter->timers[TIMER_BIND]) {
            begin_timer(foe, TIMER_BIND, draw_hidden_turns(foe, HIDDEN_BIND, 3), move);
            foe->fighter->binding_move = (uint16_t)move;
        }
        break;
    case EFFECT_SMELLING_SALTS:
        if (touched && foe->creature->status == AILMENT_PARALYSIS)
            ailment_cure_status(foe);
        break;
    case EFFECT_FURY_CUTTER:
        fighter->fury_cuts = (uint8_t)int_min(fighter->fury_cuts + 1, DOUBLINGS_MAX);
        fighter->marks |= MARK_CUT;
        break;
    case EFFECT_RAGE:
        fighter->marks |= MARK_RAGING;
        break;
    case EFFECT_RAPID_SPIN:
        spin_free(user);
        break;
    case EFFECT_PAY_DAY:
        scatter_coins(user);
        break;
    default:
        break;
    }
}
