/* rewards.c - what a reward does to a traveller. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/rewards.h"

#include "battle/growth.h"
#include "game/adventure/reward_fit.h"
#include "game/adventure/reward_pool.h"
#include "game/adventure/state.h"
#include "game/adventure/training.h"

void rewards_grant(struct traveller *traveller, struct reward reward, struct events *events) {
    struct creature *pupil = &traveller->party[reward.member];
    switch ((enum reward_kind)reward.kind) {
    case REWARD_ITEM:
        traveller->bag[reward.which] =
            (uint8_t)int_min(traveller->bag[reward.which] + reward.amount, STACK_MAX);
        break;
    case REWARD_MONEY:
        traveller->money = int_min(traveller->money + reward.amount, MONEY_MAX);
        break;
    case REWARD_CHARM:
        charms_add(&traveller->charms, reward.which);
        events_push(events, (struct event){.kind = EVENT_CHARM_GAINED, .what = reward.which});
        break;
    case REWARD_EFFORT:
    case REWARD_NATURE:
    case REWARD_ABILITY:
        *pupil = training_result(pupil, reward);
        events_push(events, (struct event){.kind = EVENT_TRAINED, .what = pupil->species});
        break;
    case REWARD_CAMP:
        for (int member = 0; member < traveller->party_count; member++)
            traveller->party[member] = training_result(&traveller->party[member], reward);
        events_push(events, (struct event){.kind = EVENT_TRAINED, .what = SPECIES_NONE});
        break;
    }
}

static void use_item(struct traveller *traveller, int item, struct reward_fit fit) {
    struct creature *creature = &traveller->party[fit.member];
    if (item_table[item].kind == ITEM_KIND_MACHINE)
        creature_set_move(creature, fit.slot, item_table[item].amount);
    else if (item_table[item].kind == ITEM_KIND_EVOLVES)
        growth_evolve(creature, growth_evolution(creature, item));
    else
        creature->item = (uint8_t)item;
}

void rewards_draft_unaided(struct traveller *traveller, enum draft_grade grade, int charm,
                           struct rng *rng) {
    struct draft draft = {.grade = (uint8_t)grade, .charm = (uint8_t)charm};
    reward_pool_deal(traveller, &draft, rng);
    struct reward best = {REWARD_MONEY, .amount = 0};
    struct reward_fit best_fit = reward_fit(traveller, best);
    for (int i = 0; i < DRAFT_CARDS; i++) {
        struct reward_fit fit = reward_fit(traveller, draft.cards[i]);
        bool is_idle = draft.cards[i].kind == REWARD_CHARM &&
                       !(charm_table[draft.cards[i].which].traits & CHARM_SUITS_BOSSES);
        if (!is_idle && fit.worth > best_fit.worth) {
            best = draft.cards[i];
            best_fit = fit;
        }
    }
    if (best.kind == REWARD_CHARM && traveller->charms.count == CHARMS_MAX)
        charms_remove(&traveller->charms, best_fit.slot);
    if (best.kind == REWARD_ITEM && best_fit.member != FIT_ANYONE)
        use_item(traveller, best.which, best_fit);
    else
        rewards_grant(traveller, best, NULL);
}
