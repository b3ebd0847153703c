/* foe_moves.c - moves that do no damage and have reached the foe. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/held_items.h"
#include "battle/turn/moves.h"
#include "battle/turn/switching.h"
#include "battle/turn/triggers.h"

#include <string.h>

enum { BORROWED_PP = 5 };

static bool change(struct battler *target, const struct move *move) {
    bool staged = move->stats && stages_inflict(target, move->stats, move->stages);
    return (move->ailment && ailment_inflict(target, move->ailment)) || staged;
}

/* It is not aimed, and nothing that keeps it from the foe saves its user. */
bool move_memento(struct battler *user) {
    struct battler *foe = user->foe;
    const int8_t *stages = foe->fighter->stages;
    bool lowered = false;
    if (has_mark(foe, MARK_PROTECTED))
        fails_for(user, OBSTACLE_PROTECTED);
    else if (stages[STAT_ATTACK] == -STAGE_MAX && stages[STAT_SP_ATTACK] == -STAGE_MAX)
        return fails_for(user, OBSTACLE_STAGE_LIMIT);
    else
        lowered = foe->fighter->decoy_hp ? fails_for(user, OBSTACLE_DECOY)
                                         : change(foe, &move_table[MOVE_MEMENTO]);
    hurt(user, user->creature->hp, BATTLE_RECOIL, 0);
    return lowered;
}

static bool force_out(struct battler *target) {
    if (is_blocked_by(target, perk_at(target, POINT_BLOCKS_FORCING_OUT)) ||
        has_mark(target, MARK_ROOTED))
        return false;
    if (target->battle->kind == BATTLE_KIND_WILD) {
        target->battle->verdict = VERDICT_FLED;
        tell(target, BATTLE_FLED);
        return true;
    }
    int reserves = team_reserves(target->team);
    if (!reserves)
        return fails_for(target, OBSTACLE_NO_RESERVE);
    switch_place(target, draw_from_set(target, reserves));
    switch_arrive(target);
    return true;
}

static bool curse(struct battler *user) {
    if (!begin_mark(user->foe, MARK_CURSED, MOVE_CURSE))
        return false;
    hurt(user, hp_share(user, 2), BATTLE_HIT, 0);
    return true;
}

/* An uproar does not stop it, since that may be over before the sleep comes. */
static bool yawn_at(struct battler *target) {
    if (target->creature->status != AILMENT_NONE)
        return fails_for(target, OBSTACLE_HAS_STATUS);
    if (target->team->shields[SHIELD_SAFEGUARD])
        return fails_for(target, OBSTACLE_SAFEGUARD);
    return !is_blocked_by(target,
                          perks_block_ailment(target->battle, target->side, AILMENT_SLEEP)) &&
           begin_timer(target, TIMER_YAWN, UNTIL_END_OF_NEXT_TURN, MOVE_YAWN);
}

/* The slot of the move that it last used, if that has PP left; else -1. */
static int slot_last_used(const struct fighter *fighter) {
    int slot = slot_of_move(fighter->moves, fighter->last_move);
    return slot >= 0 && fighter->pp[slot] > 0 ? slot : -1;
}

/* The turns are the target's own, so this one does not count if it has already acted. */
static bool fix_last_move(struct battler *target, enum hidden_counter counter, int fewest_turns,
                          int move, uint16_t *fixed) {
    enum fighter_timer timer = (enum fighter_timer)counter;
    if (slot_last_used(target->fighter) < 0)
        return fails_for(target, OBSTACLE_NO_LAST_MOVE);
    if (target->fighter->timers[timer])
        return fails_for(target, OBSTACLE_IN_EFFECT);
    *fixed = target->fighter->last_move;
    return begin_timer(target, timer,
                       draw_hidden_turns(target, counter, fewest_turns + !is_yet_to_act(target)),
                       move);
}

static bool disable(struct battler *target) {
    return fix_last_move(target, HIDDEN_DISABLE, 2, MOVE_DISABLE, &target->fighter->disabled_move);
}

static bool encore(struct battler *target) {
    if (move_table[target->fighter->last_move].traits & TRAIT_NO_ENCORE)
        return fails_for(target, OBSTACLE_NO_LAST_MOVE);
    return fix_last_move(target, HIDDEN_ENCORE, 3, MOVE_ENCORE, &target->fighter->encored_move);
}

static bool spite(struct battler *target) {
    int slot = slot_last_used(target->fighter);
    if (slot < 0)
        return fails_for(target, OBSTACLE_NO_LAST_MOVE);
    spend_pp(target, slot, 2 + draw_below(target, 4));
    tell_of(target, BATTLE_LOST_PP, target->fighter->last_move);
    return true;
}

static void set_hp(struct battler *self, int hp) {
    if (hp < self->creature->hp)
        hurt(self, self->creature->hp - hp, BATTLE_HIT, 0);
    else
        heal(self, hp - self->creature->hp);
}

static bool split_pain(struct battler *user) {
    int mean = (user->creature->hp + user->foe->creature->hp) / 2;
    set_hp(user->foe, mean);
    set_hp(user, mean);
    return true;
}

static bool psych_up(struct battler *user) {
    memcpy(user->fighter->stages, user->foe->fighter->stages, sizeof user->fighter->stages);
    tell_of(user, BATTLE_MOVE_TOOK_EFFECT, MOVE_PSYCH_UP);
    return true;
}

static bool play_role(struct battler *user) {
    int ability = user->foe->fighter->ability;
    if (is_blocked_by(user->foe, perk_at(user->foe, POINT_BLOCKS_COPYING)) ||
        user->fighter->ability == ability)
        return false;
    ability_gain(user, ability);
    return true;
}

