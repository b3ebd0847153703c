/* charms.c - what charms do in an adventure, before and after its battles. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/charms.h"

#include "battle/events.h"
#include "battle/growth.h"
#include "battle/perks.h"
#include "game/adventure/adventure.h"
#include "game/adventure/ranks.h"

#include <string.h>

/* The descriptions in charms.def give these too. */
enum { SPECIES_COUNTED = 15, FORTUNE = 2000, FORTUNES_COUNTED = 10, MAPS_COUNTED = 25 };

static const struct perk *find(const struct adventure *adventure, enum perk_point point) {
    int from = 0;
    return perks_of_charms(&adventure->player.charms, point, &from);
}

void charms_announce(const struct perk *perk, const struct creature *about, int member,
                     struct events *events) {
    events_push(events, battle_event(BATTLE_CHARM_TOOK_EFFECT, SIDE_PLAYER, member, about,
                                     perk_charm(perk), 0));
}

/* For what it does to the whole party, by way of whoever ended the battle. */
static void announce_for_all(const struct adventure *adventure, const struct perk *perk,
                             struct events *events) {
    int active = adventure->battle.teams[SIDE_PLAYER].active;
    charms_announce(perk, &adventure->player.party[active], active, events);
}

int charms_scale(const struct charms *charms, enum perk_point point, int value) {
    int from = 0;
    for (const struct perk *perk; (perk = perks_of_charms(charms, point, &from));)
        value = value * perk->percent / 100;
    return value;
}

int charms_price(const struct traveller *traveller, int item) {
    int price = ranks_price(&traveller->variant, item);
    return item_table[item].kind == ITEM_KIND_BALL
               ? charms_scale(&traveller->charms, POINT_BALL_PRICE, price)
               : price;
}

void charms_count(const struct adventure *adventure, uint8_t counts[PER_COUNT]) {
    counts[PER_SPECIES] =
        (uint8_t)int_min(adventure_dex_count(adventure, DEX_CAUGHT), SPECIES_COUNTED);
    counts[PER_FORTUNE] = (uint8_t)int_min(adventure->player.money / FORTUNE, FORTUNES_COUNTED);
    counts[PER_MAP] = (uint8_t)int_min(adventure->archive->map_count, MAPS_COUNTED);
}

int charms_prize(const struct adventure *adventure, int prize, struct events *events) {
    if (prize == 0)
        return 0;
    int from = 0;
    for (const struct perk *perk;
         (perk = perks_of_charms(&adventure->player.charms, POINT_PRIZE, &from));)
        announce_for_all(adventure, perk, events);
    prize = charms_scale(&adventure->player.charms, POINT_PRIZE, prize);
    const struct perk *interest = find(adventure, POINT_INTEREST);
    if (!interest || adventure->battle.kind == BATTLE_KIND_WILD)
        return prize;
    announce_for_all(adventure, interest, events);
    return prize + int_min(adventure->player.money * interest->percent / 100, prize);
}

static void rest(struct creature *creature, int parts) {
    int full = creature->stats[STAT_HP];
    creature->hp = (uint16_t)int_min(creature->hp + int_max(1, full / parts), full);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (creature->pp[slot] < move_table[creature->moves[slot]].pp)
            creature->pp[slot]++;
}

void charms_after_win(struct adventure *adventure, const struct creature *before,
                      struct events *events) {
    const struct perk *resting = find(adventure, POINT_RESTS_AFTER_WIN);
    const struct perk *regrowing = find(adventure, POINT_REGROWS_ITEMS);
    for (int member = 0; member < adventure->player.party_count; member++) {
        struct creature *creature = &adventure->player.party[member];
        if (resting && creature->hp > 0)
            rest(creature, resting->amount);
        if (regrowing && creature->item == ITEM_NONE && item_perks[before[member].item]->used_up) {
            creature->item = before[member].item;
            charms_announce(regrowing, creature, member, events);
        }
    }
    if (resting)
        announce_for_all(adventure, resting, events);
}

void charms_improve_catch(const struct adventure *adventure, struct creature *caught,
                          struct events *events) {
    const struct perk *raising = find(adventure, POINT_RAISES_CATCHES);
    const struct perk *perfecting = find(adventure, POINT_PERFECTS_CATCHES);
    int cap = adventure_level_cap(adventure);
    if (raising && caught->level < cap) {
        growth_gain_experience(caught, EXPERIENCE_MAX, cap);
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            creature_set_move(caught, slot, MOVE_NONE);
        creature_learn_latest_moves(caught);
        charms_announce(raising, caught, PARTY_MAX - 1, events);
    }
    if (perfecting) {
        memset(caught->ivs, IV_MAX, sizeof caught->ivs);
        creature_update_stats(caught);
        creature_restore(caught);
        charms_announce(perfecting, caught, PARTY_MAX - 1, events);
    }
}
