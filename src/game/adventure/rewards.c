/* rewards.c - the choice of three rewards for a big win. */
#include "game/adventure/rewards.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/item_worth.h"

enum { REWARD_MONEY = 1500, REWARD_MONEY_PER_BADGE = 700, OFFERS_PER_HELD_ITEM = 2 };

/* A stone that someone is waiting for, or a machine with a strong move that someone can learn. */
static bool is_wanted(const struct adventure *adventure, int item) {
    enum { STRONG_POWER = 60 };
    const struct item *row = &item_table[item];
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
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

/* A lasting item that suits a member, and may be dearer than Marts yet stock; else ITEM_NONE. */
static int pick_held_item(struct adventure *adventure, int badges) {
    struct party_view party = {adventure->player.party, adventure->player.party_count};
    const struct creature *member = &party.members[rng_below(&adventure->rng, party.count)];
    int item = item_worth_pick(member, 2 * bag_dearest_on_sale(badges), party, &adventure->rng);
    return item_perks[item][0].used_up ? ITEM_NONE : item;
}

void rewards_offer(struct adventure *adventure) {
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
        if (adventure->player.bag[item] == 0 && is_wanted(adventure, item) &&
            rng_chance(&adventure->rng, 1, ++wanted))
            rewards[0] = (struct reward){(uint8_t)item, 1};
    rewards[1] = supplies[int_min(badges / 2, COUNT_OF(supplies) - 1)]
                         [rng_below(&adventure->rng, COUNT_OF(supplies[0]))];
    int held = rng_chance(&adventure->rng, 1, OFFERS_PER_HELD_ITEM)
                   ? pick_held_item(adventure, badges)
                   : ITEM_NONE;
    if (held != ITEM_NONE)
        rewards[1] = (struct reward){(uint8_t)held, 1};
    rewards[2] =
        (struct reward){ITEM_NONE, (uint16_t)(REWARD_MONEY + REWARD_MONEY_PER_BADGE * badges)};
}

void rewards_take(struct adventure *adventure, int index, struct events *events) {
    struct reward reward = adventure->pending.rewards[index];
    adventure->pending.has_reward = false;
    if (reward.item == ITEM_NONE)
        bag_receive_money(adventure, reward.count, events);
    else
        bag_receive(adventure, reward.item, reward.count, events);
}
