/* arena.h - battles set up in a line and played an order at a time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_ARENA_H
#define POKEROGUEC_TESTS_SUPPORT_ARENA_H
#include "battle/battle.h"
#include "battle/events.h"

struct arena {
    struct battle battle;
    struct events events; /* of the last step */
};

/* Written as on the command line. */
struct creature arena_creature(const char *spec);
/* Each party is such creatures, with semicolons between them. */
struct arena arena_open(enum battle_kind kind, const char *player, const char *foe, uint64_t seed);
#define ARENA(player, foe) arena_open(BATTLE_KIND_TRAINER, player, foe, 1)

/* Plays the orders, unless one that the battle waits for is vetoed. */
enum order_veto arena_try(struct battle *battle, const struct order orders[SIDE_COUNT],
                          struct events *events);
/* Asserts that the orders are taken. */
void arena_give(struct arena *arena, struct order player, struct order foe);
/* Each side uses the move in that slot, unless it is committed to another. */
void arena_turn(struct arena *arena, int player_slot, int foe_slot);

/* How many events of the last step were of `kind` and about `side`, and their amounts' sum. */
int arena_told(const struct arena *arena, int side, int kind);
int arena_amount(const struct arena *arena, int side, int kind);
struct creature *arena_active(struct arena *arena, int side);
struct fighter *arena_fighter(struct arena *arena, int side);
int arena_lost_hp(struct arena *arena, int side);

/* Parties of any size and levels, with any moves, abilities, items and charms at all. */
struct battle arena_draw_battle(struct rng *rng, struct events *events);
/* Plays random orders to the next prompt, and aborts if they are refused. */
void arena_step(struct battle *battle, struct rng *rng, struct events *events);

#endif
