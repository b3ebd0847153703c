/* draft.c - the player's drafts: who offers one, and what can be done with it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/draft.h"

#include "game/adventure/adventure.h"
#include "game/adventure/aftermath.h"
#include "game/adventure/bag.h"
#include "game/adventure/bosses.h"
#include "game/adventure/held_items.h"
#include "game/adventure/hints.h"
#include "game/adventure/ranks.h"
#include "game/adventure/reward_fit.h"
#include "game/adventure/reward_pool.h"
#include "game/adventure/rewards.h"

enum {
    /* Those that are not used before the next badge can still be had after it. */
    TRAINER_DRAFTS_PER_BADGE = 4,
    PASS_MONEY = 200,
    PASS_MONEY_PER_BADGE = 100,
    REROLL_PRICE = 300,
    REROLL_PRICE_PER_BADGE = 200,
    /* The price doubles each time, and by then is more than a purse holds. */
    REROLLS_MAX = 16,
};

void draft_open(struct adventure *adventure, enum draft_grade grade, int charm) {
    struct draft *draft = &adventure->pending.draft;
    draft->is_open = true;
    draft->grade = (uint8_t)int_max(draft->grade, (int)grade);
    if (charm != CHARM_NONE)
        draft->charm = (uint8_t)charm;
}

void draft_open_now(struct game *game, enum draft_grade grade, int charm, struct events *events) {
    draft_open(&game->adventure, grade, charm);
    if (!aftermath_is_question(game->phase))
        game->adventure.pending.resume_phase = game->phase;
    aftermath_settle(game, events);
}

int draft_count_left(const struct adventure *adventure) {
    int badges = adventure_badge_count(adventure);
    int allowed = TRAINER_DRAFTS_PER_BADGE * (badges + 1) -
                  badges * ranks_amount(&adventure->player.variant, RANK_FEWER_DRAFTS);
    return int_max(allowed - adventure->drafts.from_trainers, 0);
}

void draft_after_win(struct game *game, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct draft_tally *tally = &adventure->drafts;
    struct opponent opponent = adventure->opponent;
    if (opponent_is_guard(opponent)) {
        draft_open(adventure, DRAFT_RARE, CHARM_NONE);
    } else if (opponent.kind == OPPONENT_TRAINER && draft_count_left(adventure) == 0) {
        events_push(events, (struct event){.kind = EVENT_NO_DRAFT_LEFT});
    } else if (opponent.kind == OPPONENT_TRAINER) {
        tally->from_trainers++;
        draft_open(adventure, DRAFT_PLAIN, CHARM_NONE);
    } else if (opponent.kind == OPPONENT_LEADER) {
        bool second = traveller_has_badge(&adventure->rival.self, opponent.which);
        draft_open(adventure, second ? DRAFT_FINE : DRAFT_RARE,
                   bosses_get(game->setup.seed, opponent).charm);
    } else if (opponent.kind == OPPONENT_RIVAL || adventure_is_past_the_end(adventure) ||
               (opponent.kind == OPPONENT_ELITE && opponent.which >= adventure->league_prizes &&
                opponent.which + 1 < LEAGUE_BATTLES)) {
        draft_open(adventure, DRAFT_FINE, CHARM_NONE);
    }
}

void draft_deal(struct adventure *adventure) {
    if (!adventure->pending.draft.is_dealt)
        reward_pool_deal(&adventure->player, &adventure->pending.draft, &adventure->rng);
}

int draft_pass_money(const struct adventure *adventure) {
    int money = PASS_MONEY + PASS_MONEY_PER_BADGE * adventure_badge_count(adventure);
    return adventure->pending.draft.grade == DRAFT_PLAIN ? money : 2 * money;
}

int draft_reroll_price(const struct adventure *adventure) {
    int price = REROLL_PRICE + REROLL_PRICE_PER_BADGE * adventure_badge_count(adventure);
    price += price * ranks_amount(&adventure->player.variant, RANK_DEARER_REROLLS) / 100;
    return (adventure->pending.draft.grade == DRAFT_PLAIN ? price : 2 * price)
           << adventure->pending.draft.rerolls;
}

bool draft_needs_room(const struct adventure *adventure, int card) {
    return adventure->pending.draft.cards[card].kind == REWARD_CHARM &&
           adventure->player.charms.count == CHARMS_MAX;
}

enum refusal draft_check(const struct adventure *adventure, struct command command) {
    if (command.kind == COMMAND_REROLL && adventure->player.money < draft_reroll_price(adventure))
        return REFUSAL_TOO_DEAR;
    if (command.kind == COMMAND_PICK &&
        draft_needs_room(adventure, command.arguments[0]) != (command.arguments[1] > 0))
        return REFUSAL_NOT_NOW;
    return REFUSAL_NONE;
}

