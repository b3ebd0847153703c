/* events.h - what a battle reports. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_EVENTS_H
#define POKEROGUEC_BATTLE_EVENTS_H
#include "base/events.h"
#include "battle/creature.h"

/* Every event is about one creature, and carries a portrait of it as the event left it, so that a
 * screen can follow HP and status from the events alone. Where HP changed, `amount` is by how
 * much; where a stage did, by how many. */
enum battle_event {
    BATTLE_EVENTS_BEFORE_FIRST = EVENTS_OF_BATTLE - 1,
#define BATTLE_EVENT(id, arguments, sentence) BATTLE_##id,
#include "battle/events.def"
#undef BATTLE_EVENT
    BATTLE_EVENTS_END
};

static inline bool event_is_of_battle(struct event event) {
    return event.kind >= EVENTS_OF_BATTLE && event.kind < BATTLE_EVENTS_END;
}

struct portrait {
    int side;
    int member;
    int species;
    int level;
    int status;
    int hp;
    int max_hp;
};

struct event battle_event(enum battle_event kind, int side, int member,
                          const struct creature *creature, int what, int amount);
/* Every field is in range, whatever the event holds. */
struct portrait battle_event_portrait(struct event event);

#endif
