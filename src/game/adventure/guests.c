/* guests.c - teams from outside the run, which stand in for some of its elites. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/guests.h"

#include "battle/growth.h"
#include "game/adventure/drill.h"

static int stat_sum(const struct creature *creature) {
    int sum = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sum += creature->stats[stat];
    return sum;
}

static int strongest_power(const struct lineup *lineup) {
    int power = 0;
    for (int i = 0; i < lineup->count; i++)
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            power = int_max(power, move_table[lineup->members[i].moves[slot]].power);
    return power;
}

/* A move whose damage is worked out in some other way could be of any strength. */
static bool is_fair(int move, int most_power) {
    int power = move_table[move].power;
    return !move_is_damaging(move) || (power > 1 && power <= most_power);
}

/* What is too strong gives way to what a drilled one of its species would know. */
static void temper_moves(struct creature *member, int most_power) {
    struct creature drilled = *member;
    drill_creature(&drilled, NULL);
    uint16_t wanted[MOVE_SLOTS];
    memcpy(wanted, member->moves, sizeof wanted);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(member, slot, MOVE_NONE);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (wanted[slot] != MOVE_NONE && is_fair(wanted[slot], most_power))
            creature_learn(member, wanted[slot]);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (drilled.moves[slot] != MOVE_NONE)
            creature_learn(member, drilled.moves[slot]);
}

static struct creature scaled_to(struct creature member, const struct creature *ordinary,
                                 int most_power) {
    growth_set_level(&member, ordinary->level);
    member.item = ordinary->item == ITEM_NONE ? ITEM_NONE : member.item;
    temper_moves(&member, most_power);
    creature_update_stats(&member);
    int sum = stat_sum(&member);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        member.stats[stat] = (uint16_t)int_clamp(
            (member.stats[stat] * stat_sum(ordinary) + sum / 2) / sum, 1, STAT_VALUE_MAX);
    creature_restore(&member);
    return member;
}

void guests_stand_in(struct lineup *lineup, const struct named_team *guest, int first) {
    int most_power = strongest_power(lineup);
    for (int i = 0; i < int_min(guest->count, lineup->count); i++) {
        struct creature *place = &lineup->members[lineup->count - 1 - i];
        *place = scaled_to(guest->members[(first + i) % guest->count], place, most_power);
    }
}
