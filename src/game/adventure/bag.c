/* bag.c - items and money: buying, selling and using. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/bag.h"

#include "battle/events.h"
#include "battle/growth.h"
#include "battle/medicine.h"
#include "game/adventure/adventure.h"
#include "game/adventure/charms.h"
#include "game/adventure/hints.h"
#include "game/adventure/progress.h"

enum {
    /* A Mart stocks what costs no more than this. */
    DEAREST_AT_START = 700,
    DEAREST_PER_BADGE = 800,
    MARTS_PER_MACHINE = 6,
    MARTS_PER_HELD_ITEM = 3,
};

int bag_dearest_on_sale(int badges) { return DEAREST_AT_START + DEAREST_PER_BADGE * badges; }

static bool is_stocked_here(const struct game *game, int item, int one_in) {
    struct point map = adventure_map(&game->adventure)->map;
    struct rng stock = rng_stream(game->setup.seed + (uint64_t)item, RNG_MARTS, map.x, map.y);
    return rng_chance(&stock, 1, one_in);
}

bool bag_is_on_sale(const struct game *game, int item) {
    const struct item *row = &item_table[item];
    if (row->price == 0)
        return false;
    if (row->kind == ITEM_KIND_MACHINE)
        return is_stocked_here(game, item, MARTS_PER_MACHINE);
    if (row->kind == ITEM_KIND_HELD && !is_stocked_here(game, item, MARTS_PER_HELD_ITEM))
        return false;
    return row->price <= bag_dearest_on_sale(adventure_badge_count(&game->adventure));
}

int bag_sale_price(int item) { return item_table[item].price / 2; }

int bag_count_kind(const struct adventure *adventure, enum item_kind kind) {
    int count = 0;
    for (int item = 0; item < ITEM_COUNT; item++)
        count += item_table[item].kind == kind ? adventure->player.bag[item] : 0;
    return count;
}

void bag_add(struct adventure *adventure, int item, int count, struct events *events) {
    int surplus = int_max(adventure->player.bag[item] + count - STACK_MAX, 0);
    uint16_t *stored = &adventure->storage.items[item];
    adventure->player.bag[item] = (uint8_t)(adventure->player.bag[item] + count - surplus);
    *stored = (uint16_t)int_min(*stored + surplus, UINT16_MAX);
    if (surplus > 0)
        events_push(events,
                    (struct event){.kind = EVENT_ITEM_STORED, .what = item, .amount = surplus});
}

void bag_receive(struct adventure *adventure, int item, int count, struct events *events) {
    events_push(events, (struct event){.kind = EVENT_ITEM_GAINED, .what = item, .amount = count});
    bag_add(adventure, item, count, events);
    hint_on_item(adventure, item, events);
}

static void add_money(struct adventure *adventure, int amount, struct events *events) {
    int surplus = int_max(amount - (MONEY_MAX - adventure->player.money), 0);
    adventure->player.money += amount - surplus;
    adventure->storage.money += int_min(surplus, TALLY_MAX - adventure->storage.money);
    if (surplus > 0)
        events_push(events, (struct event){.kind = EVENT_MONEY_STORED, .amount = surplus});
}

void bag_receive_money(struct adventure *adventure, int amount, struct events *events) {
    if (amount <= 0)
        return;
    events_push(events, (struct event){.kind = EVENT_MONEY_WON, .amount = amount});
    add_money(adventure, amount, events);
}

void bag_collect_storage(struct adventure *adventure, struct events *events) {
    struct storage *storage = &adventure->storage;
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        int count = int_min(storage->items[item], STACK_MAX - adventure->player.bag[item]);
        storage->items[item] = (uint16_t)(storage->items[item] - count);
        adventure->player.bag[item] = (uint8_t)(adventure->player.bag[item] + count);
        if (count > 0)
            events_push(events, (struct event){
                                    .kind = EVENT_ITEM_COLLECTED, .what = item, .amount = count});
    }
    int money = int_min(storage->money, MONEY_MAX - adventure->player.money);
    storage->money -= money;
    adventure->player.money += money;
    if (money > 0)
        events_push(events, (struct event){.kind = EVENT_MONEY_COLLECTED, .amount = money});
}

