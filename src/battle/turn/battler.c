/* battler.c - the small changes that moves, abilities and the end of a turn all make. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/battler.h"

#include "battle/view.h"

const struct fighter fresh_fighter = {.marks = MARK_JUST_IN};

void battler_push_event(const struct battler *self, int member, enum battle_event kind, int what,
                        int amount) {
    events_push(self->events,
                battle_event(kind, self->side, member, &self->team->party[member], what, amount));
}

static uint8_t charm_bit(const struct team *team, const struct perk *perk) {
    int index = 0;
    while (team->charms.list[index] != perk_charm(perk))
        index++;
    return (uint8_t)(1 << index);
}

static bool is_known(const struct team *team, const struct perk *perk) {
    if (perk->source == SOURCE_CHARM)
        return team->told_charms & charm_bit(team, perk);
    return perk->source == SOURCE_ITEM ? view_knows_item(team, team->active)
                                       : view_knows_ability(team, team->active);
}

void announce_perk(const struct battler *self, const struct perk *perk) {
    if (perk->source == SOURCE_CHARM) {
        self->team->told_charms |= charm_bit(self->team, perk);
        tell_of(self, BATTLE_CHARM_TOOK_EFFECT, perk_charm(perk));
    } else if (perk->source == SOURCE_ITEM) {
        self->team->seen_items |= active_bit(self);
        tell_of(self, perk->used_up ? BATTLE_ITEM_USED_UP : BATTLE_ITEM_TOOK_EFFECT,
                self->fighter->item);
    } else {
        self->team->seen_abilities |= active_bit(self);
        tell_of(self, BATTLE_ABILITY_TOOK_EFFECT, self->fighter->ability);
    }
}

void reveal_perks_slowly(const struct battler *self, uint64_t points, const struct strike *strike) {
    if (view_knows_ability(self->team, self->team->active))
        self->team->seen_abilities |= active_bit(self);
    struct perk_search search = perks_search(self->battle, self->side, POINT_NONE, strike);
    search.points = points;
    for (const struct perk *perk; (perk = perks_next(&search));)
        if (!is_known(self->team, perk))
            announce_perk(self, perk);
}

void note_blocking_ability(const struct battler *holder) {
    struct move_result *result = watched_move(holder);
    if (result && !result->obstacle)
        result->ability = holder->fighter->ability;
    fails_for(holder, OBSTACLE_ABILITY);
}

bool is_blocked_by(const struct battler *holder, const struct perk *perk) {
    if (perk) {
        announce_perk(holder, perk);
        if (perk->source == SOURCE_ABILITY)
            note_blocking_ability(holder);
        else
            fails_for(holder, OBSTACLE_CHARM);
    }
    return perk;
}

bool heal(struct battler *self, int amount) {
    int gained = int_min(amount, max_hp(self) - self->creature->hp);
    if (gained <= 0 || !is_standing(self))
        return fails_for(self, OBSTACLE_FULL_HP);
    self->creature->hp = (uint16_t)(self->creature->hp + gained);
    tell_amount(self, BATTLE_HEALED, 0, gained);
    return true;
}

void drain(struct battler *self, int amount) {
    if (is_blocked_by(self->foe, perk_at(self->foe, POINT_SPOILS_DRAINING)))
        hurt(self, amount, BATTLE_HIT, 0);
    else
        heal(self, amount);
}

void set_pp(struct battler *self, int slot, int pp) {
    self->fighter->pp[slot] = (uint8_t)pp;
    if (!(self->fighter->borrowed_slots >> slot & 1))
        self->creature->pp[slot] = (uint8_t)pp;
}

void spend_pp(struct battler *self, int slot, int amount) {
    set_pp(self, slot, int_max(0, self->fighter->pp[slot] - amount));
}

bool begin_mark(struct battler *self, int mark, int move) {
    if (has_mark(self, mark))
        return fails_for(self, OBSTACLE_IN_EFFECT);
    self->fighter->marks |= mark;
    tell_of(self, BATTLE_EFFECT_BEGAN, move);
    return true;
}

bool begin_timer(struct battler *self, enum fighter_timer timer, int turns, int move) {
    if (self->fighter->timers[timer])
        return fails_for(self, OBSTACLE_IN_EFFECT);
    self->fighter->timers[timer] = (uint8_t)turns;
    tell_of(self, BATTLE_EFFECT_BEGAN, move);
    return true;
}

void become_type(struct battler *self, int type) {
    self->fighter->types[0] = (uint8_t)type;
    self->fighter->types[1] = TYPE_NONE;
    tell_of(self, BATTLE_CHANGED_TYPE, type);
}
