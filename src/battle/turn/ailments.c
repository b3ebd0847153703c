/* ailments.c - statuses, confusion, attraction and stat stages, and what blocks each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/ailments.h"

#include "battle/turn/draws.h"
#include "battle/turn/triggers.h"

#include <strings.h>

static bool is_immune(const struct fighter *fighter, int ailment) {
    if (ailment == AILMENT_POISON || ailment == AILMENT_TOXIC)
        return fighter_has_type(fighter, TYPE_POISON) || fighter_has_type(fighter, TYPE_STEEL);
    return (ailment == AILMENT_FREEZE && fighter_has_type(fighter, TYPE_ICE)) ||
           (ailment == AILMENT_BURN && fighter_has_type(fighter, TYPE_FIRE));
}

/* Apart from any perk. */
static enum obstacle obstacle_to(const struct battle *battle, int side, int ailment) {
    const struct fighter *fighter = battle_fighter(battle, side);
    const struct creature *creature = battle_active(battle, side);
    if (creature->hp == 0 || (ailment == AILMENT_FREEZE && battle_weather(battle) == WEATHER_SUN))
        return OBSTACLE_OTHER;
    if (is_immune(fighter, ailment))
        return OBSTACLE_TYPE;
    if (ailment <= LAST_STATUS && creature->status != AILMENT_NONE)
        return OBSTACLE_HAS_STATUS;
    if (ailment == AILMENT_SLEEP && (battle->teams[0].fighter.locked_move == MOVE_UPROAR ||
                                     battle->teams[1].fighter.locked_move == MOVE_UPROAR))
        return OBSTACLE_UPROAR;
    return ailment == AILMENT_CONFUSION && fighter->confusion_turns ? OBSTACLE_IN_EFFECT
                                                                    : OBSTACLE_NONE;
}

bool ailment_is_blocked(const struct battle *battle, int side, int ailment) {
    return obstacle_to(battle, side, ailment) || perks_block_ailment(battle, side, ailment);
}

bool ailment_befall(struct battler *target, int ailment) {
    static const uint16_t news[] = {
        [AILMENT_SLEEP] = BATTLE_FELL_ASLEEP,        [AILMENT_FREEZE] = BATTLE_FROZEN,
        [AILMENT_PARALYSIS] = BATTLE_PARALYSED,      [AILMENT_BURN] = BATTLE_BURNED,
        [AILMENT_POISON] = BATTLE_POISONED,          [AILMENT_TOXIC] = BATTLE_BADLY_POISONED,
        [AILMENT_CONFUSION] = BATTLE_BECAME_CONFUSED};
    enum obstacle obstacle = obstacle_to(target->battle, target->side, ailment);
    if (obstacle)
        return fails_for(target, obstacle);
    if (is_blocked_by(target, perks_block_ailment(target->battle, target->side, ailment)))
        return false;
    if (ailment == AILMENT_FLINCH) {
        target->fighter->marks |= MARK_FLINCHED;
        return true;
    }
    if (ailment == AILMENT_CONFUSION) {
        target->fighter->confusion_turns = draw_hidden_turns(target, HIDDEN_CONFUSION, 2);
    } else {
        target->creature->status = (uint8_t)ailment;
        target->fighter->toxic_turns = 0;
        if (ailment == AILMENT_SLEEP)
            target->creature->sleep_turns = draw_hidden_turns(target, HIDDEN_SLEEP, 2);
    }
    tell(target, news[ailment]);
    return true;
}

bool ailment_inflict(struct battler *target, int ailment) {
    if (ailment == AILMENT_ONE_OF_THREE)
        ailment = AILMENT_FREEZE + draw_below(target, 3);
    if (ailment != AILMENT_FLINCH && target->team->shields[SHIELD_SAFEGUARD])
        return fails_for(target, OBSTACLE_SAFEGUARD);
    if (!ailment_befall(target, ailment))
        return false;
    trigger_on(target, POINT_ON_AILMENT, (struct occasion){.amount = ailment});
    return true;
}

static bool genders_differ(const struct battler *self) {
    int gender = self->creature->gender;
    int foe_gender = self->foe->creature->gender;
    return gender != GENDER_NONE && foe_gender != GENDER_NONE && gender != foe_gender;
}

bool ailment_can_attract(const struct battler *target) {
    return genders_differ(target) && !perk_at(target, POINT_BLOCKS_ATTRACTION) &&
           !has_mark(target, MARK_ATTRACTED);
}

bool ailment_attract(struct battler *target) {
    if (!genders_differ(target))
        return fails_for(target, OBSTACLE_GENDER);
    return !is_blocked_by(target, perk_at(target, POINT_BLOCKS_ATTRACTION)) &&
           begin_mark(target, MARK_ATTRACTED, MOVE_ATTRACT);
}

void ailment_cure_status(struct battler *self) {
    int status = self->creature->status;
    if (status == AILMENT_NONE)
        return;
    creature_cure(self->creature);
    self->fighter->marks &= ~MARK_NIGHTMARE;
    tell(self, status == AILMENT_SLEEP    ? BATTLE_WOKE
               : status == AILMENT_FREEZE ? BATTLE_THAWED
                                          : BATTLE_CURED);
}

void ailment_cure_confusion(struct battler *self) {
    if (self->fighter->confusion_turns)
        tell(self, BATTLE_CONFUSION_ENDED);
    self->fighter->confusion_turns = 0;
}

static enum battle_event news_of_change(int change) {
    if (change > 0)
        return change == 1 ? BATTLE_STAT_ROSE : BATTLE_STAT_SOARED;
    return change == -1 ? BATTLE_STAT_FELL : BATTLE_STAT_PLUNGED;
}

bool stages_change(struct battler *target, int stats, int stages) {
    if (!is_standing(target))
        return false;
    bool changed = false;
    for (int left = stats; left; left &= left - 1) {
        int stat = ffs(left) - 1;
        int8_t *stage = &target->fighter->stages[stat];
        int change = int_clamp(*stage + stages, -STAGE_MAX, STAGE_MAX) - *stage;
        if (change != 0) {
            *stage = (int8_t)(*stage + change);
            tell_amount(target, news_of_change(change), stat, change);
            changed = true;
        }
    }
    return changed || fails_for(target, OBSTACLE_STAGE_LIMIT);
}

bool stages_inflict(struct battler *target, int stats, int stages) {
    if (stages > 0)
        return stages_change(target, stats, stages);
    if (target->team->shields[SHIELD_MIST] || !is_standing(target))
        return fails_for(target, OBSTACLE_MIST);
    struct perk_search search =
        perks_search(target->battle, target->side, POINT_BLOCKS_LOWERING, NULL);
    for (const struct perk *guard;
         has_perk(target, POINT_BLOCKS_LOWERING) && (guard = perks_next(&search));)
        if (stats & guard->stats && is_blocked_by(target, guard))
            stats &= ~guard->stats;
    return stages_change(target, stats, stages);
}