int bag_most_to_buy(const struct adventure *adventure, int item) {
    return int_min(adventure->player.money / int_max(charms_price(&adventure->player, item), 1),
                   STACK_MAX - adventure->player.bag[item]);
}

enum refusal bag_check_purchase(const struct game *game, int item, int count) {
    const struct adventure *adventure = &game->adventure;
    if (!bag_is_on_sale(game, item) || count == 0)
        return REFUSAL_NOT_SOLD;
    if (count <= bag_most_to_buy(adventure, item))
        return REFUSAL_NONE;
    return charms_price(&adventure->player, item) * count > adventure->player.money
               ? REFUSAL_TOO_DEAR
               : REFUSAL_BAG_FULL;
}

void bag_buy(struct adventure *adventure, int item, int count, struct events *events) {
    int price = charms_price(&adventure->player, item) * count;
    adventure->player.money -= price;
    bag_add(adventure, item, count, NULL);
    events_push(events, (struct event){EVENT_BOUGHT, 0, item, count, price});
    hint_on_item(adventure, item, events);
}

enum refusal bag_check_sale(const struct adventure *adventure, int item, int count) {
    if (count > adventure->player.bag[item])
        return REFUSAL_NONE_LEFT;
    return bag_sale_price(item) * count == 0 ? REFUSAL_NOT_SOLD : REFUSAL_NONE;
}

void bag_sell(struct adventure *adventure, int item, int count, struct events *events) {
    int price = bag_sale_price(item) * count;
    adventure->player.bag[item] = (uint8_t)(adventure->player.bag[item] - count);
    events_push(events, (struct event){EVENT_SOLD, 0, item, count, price});
    add_money(adventure, price, events);
}

enum refusal bag_check_fit(const struct creature *creature, int item, int slot) {
    if (item_table[item].kind == ITEM_KIND_MACHINE) {
        if (!species_can_use_machine(creature->species, item))
            return REFUSAL_CANNOT_LEARN;
        return creature_knows(creature, item_table[item].amount) ? REFUSAL_NO_EFFECT : REFUSAL_NONE;
    }
    bool helps = item_table[item].kind == ITEM_KIND_EVOLVES
                     ? growth_evolution(creature, item) != SPECIES_NONE
                     : item_is_medicine(item) && medicine_helps(creature, item, slot);
    return helps ? REFUSAL_NONE : REFUSAL_NO_EFFECT;
}

enum refusal bag_check_use(const struct adventure *adventure, int item, int member, int slot) {
    const struct creature *creature = &adventure->player.party[member];
    if (adventure->player.bag[item] == 0)
        return REFUSAL_NONE_LEFT;
    if (item_table[item].kind == ITEM_KIND_EVOLVES &&
        growth_evolution(creature, item) !=
            variant_evolution(&adventure->player.variant, creature, item))
        return REFUSAL_MAY_NOT_EVOLVE;
    return bag_check_fit(creature, item, slot);
}

void bag_use(struct game *game, int item, int member, int slot, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct creature *creature = &adventure->player.party[member];
    if (item_table[item].kind == ITEM_KIND_EVOLVES) {
        adventure->pending.evolves_into[member] = (uint16_t)growth_evolution(creature, item);
        adventure->pending.evolution_item = (uint8_t)item;
        adventure->pending.resume_phase = game->phase;
        game->phase = PHASE_EVOLUTION;
        return;
    }
    adventure->player.bag[item]--;
    if (item_table[item].kind == ITEM_KIND_MACHINE) {
        progress_teach(adventure, member, item_table[item].amount, slot, events);
    } else {
        medicine_apply(creature, item, slot);
        events_push(events,
                    battle_event(BATTLE_GIVEN_ITEM, SIDE_PLAYER, member, creature, item, 0));
    }
}
