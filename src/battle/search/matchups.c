/* matchups.c - how hard each creature hits each of the other side's, as the engine has it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/matchups.h"

#include "battle/instinct.h"
#include "battle/odds.h"
#include "battle/turn/switching.h"

#include <string.h>

static void freshen(struct battle *battle) {
    if (battle->weather_turns)
        battle->weather = WEATHER_NONE;
    for (struct team *team = battle->teams; team < battle->teams + SIDE_COUNT; team++) {
        memset(team->shields, 0, sizeof team->shields);
        team->future_turns = 0;
        for (int member = 0; member < team->count; member++) {
            team->party[member].hp = team->party[member].stats[STAT_HP];
            creature_cure(&team->party[member]);
        }
    }
}

static void send_out(struct battler *self, int member) {
    switch_lead(self, member);
    self->fighter->marks |= MARK_HAS_ACTED; /* Fake Out wins no race */
}

/* Over a race of several turns. */
static int damage_in_a_race(const struct battle *battle, int side, int move) {
    enum { ACCURATE = 90 };
    const struct move *row = &move_table[move];
    int full_hp = battle_active(battle, other_side(side))->stats[STAT_HP];
    int damage = int_min(instinct_damage(battle, side, move), 2 * full_hp) * FULL_HP / full_hp;
    switch (row->effect) {
    case EFFECT_ROLLOUT:
    case EFFECT_FURY_CUTTER:
        return int_max(damage, int_min(damage * 5 / 2, FULL_HP / 3));
    case EFFECT_DRAIN:
        return damage * 4 / 3;
    case EFFECT_SUPER_FANG:
        return damage / 2;
    case EFFECT_COUNTER:
    case EFFECT_MIRROR_COAT:
        return FULL_HP / 5;
    default:
        /* No strength makes up for a miss. */
        if (row->accuracy && row->accuracy < ACCURATE)
            return int_min(damage, FULL_HP * row->accuracy / 100);
        return damage;
    }
}

static struct punch punch_of(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    struct punch punch = {0};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = fighter->moves[slot];
        int16_t *best = type_is_special(move_table[move].type) ? &punch.special : &punch.physical;
        if (fighter->pp[slot] && move_is_damaging(move))
            *best = (int16_t)int_max(*best, damage_in_a_race(battle, side, move));
    }
    return punch;
}

static struct talents talents_of(const struct battle *battle, int side) {
    const struct fighter *fighter = battle_fighter(battle, side);
    struct talents talents = {.speed = odds_speed(battle, side)};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const struct move *move = &move_table[fighter->pp[slot] ? fighter->moves[slot] : MOVE_NONE];
        if (move->effect == EFFECT_HEAL || move->effect == EFFECT_SUN_HEAL)
            talents.healing = FULL_HP / 8;
        if (move->effect == EFFECT_REST)
            talents.healing = int_max(talents.healing, FULL_HP / 12);
        talents.ailments += move->ailment && !(move->traits & TRAIT_DAMAGING);
    }
    return talents;
}

void matchups_make(struct matchups *matchups, const struct battle *battle) {
    *matchups = (struct matchups){0};
    struct battle ring = *battle;
    freshen(&ring);
    struct battler pair[SIDE_COUNT];
    battler_pair(&ring, NULL, pair);
    for (int own = 0; own < PARTY_MAX; own++) {
        for (int foe = 0; foe < PARTY_MAX; foe++) {
            if (!battle->teams[SIDE_PLAYER].party[own].hp || !battle->teams[SIDE_FOE].party[foe].hp)
                continue;
            send_out(&pair[SIDE_PLAYER], own);
            send_out(&pair[SIDE_FOE], foe);
            matchups->punches[SIDE_PLAYER][own][foe] = punch_of(&ring, SIDE_PLAYER);
            matchups->punches[SIDE_FOE][foe][own] = punch_of(&ring, SIDE_FOE);
            if (!matchups->talents[SIDE_PLAYER][own].speed)
                matchups->talents[SIDE_PLAYER][own] = talents_of(&ring, SIDE_PLAYER);
            if (!matchups->talents[SIDE_FOE][foe].speed)
                matchups->talents[SIDE_FOE][foe] = talents_of(&ring, SIDE_FOE);
        }
    }
}
