/* held_items.c - held items being used up, lost, or changing hands. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/held_items.h"

static void put_in_play(struct battler *self, int item) {
    fighter_equip(self->fighter, self->fighter->ability, item);
    self->fighter->choice_move = MOVE_NONE;
    self->team->seen_items |= active_bit(self);
}

static void hold(struct battler *self, int item) {
    put_in_play(self, item);
    self->creature->item = (uint8_t)item;
    if (item != ITEM_NONE)
        tell_of(self, BATTLE_GAINED_ITEM, item);
}

void item_use_up(struct battler *self) {
    self->team->used_item = self->fighter->item;
    hold(self, ITEM_NONE);
}

static bool keeps_item(struct battler *target) {
    return is_blocked_by(target, perk_at(target, POINT_BLOCKS_ITEM_LOSS));
}

/* One whose own item has been knocked off gets that back later, so it can take no other. */
static bool was_knocked_off(const struct battler *self) {
    return self->team->knocked_off & active_bit(self);
}

static bool may_take(const struct battler *user) {
    return !was_knocked_off(user) && !(user->side == SIDE_FOE && user->battle->guards_items);
}

void item_steal(struct battler *user) {
    int item = user->foe->fighter->item;
    if (item == ITEM_NONE || user->fighter->item != ITEM_NONE || !may_take(user) ||
        keeps_item(user->foe))
        return;
    hold(user->foe, ITEM_NONE);
    hold(user, item);
}

void item_knock_off(struct battler *user) {
    struct battler *target = user->foe;
    if (target->fighter->item == ITEM_NONE || !is_standing(target) || keeps_item(target))
        return;
    tell_of(target, BATTLE_DROPPED_ITEM, target->fighter->item);
    put_in_play(target, ITEM_NONE);
    target->team->knocked_off |= active_bit(target);
}

bool item_trick(struct battler *user) {
    int own = user->fighter->item;
    int other = user->foe->fighter->item;
    if (!may_take(user) || was_knocked_off(user->foe) || (own == ITEM_NONE && other == ITEM_NONE))
        return fails_for(user, OBSTACLE_NO_ITEM);
    if (keeps_item(user->foe))
        return false;
    hold(user, other);
    hold(user->foe, own);
    return true;
}

bool item_recycle(struct battler *user) {
    if (user->creature->item != ITEM_NONE || user->team->used_item == ITEM_NONE)
        return fails_for(user, OBSTACLE_NO_ITEM);
    hold(user, user->team->used_item);
    user->team->used_item = ITEM_NONE;
    return true;
}
