/* stakes_settle.c - carrying out a cost or a gain of an encounter. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/stakes.h"

#include "battle/growth.h"
#include "game/adventure/bag.h"
#include "game/adventure/draft.h"
#include "game/adventure/held_items.h"
#include "game/adventure/hints.h"
#include "game/adventure/party.h"
#include "game/adventure/progress.h"
#include "game/adventure/race.h"
#include "game/adventure/rewards.h"
#include "game/adventure/training.h"

enum { TRAINING_EFFORT = 120, SLEEP_TURNS = 3 };

struct creature stake_result(const struct creature *creature, struct stake stake) {
    struct creature changed = *creature;
    switch (stake.kind) {
    case STAKE_LOSE_HELD:
        changed.item = ITEM_NONE;
        break;
    case STAKE_HURT:
        changed.hp = (uint16_t)int_max(changed.hp - stake.amount, 1);
        break;
    case STAKE_HURT_ALL:
        changed.hp = (uint16_t)int_max(changed.hp - changed.stats[STAT_HP] * stake.amount / 100,
                                       changed.hp > 0);
        break;
    case STAKE_TIRE_ALL:
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            changed.pp[slot] -= changed.pp[slot] / 2;
        break;
    case STAKE_AFFLICT:
        changed.status = (uint8_t)stake.what;
        changed.sleep_turns = stake.what == AILMENT_SLEEP ? SLEEP_TURNS : 0;
        break;
    case STAKE_HEAL:
        creature_restore(&changed);
        break;
    case STAKE_LOSE_LEVELS:
        growth_set_level(&changed, changed.level - stake.amount);
        break;
    case STAKE_LEVELS:
        growth_set_level(&changed, changed.level + stake.amount);
        break;
    case STAKE_SAP:
        changed.ivs[stake.what] = changed.evs[stake.what] = 0;
        break;
    case STAKE_TRAIN:
        changed.ivs[stake.what] = IV_MAX;
        changed.evs[stake.what] +=
            (uint8_t)int_min(TRAINING_EFFORT, training_room(creature, stake.what));
        break;
    case STAKE_NATURE:
        changed.nature = (uint8_t)stake.what;
        break;
    case STAKE_ABILITY:
        changed.ability = (uint8_t)stake.what;
        break;
    default:
        break;
    }
    /* Effort from battles must not show early, or the change would be more than was promised. */
    if (stake.kind == STAKE_LOSE_LEVELS || stake.kind == STAKE_LEVELS || stake.kind == STAKE_SAP ||
        stake.kind == STAKE_TRAIN || stake.kind == STAKE_NATURE)
        creature_update_stats(&changed);
    return changed;
}

static void give_charm(struct adventure *adventure, int charm, struct events *events) {
    if (adventure->player.charms.count == CHARMS_MAX) {
        draft_open(adventure, DRAFT_CHARMS, charm);
        return;
    }
    rewards_grant(&adventure->player,
                  (struct reward){.kind = REWARD_CHARM, .which = (uint8_t)charm}, events);
    hint_give(adventure, HINT_CHARMS, events);
}

struct charms stake_charms_left(struct charms charms, struct stake loss) {
    for (int index = charms.count - 1; index >= 0; index--)
        if (charms.list[index] == loss.what)
            charms_remove(&charms, index);
    return charms;
}

static void give_creature(struct game *game, struct stake stake, struct events *events) {
    struct creature gift = creature_make(stake.what, stake.amount, &game->adventure.rng);
    creature_shuffle(&gift, game->adventure.shuffle);
    party_welcome(game, &gift, events);
}

/* For the stakes that other parts of the game carry out, and tell of in their own words. */
static bool hand_on(struct game *game, struct stake stake, int member, struct events *events) {
    struct adventure *adventure = &game->adventure;
    switch (stake.kind) {
    case STAKE_MONEY:
        bag_receive_money(adventure, stake.amount, events);
        return true;
    case STAKE_ITEM:
        bag_receive(adventure, stake.what, stake.amount, events);
        return true;
    case STAKE_CHARM:
        give_charm(adventure, stake.what, events);
        return true;
    case STAKE_DRAFT:
        draft_open(adventure, stake.amount ? DRAFT_RARE : DRAFT_PLAIN, CHARM_NONE);
        return true;
    case STAKE_CREATURE:
        give_creature(game, stake, events);
        return true;
    case STAKE_TEACH:
        progress_offer_move(adventure, member, stake.what, events);
        return true;
    case STAKE_EVOLVE:
        adventure->pending.evolves_into[member] = (uint16_t)stake.what;
        return true;
    default:
        return false;
    }
}

void stake_settle(struct game *game, struct stake stake, int member, struct events *events) {
    struct adventure *adventure = &game->adventure;
    struct traveller *player = &adventure->player;
    struct creature *creature = &player->party[member];
    int old_level = creature->level;
    if (hand_on(game, stake, member, events))
        return;
    events_push(events, (struct event){EVENT_STAKE, (int32_t)stake.kind, stake.what, stake.amount,
                                       creature->species});
    for (int i = 0; i < player->party_count; i++)
        if (i == member || !stake_concerns_member(stake.kind))
            player->party[i] = stake_result(&player->party[i], stake);

    switch (stake.kind) {
    case STAKE_PAY:
        player->money -= stake.amount;
        break;
    case STAKE_HAND_OVER:
        player->bag[stake.what] -= (uint8_t)stake.amount;
        break;
    case STAKE_LOSE_CHARM:
        player->charms = stake_charms_left(player->charms, stake);
        break;
    case STAKE_TIME:
        race_pass_time(adventure, stake.amount);
        break;
    case STAKE_DELAY_RIVAL:
        race_pass_time(adventure, -stake.amount);
        break;
    case STAKE_PART:
        held_items_take(adventure, creature, events);
        party_remove(adventure, member);
        break;
    case STAKE_LEVELS:
        progress_note_levels(adventure, member, old_level, events);
        break;
    default:
        break;
    }
}
