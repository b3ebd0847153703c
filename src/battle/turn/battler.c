/* battler.c - the small changes that moves, abilities and the end of a turn all make. */
#include "battle/turn/battler.h"

#include "battle/odds.h"

void battler_push_event(const struct battler *self, int member, enum battle_event kind, int what,
                        int amount) {
    events_push(self->events,
                battle_event(kind, self->side, member, &self->team->party[member], what, amount));
}

bool heal(struct battler *self, int amount) {
    int gained = int_min(amount, max_hp(self) - self->creature->hp);
    if (gained <= 0 || !is_standing(self))
        return false;
    self->creature->hp = (uint16_t)(self->creature->hp + gained);
    tell_amount(self, BATTLE_HEALED, 0, gained);
    return true;
}

void drain(struct battler *self, int amount) {
    if (perk_at(self->foe, POINT_SPOILS_DRAINING)) {
        tell_ability(self->foe);
        hurt(self, amount, BATTLE_HIT, 0);
    } else {
        heal(self, amount);
    }
}

void spend_pp(struct battler *self, int slot, int amount) {
    struct fighter *fighter = self->fighter;
    fighter->pp[slot] = (uint8_t)int_max(0, fighter->pp[slot] - amount);
    if (!(fighter->borrowed_slots >> slot & 1))
        self->creature->pp[slot] = fighter->pp[slot];
}

bool begin_mark(struct battler *self, int mark, int move) {
    if (has_mark(self, mark))
        return false;
    self->fighter->marks |= mark;
    tell_of(self, BATTLE_EFFECT_BEGAN, move);
    return true;
}

bool begin_timer(struct battler *self, enum fighter_timer timer, int turns, int move) {
    if (self->fighter->timers[timer])
        return false;
    self->fighter->timers[timer] = (uint8_t)turns;
    tell_of(self, BATTLE_EFFECT_BEGAN, move);
    return true;
}

void become_type(struct battler *self, int type) {
    self->fighter->types[0] = (uint8_t)type;
    self->fighter->types[1] = TYPE_NONE;
    tell_of(self, BATTLE_CHANGED_TYPE, type);
}

struct battler *faster_of(struct battler *self) {
    int lead = odds_speed(self->battle, self->side) - odds_speed(self->battle, self->foe->side);
    return lead > 0 || (lead == 0 && draw_one_in(self, 2)) ? self : self->foe;
}
