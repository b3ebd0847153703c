/* hints.h - teaching the game as things first come up. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_HINTS_H
#define POKEROGUEC_GAME_ADVENTURE_HINTS_H
#include "game/adventure/state.h"

/* False if it has been given before. */
static inline bool hint_give(struct adventure *adventure, enum hint_topic topic,
                             struct events *events) {
    if (adventure->hints_given >> topic & 1)
        return false;
    adventure->hints_given |= 1 << topic;
    events_push(events, (struct event){.kind = EVENT_HINT, .what = (int32_t)topic});
    return true;
}

/* For any item that comes the player's way. */
static inline void hint_on_item(struct adventure *adventure, int item, struct events *events) {
    if (item_table[item].kind == ITEM_KIND_HELD)
        hint_give(adventure, HINT_HELD_ITEMS, events);
}

#endif
