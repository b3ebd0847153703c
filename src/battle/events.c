/* events.c - packs a creature's portrait into an event's `who` and `after`. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/events.h"

#include "base/arith.h"
#include "battle/state.h"

/* Run files hold this layout. */
enum { SIDE_AT = 0, MEMBER_AT = 1, STATUS_AT = 4, LEVEL_AT = 8, SPECIES_AT = 16, WHO_END = 28 };
enum { HP_AT = 0, MAX_HP_AT = 12, AFTER_END = 24 };

struct event battle_event(enum battle_event kind, int side, int member,
                          const struct creature *creature, int what, int amount) {
    return (struct event){
        .kind = (int32_t)kind,
        .who = side << SIDE_AT | member << MEMBER_AT | creature->status << STATUS_AT |
               creature->level << LEVEL_AT | creature->species << SPECIES_AT,
        .what = what,
        .amount = amount,
        .after = creature->hp << HP_AT | creature->stats[STAT_HP] << MAX_HP_AT,
    };
}

static int bits(int32_t packed, int from, int to) {
    return (int)((uint32_t)packed >> from & ((UINT32_C(1) << (to - from)) - 1));
}

struct portrait battle_event_portrait(struct event event) {
    int max_hp = int_clamp(bits(event.after, MAX_HP_AT, AFTER_END), 1, STAT_VALUE_MAX);
    return (struct portrait){
        .side = bits(event.who, SIDE_AT, MEMBER_AT),
        .member = int_min(bits(event.who, MEMBER_AT, STATUS_AT), PARTY_MAX - 1),
        .status = int_min(bits(event.who, STATUS_AT, LEVEL_AT), LAST_STATUS),
        .level = int_clamp(bits(event.who, LEVEL_AT, SPECIES_AT), 1, CREATURE_LEVEL_MAX),
        .species = int_clamp(bits(event.who, SPECIES_AT, WHO_END), 1, SPECIES_COUNT - 1),
        .hp = int_min(bits(event.after, HP_AT, MAX_HP_AT), max_hp),
        .max_hp = max_hp,
    };
}
