/* battle.h - a singles battle under Generation III rules, from its start to its verdict. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_BATTLE_H
#define POKEROGUEC_BATTLE_BATTLE_H
#include "base/events.h"
#include "battle/orders.h"
#include "battle/state.h"

/* Two sides can heal faster than Struggle hurts, so every battle has a last turn. */
enum { BATTLE_TURN_LIMIT = 300 };

struct party_view {
    const struct creature *members;
    int count; /* 1 to PARTY_MAX, of whom at least one has HP */
};

/* Copies both parties in and sends out the first able member of each. When it is over, read them
 * back from teams[side].party, whose order never changes. */
void battle_start(struct battle *battle, enum battle_kind kind, struct party_view player,
                  struct party_view foe, struct rng rng, struct events *events);

/* The same, for parties that carry charms. The caller then sets teams[side].counts from PER_SPECIES
 * on. */
void battle_start_with_charms(struct battle *battle, enum battle_kind kind,
                              const struct party_view parties[SIDE_COUNT],
                              const struct charms charms[SIDE_COUNT], struct rng rng,
                              struct events *events);

/* Takes an order from each side that the battle waits for (any other is ignored), and plays on to
 * the next prompt. They must pass battle_check_order, and have zeros in the fields that their kinds
 * do not use. The caller keeps the bag. */
void battle_play_legal(struct battle *battle, const struct order orders[SIDE_COUNT],
                       struct events *events);

/* The same, with the probe's dice for random numbers; turn/probe.h has more. */
struct probe;
void battle_play_probed(struct battle *battle, const struct order orders[SIDE_COUNT],
                        struct probe *probe);

/* Call after changing the active creature from outside, as by a new level or move. */
void battle_refresh(struct battle *battle, int side);

void charms_codec(struct codec *codec, struct charms *charms);
/* Any battle that this accepts can be played to its end. */
void battle_codec(struct codec *codec, struct battle *battle);

#endif