/* An item to hold goes straight to the member that its card names, if that has a free hand. */
static void take_item(struct adventure *adventure, struct reward reward, struct events *events) {
    struct reward_fit fit = reward_fit(&adventure->player, reward);
    bag_receive(adventure, reward.which, reward.amount, events);
    if (item_table[reward.which].kind == ITEM_KIND_HELD && fit.member != FIT_ANYONE &&
        adventure->player.party[fit.member].item == ITEM_NONE)
        held_items_give(adventure, &adventure->player.party[fit.member], reward.which, events);
}

static void take(struct adventure *adventure, struct reward reward, int given_up,
                 struct events *events) {
    struct charms *charms = &adventure->player.charms;
    if (given_up > 0) {
        events_push(events, (struct event){.kind = EVENT_CHARM_GIVEN_UP,
                                           .what = charms->list[given_up - 1]});
        charms_remove(charms, given_up - 1);
    }
    if (reward.kind == REWARD_ITEM)
        take_item(adventure, reward, events);
    else if (reward.kind == REWARD_MONEY)
        bag_receive_money(adventure, reward.amount, events);
    else
        rewards_grant(&adventure->player, reward, events);
    if (reward.kind == REWARD_CHARM)
        hint_give(adventure, HINT_CHARMS, events);
}

void draft_answer(struct adventure *adventure, struct command command, struct events *events) {
    struct draft *draft = &adventure->pending.draft;
    if (command.kind == COMMAND_REROLL) {
        adventure->player.money -= draft_reroll_price(adventure);
        draft->rerolls++;
        reward_pool_deal(&adventure->player, draft, &adventure->rng);
        return;
    }
    if (command.kind == COMMAND_PICK)
        take(adventure, draft->cards[command.arguments[0]], command.arguments[1], events);
    else
        bag_receive_money(adventure, draft_pass_money(adventure), events);
    *draft = (struct draft){0};
}

/* Version 1 had only items, with ITEM_NONE for money. */
static void reward_codec(struct codec *codec, struct reward *reward,
                         const struct traveller *player) {
    static const int last_which[REWARD_KINDS] = {
        [REWARD_ITEM] = ITEM_COUNT - 1,     [REWARD_CHARM] = CHARM_COUNT - 1,
        [REWARD_EFFORT] = STAT_COUNT - 1,   [REWARD_CAMP] = STAT_COUNT - 1,
        [REWARD_NATURE] = NATURE_COUNT - 1,
    };
    codec_u8(codec, &reward->which, 0, UINT8_MAX);
    codec_u16(codec, &reward->amount, 1, UINT16_MAX);
    CODEC_SINCE(codec, 2, reward->which == ITEM_NONE ? REWARD_MONEY : REWARD_ITEM, codec_u8,
                &reward->kind, 0, REWARD_KINDS - 1);
    CODEC_SINCE(codec, 2, 0, codec_u8, &reward->member, 0, player->party_count - 1);
    CODEC_SINCE(codec, 2, RARITY_UNCOMMON, codec_u8, &reward->rarity, 0, RARITY_COUNT - 1);
    bool is_numbered = reward->kind == REWARD_ITEM || reward->kind == REWARD_CHARM;
    codec_require(codec, reward->which >= is_numbered && reward->which <= last_which[reward->kind]);
    codec_require(codec,
                  reward->kind != REWARD_CHARM || !charms_include(&player->charms, reward->which));
}

void draft_codec(struct codec *codec, struct adventure *adventure) {
    struct draft *draft = &adventure->pending.draft;
    codec_bool(codec, &draft->is_open);
    if (!draft->is_open)
        return;
    CODEC_SINCE(codec, 2, true, codec_bool, &draft->is_dealt);
    CODEC_SINCE(codec, 2, DRAFT_FINE, codec_u8, &draft->grade, 0, DRAFT_GRADES - 1);
    CODEC_SINCE(codec, 2, CHARM_NONE, codec_u8, &draft->charm, 0, CHARM_COUNT - 1);
    CODEC_SINCE(codec, 2, 0, codec_u8, &draft->rerolls, 0, REROLLS_MAX);
    for (int i = 0; draft->is_dealt && i < DRAFT_CARDS; i++)
        reward_codec(codec, &draft->cards[i], &adventure->player);
}

void draft_tally_codec(struct codec *codec, struct adventure *adventure) {
    struct draft_tally *tally = &adventure->drafts;
    CODEC_SINCE(codec, 2, (uint8_t)(TRAINER_DRAFTS_PER_BADGE * adventure_badge_count(adventure)),
                codec_u8, &tally->from_trainers, 0, UINT8_MAX);
}