static bool swap_skills(struct battler *user) {
    int own = user->fighter->ability;
    int other = user->foe->fighter->ability;
    if (own == other || is_blocked_by(user, perk_at(user, POINT_BLOCKS_COPYING)) ||
        is_blocked_by(user->foe, perk_at(user->foe, POINT_BLOCKS_COPYING)))
        return false;
    ability_gain(user, other);
    ability_gain(user->foe, own);
    return true;
}

/* Puts the foe's last move in the place of `move`. */
static bool copy_move(struct battler *user, int move, bool for_good) {
    struct fighter *fighter = user->fighter;
    int copied = user->foe->fighter->last_move;
    int slot = slot_of_move(fighter->moves, move);
    bool barred = for_good ? copied == MOVE_STRUGGLE : move_table[copied].traits & TRAIT_NO_MIMIC;
    if (user->foe->fighter->decoy_hp)
        return fails_for(user, OBSTACLE_DECOY);
    if (copied == MOVE_NONE || barred)
        return fails_for(user, OBSTACLE_NO_LAST_MOVE);
    if (slot < 0 || has_mark(user, MARK_TRANSFORMED) || slot_of_move(fighter->moves, copied) >= 0)
        return false;

    fighter->moves[slot] = (uint16_t)copied;
    fighter->pp[slot] = for_good ? move_table[copied].pp : BORROWED_PP;
    if (for_good)
        creature_set_move(user->creature, slot, copied);
    else
        fighter->borrowed_slots |= (uint8_t)(1 << slot);
    tell_of(user, BATTLE_GAINED_MOVE, copied);
    return true;
}

static bool transform(struct battler *user) {
    struct fighter *fighter = user->fighter;
    const struct fighter *model = user->foe->fighter;
    if (model->marks & MARK_TRANSFORMED)
        return false;
    fighter->marks |= MARK_TRANSFORMED;
    fighter->species = model->species;
    memcpy(fighter->types, model->types, sizeof fighter->types);
    memcpy(fighter->stats, model->stats, sizeof fighter->stats);
    memcpy(fighter->stages, model->stages, sizeof fighter->stages);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        fighter->moves[slot] = model->moves[slot];
        fighter->pp[slot] = (uint8_t)int_min(BORROWED_PP, move_table[model->moves[slot]].pp);
    }
    fighter->borrowed_slots = (1 << MOVE_SLOTS) - 1;
    user->foe->team->seen_slots[user->foe->team->active] |=
        fighter->borrowed_slots & (uint8_t)~model->borrowed_slots;
    tell_of(user, BATTLE_TRANSFORMED, model->species);
    ability_gain(user, model->ability);
    return true;
}

static bool convert_to_resist(struct battler *user) {
    int move = user->foe->fighter->last_move;
    int attack = move == MOVE_STRUGGLE ? TYPE_NORMAL : move_table[move].type;
    uint8_t types[TYPE_COUNT];
    int count = 0;
    for (int type = 0; type < TYPE_COUNT; type++)
        if (type_halves(user->battle->inverse, attack, type) < 2)
            types[count++] = (uint8_t)type;
    if (count > 0)
        become_type(user, types[draw_below(user, count)]);
    return count > 0 || fails_for(user, OBSTACLE_NO_LAST_MOVE);
}

bool move_on_foe(struct battler *user, int move) {
    const struct move *row = &move_table[move];
    struct battler *foe = user->foe;
    switch (row->effect) {
    case EFFECT_CHANGE:
        return change(foe, row);
    case EFFECT_TRAP:
        return begin_mark(foe, MARK_TRAPPED, move);
    case EFFECT_ROAR:
        return force_out(foe);
    case EFFECT_LOCK_ON:
        return begin_timer(user, TIMER_LOCK_ON, UNTIL_END_OF_NEXT_TURN, move);
    case EFFECT_FORESIGHT:
        return begin_mark(foe, MARK_IDENTIFIED, move);
    case EFFECT_LEECH_SEED:
        return has_type(foe, TYPE_GRASS) ? fails_for(user, OBSTACLE_TYPE)
                                         : begin_mark(foe, MARK_SEEDED, move);
    case EFFECT_NIGHTMARE:
        return foe->creature->status != AILMENT_SLEEP ? fails_for(user, OBSTACLE_FOE_AWAKE)
                                                      : begin_mark(foe, MARK_NIGHTMARE, move);
    case EFFECT_CURSE:
        return curse(user);
    case EFFECT_YAWN:
        return yawn_at(foe);
    case EFFECT_ATTRACT:
        return ailment_attract(foe);
    case EFFECT_DISABLE:
        return disable(foe);
    case EFFECT_ENCORE:
        return encore(foe);
    case EFFECT_TAUNT:
        return begin_timer(foe, TIMER_TAUNT, UNTIL_END_OF_NEXT_TURN, move);
    case EFFECT_TORMENT:
        return begin_mark(foe, MARK_TORMENTED, move);
    case EFFECT_SPITE:
        return spite(foe);
    case EFFECT_PAIN_SPLIT:
        return split_pain(user);
    case EFFECT_PSYCH_UP:
        return psych_up(user);
    case EFFECT_ROLE_PLAY:
        return play_role(user);
    case EFFECT_SKILL_SWAP:
        return swap_skills(user);
    case EFFECT_TRICK:
        return item_trick(user);
    case EFFECT_MIMIC:
    case EFFECT_SKETCH:
        return copy_move(user, move, row->effect == EFFECT_SKETCH);
    case EFFECT_TRANSFORM:
        return transform(user);
    case EFFECT_CONVERSION_2:
        return convert_to_resist(user);
    default:
        return false;
    }
}
