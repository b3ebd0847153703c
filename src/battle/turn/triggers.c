/* triggers.c - the perks that act, as opposed to those that only block or scale. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/triggers.h"

#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/held_items.h"
#include "battle/turn/weather.h"

/* Each action calls this once it is sure to do something, and before it does. */
static void begin(struct battler *self, const struct perk *perk) {
    announce_perk(self, perk);
    if (perk->used_up)
        item_use_up(self);
}

/* Safeguard holds off only what a move brings. */
static bool afflict_foe(struct battler *self, const struct perk *perk, int ailment) {
    if (ailment_is_blocked(self->battle, self->foe->side, ailment))
        return false;
    begin(self, perk);
    ailment_befall(self->foe, ailment);
    return true;
}

static bool afflict_by_hit(struct battler *self, const struct perk *perk) {
    int ailment = draw_from_set(self, perk->ailments);
    if (!afflict_foe(self, perk, ailment))
        return false;
    trigger_on(self->foe, POINT_ON_AILMENT, (struct occasion){.amount = ailment});
    return true;
}

static bool make_flinch(struct battler *self, const struct perk *perk, struct occasion hit) {
    return !hit.on_decoy && is_yet_to_act(self->foe) &&
           !perk_at(self->foe, POINT_BLOCKS_SIDE_EFFECTS) &&
           afflict_foe(self, perk, AILMENT_FLINCH);
}

static bool pass_ailment_back(struct battler *self, const struct perk *perk, int ailment) {
    return perk->ailments >> ailment & 1 &&
           afflict_foe(self, perk, ailment == AILMENT_TOXIC ? AILMENT_POISON : ailment);
}

static bool attract_foe(struct battler *self, const struct perk *perk) {
    if (!is_standing(self) || !ailment_can_attract(self->foe))
        return false;
    begin(self, perk);
    return ailment_attract(self->foe);
}

static bool bring_weather(struct battler *self, const struct perk *perk) {
    if (self->battle->weather == perk->amount && self->battle->weather_turns == 0)
        return false;
    begin(self, perk);
    weather_begin(self, perk->amount, 0);
    return true;
}

static bool call_weather(struct battler *self, const struct perk *perk) {
    if (self->battle->weather == perk->amount)
        return false;
    begin(self, perk);
    weather_begin(self, perk->amount, SHIELD_TURNS);
    return true;
}

static bool wound(struct battler *self, const struct perk *perk, struct battler *target) {
    int amount = int_min(hp_share(target, perk->amount), target->creature->hp - 1);
    if (amount <= 0)
        return false;
    begin(self, perk);
    hurt(target, amount, target == self ? BATTLE_RECOIL : BATTLE_HIT, 0);
    return true;
}

static bool copy_ability(struct battler *self, const struct perk *perk) {
    if (!is_standing(self->foe) || self->foe->fighter->ability == ABILITY_NONE)
        return false;
    begin(self, perk);
    ability_gain(self, self->foe->fighter->ability);
    return true;
}

static bool cure(struct battler *self, const struct perk *perk) {
    bool status = perk->ailments >> self->creature->status & 1;
    bool confusion = perk->ailments >> AILMENT_CONFUSION & 1 && self->fighter->confusion_turns;
    if (!is_standing(self) || !(status || confusion))
        return false;
    begin(self, perk);
    if (status)
        ailment_cure_status(self);
    if (confusion)
        ailment_cure_confusion(self);
    return true;
}

static bool cure_attraction(struct battler *self, const struct perk *perk) {
    if (!is_standing(self) || !has_mark(self, MARK_ATTRACTED))
        return false;
    begin(self, perk);
    self->fighter->marks &= ~MARK_ATTRACTED;
    tell_of(self, BATTLE_EFFECT_ENDED, MOVE_ATTRACT);
    return true;
}

static bool focus(struct battler *self, const struct perk *perk) {
    if (has_mark(self, MARK_FOCUSED))
        return false;
    begin(self, perk);
    return begin_mark(self, MARK_FOCUSED, MOVE_FOCUS_ENERGY);
}

static bool restore_hp(struct battler *self, const struct perk *perk, int amount) {
    if (!is_standing(self) || self->creature->hp == max_hp(self))
        return false;
    begin(self, perk);
    heal(self, amount);
    const struct nature *nature = &nature_table[self->creature->nature];
    if (nature->raised != nature->lowered && perk->stats >> nature->lowered & 1)
        ailment_befall(self, AILMENT_CONFUSION);
    return true;
}

static bool restore_pp(struct battler *self, const struct perk *perk) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = self->fighter->moves[slot];
        if (move != MOVE_NONE && self->fighter->pp[slot] == 0) {
            begin(self, perk);
            set_pp(self, slot, int_min(perk->amount, move_table[move].pp));
            tell_of(self, BATTLE_GAINED_PP, move);
            return true;
        }
    }
    return false;
}

/* A bit for each stat whose stage is below `limit`. */
static int stats_below(const struct battler *self, int limit) {
    int stats = 0;
    for (int stat = 0; stat < STAGED_STAT_COUNT; stat++)
        stats |= (self->fighter->stages[stat] < limit) << stat;
    return is_standing(self) ? stats : 0;
}

