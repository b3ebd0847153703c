/* arena.c - battles set up in a line and played an order at a time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/arena.h"

#include "cli/creature_spec.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

struct creature arena_creature(const char *spec) {
    struct creature creature;
    int stage = 0;
    ck_assert_msg(spec_read_creature(spec, &creature, &stage), "%s", spec);
    return creature;
}

static struct party_view read_party(const char *specs, struct creature party[PARTY_MAX]) {
    int count = 0;
    while (*specs) {
        char spec[256];
        int length = (int)strcspn(specs, ";");
        snprintf(spec, sizeof spec, "%.*s", length, specs);
        party[count++] = arena_creature(spec);
        specs += length + (specs[length] == ';');
    }
    return (struct party_view){party, count};
}

struct arena arena_open(enum battle_kind kind, const char *player, const char *foe, uint64_t seed) {
    struct creature parties[SIDE_COUNT][PARTY_MAX];
    struct arena arena = {0};
    battle_start(&arena.battle, kind, read_party(player, parties[0]), read_party(foe, parties[1]),
                 rng_stream(seed, RNG_BATTLES, 0, 0), &arena.events);
    return arena;
}

/* Without whatever its kind does not use, which may be out of range. */
static struct order bare(struct order order) {
    if (order.kind == ORDER_MOVE)
        return order_move(order.slot);
    if (order.kind == ORDER_SWITCH)
        return order_switch(order.member);
    return order.kind == ORDER_ITEM ? order : (struct order){.kind = order.kind};
}

enum order_veto arena_try(struct battle *battle, const struct order orders[SIDE_COUNT],
                          struct events *events) {
    if (battle_prompt(battle) == BATTLE_IS_OVER)
        return VETO_NOT_NOW;
    for (int side = 0; side < SIDE_COUNT; side++) {
        enum order_veto veto = battle_check_order(battle, side, orders[side]);
        if (veto != VETO_NONE && battle_waits_for(battle, side))
            return veto;
    }
    battle_play_legal(battle, (struct order[]){bare(orders[0]), bare(orders[1])}, events);
    return VETO_NONE;
}

void arena_give(struct arena *arena, struct order player, struct order foe) {
    arena->events.count = 0;
    ck_assert_int_eq(arena_try(&arena->battle, (struct order[]){player, foe}, &arena->events),
                     VETO_NONE);
}

static struct order move_if_free(const struct battle *battle, int side, int slot) {
    struct order go_on = {.kind = ORDER_CONTINUE};
    return battle_check_order(battle, side, go_on) == VETO_NONE ? go_on : order_move(slot);
}

void arena_turn(struct arena *arena, int player_slot, int foe_slot) {
    arena_give(arena, move_if_free(&arena->battle, SIDE_PLAYER, player_slot),
               move_if_free(&arena->battle, SIDE_FOE, foe_slot));
}

static int sum_events(const struct arena *arena, int side, int kind, bool amounts) {
    int sum = 0;
    for (int i = 0; i < arena->events.count; i++) {
        struct event event = arena->events.list[i];
        if (event.kind == kind && battle_event_portrait(event).side == side)
            sum += amounts ? event.amount : 1;
    }
    return sum;
}

int arena_told(const struct arena *arena, int side, int kind) {
    return sum_events(arena, side, kind, false);
}

int arena_amount(const struct arena *arena, int side, int kind) {
    return sum_events(arena, side, kind, true);
}

struct creature *arena_active(struct arena *arena, int side) {
    struct team *team = &arena->battle.teams[side];
    return &team->party[team->active];
}

struct fighter *arena_fighter(struct arena *arena, int side) {
    return &arena->battle.teams[side].fighter;
}

int arena_lost_hp(struct arena *arena, int side) {
    return arena_active(arena, side)->stats[STAT_HP] - arena_active(arena, side)->hp;
}

static struct party_view draw_party(struct creature party[PARTY_MAX], int level, struct rng *rng) {
    int count = rng_between(rng, 1, PARTY_MAX);
    for (struct creature *member = party; member < party + count; member++) {
        int species = rng_between(rng, 1, SPECIES_COUNT - 1);
        int own_level = rng_between(rng, (level + 1) / 2, level);
        *member = creature_make(species, own_level, rng);
        if (rng_chance(rng, 1, 2))
            member->ability = (uint8_t)rng_below(rng, ABILITY_COUNT);
        int item = rng_below(rng, ITEM_COUNT);
        member->item = (uint8_t)(item_table[item].kind == ITEM_KIND_HELD ? item : ITEM_NONE);
        for (int slot = 0; slot < MOVE_SLOTS; slot++) {
            int move = rng_between(rng, 1, MOVE_COUNT - 1);
            if (rng_chance(rng, 3, 4) && !creature_knows(member, move))
                creature_set_move(member, slot, move);
        }
    }
    return (struct party_view){party, count};
}

/* Half of all parties have none. */
static struct charms draw_charms(struct rng *rng) {
    struct charms charms = {0};
    for (int count = rng_chance(rng, 1, 2) ? rng_between(rng, 1, CHARMS_MAX) : 0; count > 0;
         count--) {
        int charm = rng_between(rng, CHARM_NONE + 1, CHARM_COUNT - 1);
        if (!charms_include(&charms, charm))
            charms_add(&charms, charm);
    }
    return charms;
}

struct battle arena_draw_battle(struct rng *rng, struct events *events) {
    struct creature parties[SIDE_COUNT][PARTY_MAX];
    int level = rng_between(rng, 1, CREATURE_LEVEL_MAX);
    struct party_view player = draw_party(parties[0], level, rng);
    struct party_view foe = draw_party(parties[1], level, rng);
    enum battle_kind kind = rng_chance(rng, 1, 5) ? BATTLE_KIND_WILD : BATTLE_KIND_TRAINER;
    struct battle battle;
    struct charms charms[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++)
        charms[side] = draw_charms(rng);
    battle_start_with_charms(&battle, kind, (struct party_view[]){player, foe}, charms,
                             (struct rng){rng_next(rng)}, events);
    for (int per = PER_SPECIES; per < PER_COUNT; per++)
        battle.teams[SIDE_PLAYER].counts[per] = (uint8_t)rng_below(rng, 16);
    return battle;
}

/* A random legal order, now and then an item or running. */
static struct order draw_order(const struct battle *battle, int side, struct rng *rng) {
    struct order order = {.kind = rng_chance(rng, 1, 20) ? ORDER_RUN : ORDER_ITEM};
    order.item = (uint8_t)rng_between(rng, ITEM_POKE_BALL, ITEM_COUNT - 1);
    order.member = (uint8_t)rng_below(rng, PARTY_MAX);
    order.slot = (uint8_t)rng_below(rng, MOVE_SLOTS);
    if (rng_chance(rng, 1, 8) && battle_check_order(battle, side, order) == VETO_NONE)
        return order;
    /* A second draw makes switches rarer, so that creatures stay long enough for much to happen. */
    order = battle_random_order(battle, side, rng);
    return order.kind == ORDER_SWITCH ? battle_random_order(battle, side, rng) : order;
}

void arena_step(struct battle *battle, struct rng *rng, struct events *events) {
    struct order orders[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++)
        orders[side] = draw_order(battle, side, rng);
    if (events)
        events->count = 0;
    /* Not ck_assert, which costs a write for each success. */
    if (arena_try(battle, orders, events) != VETO_NONE)
        ck_abort_msg("a listed order was refused in turn %d", battle->turn);
}
