/* shopper.c - the bot spending its money. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/shopper.h"

#include "bot/adventure/coach.h"
#include "dex/perks.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"

enum {
    MONEY_FOR_A_SPREE = 3000,
    LEAGUE_BUDGET = 15000,
    FEW_BALLS = 5,
    FEW_POTIONS = 3,
    GOOD_GAIN_PERCENT = 25,
    /* What it would pay for each percent of strength from a held item that lasts. */
    MONEY_PER_PERCENT = 400,
    USED_UP_DISCOUNT = 8,
};

/* A line of the shopping list: keep `count` of the goods from `least` to `best`. */
struct need {
    int least, best, count;
};

static const struct need essentials[] = {
    {ITEM_POKE_BALL, ITEM_GREAT_BALL, FEW_BALLS},
    {ITEM_POTION, ITEM_HYPER_POTION, FEW_POTIONS},
};
static const struct need in_place_of_centers[] = {
    {ITEM_POTION, ITEM_HYPER_POTION, 6},
    {ITEM_REVIVE, ITEM_REVIVE, 2},
    {ITEM_ETHER, ITEM_ETHER, 2},
    {ITEM_POTION, ITEM_HYPER_POTION, 15},
};
static const struct need league_supplies[] = {
    {ITEM_HYPER_POTION, ITEM_HYPER_POTION, 6},
    {ITEM_REVIVE, ITEM_REVIVE, 3},
    {ITEM_FULL_HEAL, ITEM_FULL_HEAL, 2},
    {ITEM_HYPER_POTION, ITEM_HYPER_POTION, 12},
    {ITEM_REVIVE, ITEM_REVIVE, 6},
    {ITEM_ETHER, ITEM_ETHER, 3},
    {ITEM_HYPER_POTION, ITEM_HYPER_POTION, 20},
};

static int stock_of(const struct adventure *adventure, struct need need) {
    int count = 0;
    for (int item = need.least; item <= need.best; item++)
        count += adventure->player.bag[item];
    return count;
}

static bool is_at_league(const struct adventure *adventure) {
    return adventure_map(adventure)->site == SITE_LEAGUE &&
           adventure_goal(adventure) == SITE_LEAGUE;
}

bool shopper_needs_supplies(const struct adventure *adventure) {
    bool is_short = is_at_league(adventure) || adventure_has(adventure, CHALLENGE_NO_CENTERS);
    for (int i = 0; i < COUNT_OF(essentials); i++)
        is_short |= stock_of(adventure, essentials[i]) < essentials[i].count;
    return adventure->player.money >=
           (is_short ? item_table[ITEM_SUPER_POTION].price : MONEY_FOR_A_SPREE);
}

static bool can_buy(const struct game *game, int item) {
    bool useless = item_table[item].kind == ITEM_KIND_REVIVES && adventure_fainting_is_final(game);
    return !useless && bag_check_purchase(game, item, 1) == REFUSAL_NONE;
}

static bool restock(const struct game *game, const struct need *needs, int count,
                    struct command *out) {
    const struct adventure *adventure = &game->adventure;
    for (int i = 0; i < count; i++) {
        int lacking = needs[i].count - stock_of(adventure, needs[i]);
        for (int item = needs[i].best; item >= needs[i].least && lacking > 0; item--) {
            int affordable = bag_most_to_buy(adventure, item);
            /* Better enough of the plain kind than too few of the best. */
            if (can_buy(game, item) && (affordable >= 2 * lacking || item == needs[i].least)) {
                *out = (struct command){COMMAND_BUY, {item, int_min(lacking, affordable)}};
                return true;
            }
        }
    }
    return false;
}

/* In money, of a stone, a machine or an item to hold. */
static int gift_worth(const struct adventure *adventure, enum bot_skill skill, int item) {
    int gain = coach_plan_gift(adventure, skill, item).gain_percent;
    if (item_table[item].kind != ITEM_KIND_HELD)
        return gain * MONEY_FOR_A_SPREE / GOOD_GAIN_PERCENT;
    return gain * MONEY_PER_PERCENT / (item_perks[item][0].used_up ? USED_UP_DISCOUNT : 1);
}

static bool buy_gift(const struct game *game, enum bot_skill skill, struct command *out) {
    int most = 0;
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (game->adventure.player.bag[item] > 0 || !can_buy(game, item))
            continue;
        int worth = gift_worth(&game->adventure, skill, item);
        int least =
            item_table[item].kind == ITEM_KIND_HELD ? item_table[item].price : MONEY_FOR_A_SPREE;
        if (worth > least && worth > most) {
            most = worth;
            *out = (struct command){COMMAND_BUY, {item, 1}};
        }
    }
    return most > 0;
}

struct command shopper_choose(const struct game *game, enum bot_skill skill) {
    const struct adventure *adventure = &game->adventure;
    struct command command;
    if (coach_use_item(adventure, skill, &command))
        return command;
    if (is_at_league(adventure)
            ? restock(game, league_supplies, COUNT_OF(league_supplies), &command)
            : restock(game, essentials, COUNT_OF(essentials), &command))
        return command;
    if (adventure_has(adventure, CHALLENGE_NO_CENTERS) &&
        restock(game, in_place_of_centers, COUNT_OF(in_place_of_centers), &command))
        return command;
    /* On the way to the League, it saves up for medicine. */
    bool saving = adventure_goal(adventure) == SITE_LEAGUE && !is_at_league(adventure) &&
                  adventure->player.money < LEAGUE_BUDGET;
    if (!saving && buy_gift(game, skill, &command))
        return command;
    return (struct command){.kind = COMMAND_LEAVE};
}