static bool restore_stages(struct battler *self, const struct perk *perk) {
    int lowered = stats_below(self, 0);
    if (!lowered)
        return false;
    begin(self, perk);
    for (int stat = 0; lowered >> stat; stat++)
        if (lowered >> stat & 1)
            stages_change(self, 1 << stat, -self->fighter->stages[stat]);
    return true;
}

static bool raise_one(struct battler *self, const struct perk *perk) {
    int stats = perk->stats & stats_below(self, STAGE_MAX);
    if (!stats)
        return false;
    begin(self, perk);
    return stages_change(self, 1 << draw_from_set(self, stats), perk->amount);
}

static bool lower_foe(struct battler *self, const struct perk *perk) {
    if (!is_standing(self->foe) || self->foe->fighter->decoy_hp)
        return false;
    begin(self, perk);
    return stages_inflict(self->foe, perk->stats, -perk->amount);
}

static bool take_move_type(struct battler *self, const struct perk *perk, int type) {
    if (!is_standing(self) || type == TYPE_NONE || has_type(self, type))
        return false;
    begin(self, perk);
    become_type(self, type);
    return true;
}

/* Returns whether it did anything. */
static bool act(struct battler *self, const struct perk *perk, struct occasion occasion) {
    switch ((enum perk_action)perk->action) {
    case DO_NOTHING:
        return false;
    case DO_AFFLICT_FOE:
        return !occasion.on_decoy && afflict_by_hit(self, perk);
    case DO_ATTRACT_FOE:
        return attract_foe(self, perk);
    case DO_BRING_WEATHER:
        return bring_weather(self, perk);
    case DO_CALL_WEATHER:
        return call_weather(self, perk);
    case DO_COPY_ABILITY:
        return copy_ability(self, perk);
    case DO_CURE:
        return cure(self, perk);
    case DO_CURE_ATTRACTION:
        return cure_attraction(self, perk);
    case DO_FOCUS:
        return focus(self, perk);
    case DO_HEAL:
        return restore_hp(self, perk, hp_share(self, perk->amount));
    case DO_HEAL_BY_DAMAGE:
        return restore_hp(self, perk, int_max(1, occasion.amount / perk->amount));
    case DO_HURT_FOE:
        begin(self, perk);
        hurt(self->foe, hp_share(self->foe, perk->amount), BATTLE_HIT, 0);
        return true;
    case DO_KINDLE:
        begin(self, perk);
        self->fighter->marks |= MARK_FLASH_FIRE;
        return true;
    case DO_LOAF:
        self->fighter->marks ^= MARK_LOAFING;
        return true;
    case DO_LOWER_FOE:
        return lower_foe(self, perk);
    case DO_MAKE_FLINCH:
        return make_flinch(self, perk, occasion);
    case DO_PASS_AILMENT_BACK:
        return pass_ailment_back(self, perk, occasion.amount);
    case DO_RAISE:
        return raise_one(self, perk);
    case DO_RESTORE_HP:
        return restore_hp(self, perk, perk->amount);
    case DO_RESTORE_PP:
        return restore_pp(self, perk);
    case DO_RESTORE_STAGES:
        return restore_stages(self, perk);
    case DO_TAKE_MOVE_TYPE:
        return take_move_type(self, perk, occasion.strike->type);
    case DO_WOUND_FOE:
        return wound(self, perk, self->foe);
    case DO_WOUND_SELF:
        return wound(self, perk, self);
    }
    return false;
}

void trigger_each(struct battler *self, enum perk_point point, struct occasion occasion) {
    struct perk_search search = perks_search(self->battle, self->side, point, occasion.strike);
    for (const struct perk *perk; (perk = perks_next(&search));)
        if (!perk->one_in || draw_one_in(self, perk->one_in))
            act(self, perk, occasion);
}

void trigger_absorbing(struct battler *self, const struct perk *perk, const struct strike *strike) {
    note_blocking_ability(self);
    if (!act(self, perk, (struct occasion){.strike = strike})) {
        announce_perk(self, perk);
        tell(self, BATTLE_UNAFFECTED);
    }
}

void ability_gain(struct battler *self, int ability) {
    fighter_equip(self->fighter, ability, self->fighter->item);
    self->fighter->marks &= ~(MARK_FLASH_FIRE | MARK_LOAFING);
    /* It is always the foe's that is copied or swapped, so both come out. */
    self->team->seen_abilities |= active_bit(self);
    self->foe->team->seen_abilities |= active_bit(self->foe);
    if (ability != ABILITY_NONE)
        tell_of(self, BATTLE_GAINED_ABILITY, ability);
    if (perks_block_ailment(self->battle, self->side, self->creature->status))
        ailment_cure_status(self);
    if (perks_block_ailment(self->battle, self->side, AILMENT_CONFUSION))
        ailment_cure_confusion(self);
    if (perk_at(self, POINT_BLOCKS_ATTRACTION))
        self->fighter->marks &= ~MARK_ATTRACTED;
    weather_follow(self);
}
