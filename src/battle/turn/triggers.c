/* triggers.c - the perks that act, as opposed to those that only block or scale. */
#include "battle/turn/triggers.h"

#include "battle/bit_set.h"
#include "battle/strike.h"
#include "battle/turn/ailments.h"
#include "battle/turn/weather.h"

static void announce(struct battler *self, const struct perk *perk) {
    if (!perk->silent)
        tell_ability(self);
}

static bool afflict_foe(struct battler *self, const struct perk *perk, int ailment) {
    if (ailment_is_blocked(self->battle, self->foe->side, ailment))
        return false;
    announce(self, perk);
    return ailment_inflict(self->foe, ailment);
}

static bool bring_weather(struct battler *self, const struct perk *perk) {
    if (self->battle->weather == perk->amount && self->battle->weather_turns == 0)
        return false;
    announce(self, perk);
    weather_begin(self, perk->amount, 0);
    return true;
}

static bool copy_ability(struct battler *self, const struct perk *perk) {
    if (!is_standing(self->foe) || self->foe->fighter->ability == ABILITY_NONE)
        return false;
    announce(self, perk);
    ability_gain(self, self->foe->fighter->ability);
    return true;
}

static bool cure(struct battler *self, const struct perk *perk) {
    if (!(perk->ailments >> self->creature->status & 1))
        return false;
    announce(self, perk);
    if (perk->silent)
        creature_cure(self->creature);
    ailment_cure_status(self);
    return true;
}

static bool lower_foe(struct battler *self, const struct perk *perk) {
    if (!is_standing(self->foe) || self->foe->fighter->decoy_hp)
        return false;
    announce(self, perk);
    return stages_inflict(self->foe, perk->stats, -perk->amount);
}

static bool pass_ailment_back(struct battler *self, const struct perk *perk, int ailment) {
    if (!(perk->ailments >> ailment & 1))
        return false;
    announce(self, perk);
    return ailment_pass_safeguard(self->foe, ailment == AILMENT_TOXIC ? AILMENT_POISON : ailment);
}

static bool take_move_type(struct battler *self, int type) {
    if (!is_standing(self) || type == TYPE_NONE || has_type(self, type))
        return false;
    become_type(self, type);
    return true;
}

static int draw_ailment(struct battler *self, int ailments) {
    struct rng unused = {0};
    return bit_set_draw(ailments, ailments & (ailments - 1) ? &self->battle->rng : &unused);
}

/* Returns whether anything came of it. */
static bool act(struct battler *self, const struct perk *perk, struct occasion occasion) {
    int ailment = perk->action == DO_AFFLICT_FOE ? draw_ailment(self, perk->ailments) : 0;
    if (perk->one_in && !draw_one_in(self, perk->one_in))
        return false;
    switch ((enum perk_action)perk->action) {
    case DO_NOTHING:
        break;
    case DO_AFFLICT_FOE:
        return afflict_foe(self, perk, ailment);
    case DO_ATTRACT_FOE:
        return is_standing(self) && ailment_attract(self->foe);
    case DO_BRING_WEATHER:
        return bring_weather(self, perk);
    case DO_COPY_ABILITY:
        return copy_ability(self, perk);
    case DO_CURE:
        return cure(self, perk);
    case DO_HEAL:
        return heal(self, hp_share(self, perk->amount));
    case DO_HURT_FOE:
        announce(self, perk);
        return hurt(self->foe, hp_share(self->foe, perk->amount), BATTLE_HIT, 0) > 0;
    case DO_KINDLE:
        self->fighter->marks |= MARK_FLASH_FIRE;
        break;
    case DO_LOAF:
        self->fighter->marks ^= MARK_LOAFING;
        break;
    case DO_LOWER_FOE:
        return lower_foe(self, perk);
    case DO_PASS_AILMENT_BACK:
        return pass_ailment_back(self, perk, occasion.amount);
    case DO_RAISE:
        return stages_change(self, perk->stats, perk->amount);
    case DO_TAKE_MOVE_TYPE:
        return take_move_type(self, occasion.strike->type);
    }
    return false;
}

void trigger_each(struct battler *self, enum perk_point point, struct occasion occasion) {
    struct perk_search search = perks_search(self->battle, self->side, point, occasion.strike);
    for (const struct perk *perk; (perk = perks_next(&search));)
        act(self, perk, occasion);
}

bool trigger_absorbing(struct battler *self, const struct strike *strike) {
    const struct perk *perk = perks_find(self->battle, self->side, POINT_ABSORBS, strike);
    if (!perk)
        return false;
    announce(self, perk);
    if (!act(self, perk, (struct occasion){.strike = strike}))
        tell(self, BATTLE_UNAFFECTED);
    return true;
}

void ability_gain(struct battler *self, int ability) {
    self->fighter->ability = (uint8_t)ability;
    self->fighter->marks &= ~(MARK_FLASH_FIRE | MARK_LOAFING);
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
