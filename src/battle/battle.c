/* battle.c - takes a battle from one prompt to the next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/battle.h"

#include "battle/odds.h"
#include "battle/turn/bag_and_run.h"
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"
#include "battle/turn/switching.h"
#include "battle/turn/triggers.h"
#include "battle/turn/upkeep.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(struct battle) <= 1472, "looking ahead copies a battle many times");

static void arrive_together(struct battler pair[SIDE_COUNT]) {
    struct battler *first = faster_of(pair);
    switch_arrive(first);
    switch_arrive(first->foe);
}

static void count_types(struct team *team) {
    unsigned all = 0;
    for (int member = 0; member < team->count; member++) {
        int species = team->party[member].species;
        for (int other = 0; other < team->count; other++)
            if (other != member && species_share_a_type(species, team->party[other].species))
                team->kin[member]++;
        all |= species_type_set(species);
    }
    team->counts[PER_TYPE] = (uint8_t)bit_count(all);
}

static void enlist(struct battler *self, struct party_view party, const struct charms *charms) {
    assert(party.count >= 1 && party.count <= PARTY_MAX);
    memcpy(self->team->party, party.members, (size_t)party.count * sizeof *party.members);
    self->team->count = (uint8_t)party.count;
    self->team->charms = *charms;
    if (charms->count > 0)
        count_types(self->team);
    int lead = 0;
    while (lead < party.count - 1 && party.members[lead].hp == 0)
        lead++;
    switch_lead(self, lead);
}

void battle_start_with_charms(struct battle *battle, enum battle_kind kind,
                              const struct party_view parties[SIDE_COUNT],
                              const struct charms charms[SIDE_COUNT], struct rng rng,
                              struct events *events) {
    *battle = (struct battle){.rng = rng, .kind = (uint8_t)kind, .turn_limit = BATTLE_TURN_LIMIT};
    struct battler pair[SIDE_COUNT];
    battler_pair(battle, events, pair);
    enlist(&pair[SIDE_FOE], parties[SIDE_FOE], &charms[SIDE_FOE]);
    enlist(&pair[SIDE_PLAYER], parties[SIDE_PLAYER], &charms[SIDE_PLAYER]);
    arrive_together(pair);
    notice_faints(pair);
}

void battle_start(struct battle *battle, enum battle_kind kind, struct party_view player,
                  struct party_view foe, struct rng rng, struct events *events) {
    static const struct charms none[SIDE_COUNT];
    battle_start_with_charms(battle, kind, (struct party_view[]){player, foe}, none, rng, events);
}

static void tell_haste(struct battler *self) {
    const struct perk *perk = perk_at(self, POINT_HASTE);
    if (perk && order_is_a_move(self->team->pending))
        announce_perk(self, perk);
}

static void begin_turn(struct battler pair[SIDE_COUNT], const struct order orders[SIDE_COUNT]) {
    struct battle *battle = pair->battle;
    for (int side = 0; side < SIDE_COUNT; side++) {
        battle->teams[side].fighter.marks &= ~MARKS_OF_ONE_TURN;
        battle->teams[side].pending = orders[side];
    }
    bool hasty = battle_has_perk(battle, POINT_HASTE) && draw_one_in(pair, HASTY_ONE_IN);
    int lead = odds_first(battle, orders, hasty);
    battle->first_side = lead == 0 ? draw_one_in(pair, 2) : lead < 0;
    if (hasty)
        tell_haste(&pair[battle->first_side]);
    battle->upkeep_due = true;
    battle->turn++;
}

static void fill_vacancies(struct battler pair[SIDE_COUNT], const struct order orders[SIDE_COUNT]) {
    bool both = pair[0].team->vacancy && pair[1].team->vacancy;
    struct battler *newcomer = &pair[pair[SIDE_FOE].team->vacancy ? SIDE_FOE : SIDE_PLAYER];
    switch_place(newcomer, orders[newcomer->side].member);
    if (both) {
        switch_place(newcomer->foe, orders[newcomer->foe->side].member);
        arrive_together(pair);
    } else {
        switch_arrive(newcomer);
    }
    notice_faints(pair);
}

static void switch_in(struct battler *self, int member) {
    switch_place(self, member);
    switch_arrive(self);
}

static void use_move(struct battler *self, struct order order) {
    struct order foes_order = self->foe->team->pending;
    move_attempt(self, order);
    trigger_both(self, POINT_AT_ONCE);
    /* One that Pursuit knocks out is followed by the creature that was to take its place. */
    if (foes_order.kind == ORDER_SWITCH && !is_standing(self->foe) && notice_faints(self))
        switch_in(self->foe, foes_order.member);
}

static void carry_out(struct battler *self) {
    struct order order = self->team->pending;
    self->team->pending = (struct order){.kind = ORDER_NONE};
    if (order.kind == ORDER_SWITCH)
        switch_in(self, order.member);
    else if (order_is_a_move(order))
        use_move(self, order);
    else if (order.kind == ORDER_ITEM)
        use_bag_item(self, order);
    else if (order.kind == ORDER_RUN)
        try_to_run(self);
    notice_faints(self);
}

static void play(struct battler pair[SIDE_COUNT], const struct order orders[SIDE_COUNT]) {
    struct battle *battle = pair->battle;
    if (battle_wants_orders(battle))
        begin_turn(pair, orders);
    else
        fill_vacancies(pair, orders);

    /* Whatever is left of the turn. A vacancy at any point puts the rest off. */
    if (battle_wants_orders(battle))
        carry_out(&pair[battle->first_side]);
    if (battle_wants_orders(battle))
        carry_out(&pair[other_side(battle->first_side)]);
    if (battle_wants_orders(battle) && battle->upkeep_due) {
        battle->upkeep_due = false;
        upkeep_run(pair);
    }
    if (battle->turn >= battle->turn_limit && battle_wants_orders(battle)) {
        battle->verdict = VERDICT_OUT_OF_TURNS;
        tell(pair, BATTLE_OUT_OF_TURNS);
    }
}

void battle_play_legal(struct battle *battle, const struct order orders[SIDE_COUNT],
                       struct events *events) {
    struct battler pair[SIDE_COUNT];
    battler_pair(battle, events, pair);
    play(pair, orders);
}

void battle_play_probed(struct battle *battle, const struct order orders[SIDE_COUNT],
                        struct probe *probe) {
    struct battler pair[SIDE_COUNT];
    battler_pair_probed(battle, probe, pair);
    play(pair, orders);
}

void battle_refresh(struct battle *battle, int side) {
    struct fighter *fighter = &battle->teams[side].fighter;
    const struct creature *creature = battle_active(battle, side);
    if (!(fighter->marks & MARK_TRANSFORMED))
        memcpy(fighter->stats, creature->stats, sizeof fighter->stats);
    if (creature->status != AILMENT_SLEEP)
        fighter->marks &= ~MARK_NIGHTMARE;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        if (!(fighter->borrowed_slots >> slot & 1)) {
            fighter->moves[slot] = creature->moves[slot];
            fighter->pp[slot] = creature->pp[slot];
        }
    }
}
