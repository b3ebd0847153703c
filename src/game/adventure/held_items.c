/* held_items.c - the items that the player's creatures hold. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/held_items.h"

#include "battle/perks.h"
#include "game/adventure/bag.h"
#include "game/adventure/charms.h"
#include "game/adventure/hints.h"

enum refusal held_items_check_giving(const struct adventure *adventure,
                                     const struct creature *creature, int item) {
    if (adventure->player.bag[item] == 0)
        return REFUSAL_NONE_LEFT;
    return item_table[item].kind == ITEM_KIND_HELD && item != creature->item ? REFUSAL_NONE
                                                                             : REFUSAL_NO_EFFECT;
}

enum refusal held_items_check_taking(const struct creature *creature) {
    return creature->item == ITEM_NONE ? REFUSAL_NO_EFFECT : REFUSAL_NONE;
}

static void tell(struct events *events, enum adventure_event kind, const struct creature *holder) {
    if (holder->item != ITEM_NONE)
        events_push(
            events,
            (struct event){.kind = (int32_t)kind, .what = holder->species, .amount = holder->item});
}

void held_items_tell(const struct creature *creature, struct events *events) {
    tell(events, EVENT_NOW_HOLDS, creature);
}

void held_items_take(struct adventure *adventure, struct creature *creature,
                     struct events *events) {
    if (creature->item == ITEM_NONE)
        return;
    tell(events, EVENT_ITEM_TAKEN, creature);
    bag_add(adventure, creature->item, 1, events);
    creature->item = ITEM_NONE;
}

void held_items_give(struct adventure *adventure, struct creature *creature, int item,
                     struct events *events) {
    held_items_take(adventure, creature, events);
    adventure->player.bag[item]--;
    creature->item = (uint8_t)item;
    held_items_tell(creature, events);
}

/* Any berry or herb. */
static int draw_find(struct rng *rng) {
    int found = ITEM_NONE;
    for (int item = ITEM_NONE + 1, count = 0; item < ITEM_COUNT; item++)
        if (item_perks[item][0].used_up && rng_chance(rng, 1, ++count))
            found = item;
    return found;
}

void held_items_pick_up(struct adventure *adventure, struct events *events) {
    for (int member = 0; member < adventure->player.party_count; member++) {
        struct creature *creature = &adventure->player.party[member];
        int from = 0;
        const struct perk *charm =
            perks_of_charms(&adventure->player.charms, POINT_FINDS_ITEMS, &from);
        const struct perk *finder = charm ? charm : perks_of_creature(creature, POINT_FINDS_ITEMS);
        if (finder && creature->hp > 0 && creature->item == ITEM_NONE &&
            rng_chance(&adventure->rng, 1, finder->one_in)) {
            creature->item = (uint8_t)draw_find(&adventure->rng);
            if (charm)
                charms_announce(charm, creature, member, events);
            tell(events, EVENT_ITEM_FOUND, creature);
            hint_on_item(adventure, creature->item, events);
        }
    }
}
