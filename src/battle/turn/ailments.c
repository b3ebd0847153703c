/* ailments.c - statuses, confusion, attraction and stat stages, and what blocks each. */
#include "battle/turn/ailments.h"

#include "battle/turn/triggers.h"

bool ailment_is_blocked(const struct battle *battle, int side, int ailment) {
    const struct fighter *fighter = battle_fighter(battle, side);
    const struct creature *creature = battle_active(battle, side);
    if (creature->hp == 0 || perks_block_ailment(battle, side, ailment) ||
        (ailment <= LAST_STATUS && creature->status != AILMENT_NONE))
        return true;
    switch (ailment) {
    case AILMENT_SLEEP:
        return battle->teams[0].fighter.locked_move == MOVE_UPROAR ||
               battle->teams[1].fighter.locked_move == MOVE_UPROAR;
    case AILMENT_FREEZE:
        return fighter_has_type(fighter, TYPE_ICE) || battle_weather(battle) == WEATHER_SUN;
    case AILMENT_BURN:
        return fighter_has_type(fighter, TYPE_FIRE);
    case AILMENT_POISON:
    case AILMENT_TOXIC:
        return fighter_has_type(fighter, TYPE_POISON) || fighter_has_type(fighter, TYPE_STEEL);
    case AILMENT_CONFUSION:
        return fighter->confusion_turns > 0;
    default:
        return false;
    }
}

bool ailment_befall(struct battler *target, int ailment) {
    static const uint16_t news[] = {
        [AILMENT_SLEEP] = BATTLE_FELL_ASLEEP,   [AILMENT_FREEZE] = BATTLE_FROZEN,
        [AILMENT_PARALYSIS] = BATTLE_PARALYSED, [AILMENT_BURN] = BATTLE_BURNED,
        [AILMENT_POISON] = BATTLE_POISONED,     [AILMENT_TOXIC] = BATTLE_BADLY_POISONED,
        [AILMENT_CONFUSION] = BATTLE_CONFUSED};
    if (ailment_is_blocked(target->battle, target->side, ailment))
        return false;
    if (ailment == AILMENT_FLINCH) {
        target->fighter->marks |= MARK_FLINCHED;
        return true;
    }
    if (ailment == AILMENT_CONFUSION) {
        target->fighter->confusion_turns = draw_turns(target, 2, SLEEP_TURNS_MAX);
    } else {
        target->creature->status = (uint8_t)ailment;
        target->fighter->toxic_turns = 0;
        if (ailment == AILMENT_SLEEP)
            target->creature->sleep_turns = draw_turns(target, 2, SLEEP_TURNS_MAX);
    }
    tell(target, news[ailment]);
    return true;
}

bool ailment_pass_safeguard(struct battler *target, int ailment) {
    return (ailment == AILMENT_FLINCH || !target->team->shields[SHIELD_SAFEGUARD]) &&
           ailment_befall(target, ailment);
}

bool ailment_inflict(struct battler *target, int ailment) {
    if (ailment == AILMENT_ONE_OF_THREE)
        ailment = AILMENT_FREEZE + draw_below(target, 3);
    if (!ailment_pass_safeguard(target, ailment))
        return false;
    trigger_on(target, POINT_ON_AILMENT, (struct occasion){.amount = ailment});
    return true;
}

bool ailment_attract(struct battler *target) {
    int gender = target->creature->gender;
    int foe_gender = target->foe->creature->gender;
    return gender != GENDER_NONE && foe_gender != GENDER_NONE && gender != foe_gender &&
           !perk_at(target, POINT_BLOCKS_ATTRACTION) &&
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
    for (int stat = 0; stats >> stat; stat++) {
        int8_t *stage = &target->fighter->stages[stat];
        int change = int_clamp(*stage + stages, -STAGE_MAX, STAGE_MAX) - *stage;
        if (stats >> stat & 1 && change != 0) {
            *stage = (int8_t)(*stage + change);
            tell_amount(target, news_of_change(change), stat, change);
            changed = true;
        }
    }
    return changed;
}

bool stages_inflict(struct battler *target, int stats, int stages) {
    if (stages > 0)
        return stages_change(target, stats, stages);
    if (target->team->shields[SHIELD_MIST] || !is_standing(target))
        return false;
    const struct perk *guard = perk_at(target, POINT_BLOCKS_LOWERING);
    int guarded = guard ? stats & guard->stats : 0;
    if (guarded)
        tell_ability(target);
    return stages_change(target, stats & ~guarded, stages);
}
