/* drafter.c - the bot in a draft. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/drafter.h"

#include "game/adventure/draft.h"
#include "game/adventure/reward_fit.h"

enum {
    /* The best of three cards is usually worth this, for each grade from the plainest up. */
    USUAL_WORTH = 80,
    USUAL_WORTH_PER_GRADE = 60,
    /* It pays for other cards only with this many times the price in its purse. */
    PURSE_PER_REROLL = 8,
};

static struct command pick(const struct adventure *adventure, int card, int slot) {
    return (struct command){COMMAND_PICK, {card, draft_needs_room(adventure, card) ? slot + 1 : 0}};
}

struct command drafter_choose(const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    const struct draft *draft = &adventure->pending.draft;
    struct reward money = {REWARD_MONEY, .amount = (uint16_t)draft_pass_money(adventure)};
    struct command best = {.kind = COMMAND_GO_ON};
    int most = reward_fit(&adventure->player, money).worth;
    for (int card = 0; card < DRAFT_CARDS; card++) {
        struct reward_fit fit = reward_fit(&adventure->player, draft->cards[card]);
        if (fit.is_of_use && fit.worth > most) {
            most = fit.worth;
            best = pick(adventure, card, fit.slot);
        }
    }
    bool is_poor = most < USUAL_WORTH + USUAL_WORTH_PER_GRADE * draft->grade;
    if (is_poor && adventure->player.money / PURSE_PER_REROLL >= draft_reroll_price(adventure))
        return (struct command){.kind = COMMAND_REROLL};
    return best;
}

struct command drafter_choose_at_random(const struct game *game, struct rng *rng) {
    int card = rng_below(rng, DRAFT_CARDS);
    return pick(&game->adventure, card, rng_below(rng, CHARMS_MAX));
}
