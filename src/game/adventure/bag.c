/* bag.c - items and money: buying, selling, using, and the rewards for a big win. */
#include "game/adventure/bag.h"

#include "battle/events.h"
#include "battle/growth.h"
#include "battle/medicine.h"
#include "game/adventure/adventure.h"
#include "game/adventure/progress.h"

enum {
    /* A Mart stocks what costs no more than this. */
    DEAREST_AT_START = 700,
    DEAREST_PER_BADGE = 800,
    MARTS_PER_MACHINE = 6,
    REWARD_MONEY = 1500,
    REWARD_MONEY_PER_BADGE = 700,
};

static int dearest_supply(const struct adventure *adventure) {
    return DEAREST_AT_START + DEAREST_PER_BADGE * adventure_badge_count(adventure);
}

bool bag_is_on_sale(const struct game *game, int item) {
    const struct item *row = &item_table[item];
    if (row->price == 0)
        return false;
    if (row->kind != ITEM_KIND_MACHINE)
        return row->kind == ITEM_KIND_EVOLVES || row->price <= dearest_supply(&game->adventure);
    struct point map = adventure_map(&game->adventure)->map;
    struct rng stock = rng_stream(game->setup.seed + (uint64_t)item, RNG_MARTS, map.x, map.y);
    return rng_chance(&stock, 1, MARTS_PER_MACHINE);
}

int bag_sale_price(int item) { return item_table[item].price / 2; }

int bag_count_kind(const struct adventure *adventure, enum item_kind kind) {
    int count = 0;
    for (int item = 0; item < ITEM_COUNT; item++)
        count += item_table[item].kind == kind ? adventure->bag[item] : 0;
    return count;
}

void bag_add(struct adventure *adventure, int item, int count, struct events *events) {
    adventure->bag[item] = (uint8_t)int_min(adventure->bag[item] + count, STACK_MAX);
    events_push(events, (struct event){.kind = EVENT_ITEM_GAINED, .what = item, .amount = count});
}

void bag_add_money(struct adventure *adventure, int amount, struct events *events) {
    if (amount <= 0)
        return;
    adventure->money += int_min(amount, MONEY_MAX - adventure->money);
    events_push(events, (struct event){.kind = EVENT_MONEY_WON, .amount = amount});
}

int bag_most_to_buy(const struct adventure *adventure, int item) {
    return int_min(adventure->money / int_max(item_table[item].price, 1),
                   STACK_MAX - adventure->bag[item]);
}

enum refusal bag_check_purchase(const struct game *game, int item, int count) {
    const struct adventure *adventure = &game->adventure;
    if (!bag_is_on_sale(game, item) || count == 0)
        return REFUSAL_NOT_SOLD;
    if (count <= bag_most_to_buy(adventure, item))
        return REFUSAL_NONE;
    return item_table[item].price * count > adventure->money ? REFUSAL_TOO_DEAR : REFUSAL_BAG_FULL;
}

void bag_buy(struct adventure *adventure, int item, int count, struct events *events) {
    int price = item_table[item].price * count;
    adventure->money -= price;
    bag_add(adventure, item, count, NULL);
    events_push(events, (struct event){EVENT_BOUGHT, 0, item, count, price});
}

enum refusal bag_check_sale(const struct adventure *adventure, int item, int count) {
    if (count > adventure->bag[item])
        return REFUSAL_NONE_LEFT;
    return bag_sale_price(item) * count == 0 ? REFUSAL_NOT_SOLD : REFUSAL_NONE;
}

void bag_sell(struct adventure *adventure, int item, int count, struct events *events) {
    int price = bag_sale_price(item) * count;
    adventure->bag[item] = (uint8_t)(adventure->bag[item] - count);
    bag_add_money(adventure, price, NULL);
    events_push(events, (struct event){EVENT_SOLD, 0, item, count, price});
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
    return adventure->bag[item] == 0 ? REFUSAL_NONE_LEFT
                                     : bag_check_fit(&adventure->party[member], item, slot);
}

void bag_use(struct game *game, int item, int member, int slot, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct creature *creature = &adventure->party[member];
    if (item_table[item].kind == ITEM_KIND_EVOLVES) {
        adventure->pending.evolves_into[member] = (uint16_t)growth_evolution(creature, item);
        adventure->pending.evolution_item = (uint8_t)item;
        adventure->pending.resume_phase = game->phase;
        game->phase = PHASE_EVOLUTION;
        return;
    }
    adventure->bag[item]--;
    if (item_table[item].kind == ITEM_KIND_MACHINE) {
        progress_teach(adventure, member, item_table[item].amount, slot, events);
    } else {
        medicine_apply(creature, item, slot);
        events_push(events,
                    battle_event(BATTLE_GIVEN_ITEM, SIDE_PLAYER, member, creature, item, 0));
    }
}

/* A stone that someone is waiting for, or a machine with a strong move that someone can learn. */
static bool is_wanted(const struct adventure *adventure, int item) {
    enum { STRONG_POWER = 60 };
    const struct item *row = &item_table[item];
    for (int member = 0; member < adventure->party_count; member++) {
        const struct creature *creature = &adventure->party[member];
        if (row->kind == ITEM_KIND_EVOLVES && growth_evolution(creature, item) != SPECIES_NONE)
            return true;
        if (species_can_use_machine(creature->species, item) &&
            move_table[row->amount].power >= STRONG_POWER &&
            species_has_type(creature->species, move_table[row->amount].type) &&
            !creature_knows(creature, row->amount))
            return true;
    }
    return false;
}

void bag_offer_rewards(struct adventure *adventure) {
    static const struct reward supplies[][3] = {
        {{ITEM_SUPER_POTION, 4}, {ITEM_GREAT_BALL, 5}, {ITEM_FULL_HEAL, 4}},
        {{ITEM_HYPER_POTION, 4}, {ITEM_ULTRA_BALL, 5}, {ITEM_MAX_ELIXIR, 2}},
        {{ITEM_FULL_RESTORE, 3}, {ITEM_MASTER_BALL, 1}, {ITEM_MAX_POTION, 4}},
    };
    int badges = adventure_badge_count(adventure);
    struct reward *rewards = adventure->pending.rewards;
    adventure->pending.has_reward = true;
    rewards[0] = (struct reward){ITEM_MAX_ETHER, 3};
    for (int item = 1, wanted = 0; item < ITEM_COUNT; item++)
        if (adventure->bag[item] == 0 && is_wanted(adventure, item) &&
            rng_chance(&adventure->rng, 1, ++wanted))
            rewards[0] = (struct reward){(uint8_t)item, 1};
    rewards[1] = supplies[int_min(badges / 2, COUNT_OF(supplies) - 1)]
                         [rng_below(&adventure->rng, COUNT_OF(supplies[0]))];
    rewards[2] =
        (struct reward){ITEM_NONE, (uint16_t)(REWARD_MONEY + REWARD_MONEY_PER_BADGE * badges)};
}

void bag_take_reward(struct adventure *adventure, int index, struct events *events) {
    struct reward reward = adventure->pending.rewards[index];
    adventure->pending.has_reward = false;
    if (reward.item == ITEM_NONE)
        bag_add_money(adventure, reward.count, events);
    else
        bag_add(adventure, reward.item, reward.count, events);
}
