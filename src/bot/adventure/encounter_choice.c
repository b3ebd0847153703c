/* encounter_choice.c - the bot weighing an encounter's terms against the state of its run.
 * Worth is counted as for a draft, in thousandths of the strength of one member. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/encounter_choice.h"

#include "bot/adventure/appraisal.h"
#include "game/adventure/adventure.h"
#include "game/adventure/encounters.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/moveset.h"
#include "game/adventure/race.h"
#include "game/adventure/reward_fit.h"

enum {
    MEMBER_WORTH = 1000,
    /* A place in the party that a catch would fill before long. */
    VACANCY_WORTH = 350,
    PLAIN_DRAFT_WORTH = 70,
    RARE_DRAFT_WORTH = 200,
    /* A purse of this size makes money worth half of what it is to an empty one. */
    AMPLE_MONEY = 6000,
    MONEY_PER_WORTH = 15,
    STEPS_PER_WORTH = 4,
    /* Of one member, since medicine or a Center mends them. */
    FULL_HP_WORTH = 20,
    FULL_PP_WORTH = 10,
    STATUS_WORTH = 10,
    /* Levels that are lost or gained even out at the cap, and a form would have come anyway. */
    PASSING_SHARE = 4,
    STAT_TOTAL_OF_A_MEMBER = 450,
};

static int permille_gained(int64_t before, int64_t after) {
    return (int)(MEMBER_WORTH * (after - before) / (before + 1));
}

/* What it deals times what it takes, with a little for going first. */
static int64_t strength(const struct creature *creature) {
    const uint16_t *stats = creature->stats;
    int64_t bulk = (int64_t)stats[STAT_HP] * (stats[STAT_DEFENSE] + stats[STAT_SP_DEFENSE]);
    return bulk * moveset_worth(creature) / MEMBER_WORTH * int_sqrt(100 * stats[STAT_SPEED]);
}

/* The last of the HP is the dearest. */
static int condition(const struct creature *creature) {
    int missing = 100 - creature_hp_percent(creature), pp = 0, full_pp = 1;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        pp += creature->pp[slot];
        full_pp += move_table[creature->moves[slot]].pp;
    }
    return FULL_PP_WORTH * pp / full_pp - FULL_HP_WORTH * missing * (100 + missing) / 10000 -
           (creature->status != AILMENT_NONE ? STATUS_WORTH : 0);
}

static int condition_gained(const struct traveller *player, struct stake stake, int member) {
    int gain = 0;
    for (int i = 0; i < player->party_count; i++) {
        struct creature after = stake_result(&player->party[i], stake);
        if (i == member || !stake_concerns_member(stake.kind))
            gain += condition(&after) - condition(&player->party[i]);
    }
    return gain;
}

static int money_worth(const struct traveller *player, int amount) {
    int64_t purse = int_max(player->money + amount / 2, 0);
    return (int)((int64_t)amount * AMPLE_MONEY / (AMPLE_MONEY + purse) / MONEY_PER_WORTH);
}

/* Time is dearer for each badge that the rival leads by, and cheaper the other way. */
static int time_worth(const struct game *game, int steps) {
    const struct adventure *adventure = &game->adventure;
    int lead = traveller_badge_count(&adventure->rival.self) - adventure_badge_count(adventure);
    return race_is_on(game) ? steps * int_clamp(2 + lead, 1, 4) / 2 / STEPS_PER_WORTH : 0;
}

static int creature_worth(const struct traveller *player, int species, int level) {
    const struct evolution *next;
    int grown = species;
    while ((next = species_next_evolution(grown, NULL)))
        grown = next->into;
    int total = (species_stat_total(species) + species_stat_total(grown)) / 2;
    int top = traveller_top_level(player);
    return MEMBER_WORTH * total / STAT_TOTAL_OF_A_MEMBER * (level + top) / (2 * top);
}

/* What would take a member's place: in a small party, nobody for a while. */
static int stand_in_worth(const struct traveller *player) {
    return MEMBER_WORTH - VACANCY_WORTH * (PARTY_MAX + 1 - player->party_count) / 3;
}

static int recruit_worth(const struct adventure *adventure, struct stake stake, bool replaces) {
    const struct traveller *player = &adventure->player;
    int worth = creature_worth(player, stake.what, stake.amount);
    if (replaces)
        return worth - stand_in_worth(player);
    if (!appraise_is_recruit(adventure, stake.what, stake.amount))
        return 0;
    const struct creature *weakest = &player->party[appraise_weakest(adventure)];
    int otherwise = player->party_count < PARTY_MAX
                        ? stand_in_worth(player)
                        : creature_worth(player, weakest->species, weakest->level);
    return int_max(worth - otherwise, 0) / 2;
}

static int lesson_worth(const struct creature *creature, int move) {
    int most = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        struct creature taught = *creature;
        creature_set_move(&taught, slot, move);
        most = int_max(most, permille_gained(moveset_worth(creature), moveset_worth(&taught)));
    }
    /* Better moves come with levels. */
    return int_min(most, MEMBER_WORTH) / 2;
}

static int fit_worth(const struct traveller *player, enum reward_kind kind, int which, int amount,
                     int member) {
    struct reward_fit fit = reward_fit(player, (struct reward){.kind = (uint8_t)kind,
                                                               .which = (uint8_t)which,
                                                               .amount = (uint16_t)amount,
                                                               .member = (uint8_t)member});
    return fit.is_of_use ? fit.worth : 0;
}

static int charm_loss_worth(const struct traveller *player, struct stake loss) {
    struct charms left = stake_charms_left(player->charms, loss);
    return charm_fit_worth(player, &left) - charm_fit_worth(player, &player->charms);
}

static int stake_worth(const struct game *game, struct stake stake, int member, bool has_parted) {
    const struct traveller *player = &game->adventure.player;
    const struct creature *creature = &player->party[member];
    struct creature after = stake_result(creature, stake);
    switch (stake.kind) {
    case STAKE_PAY:
        return money_worth(player, -stake.amount);
    case STAKE_MONEY:
        return money_worth(player, stake.amount);
    case STAKE_HAND_OVER:
        return money_worth(player, -item_table[stake.what].price * stake.amount);
    case STAKE_ITEM:
        return fit_worth(player, REWARD_ITEM, stake.what, stake.amount, 0);
    case STAKE_LOSE_HELD:
        return -item_worth(creature, stake.what);
    case STAKE_CHARM:
        return fit_worth(player, REWARD_CHARM, stake.what, 1, 0);
    case STAKE_LOSE_CHARM:
        return charm_loss_worth(player, stake);
    case STAKE_ABILITY:
        return fit_worth(player, REWARD_ABILITY, 0, 1, member);
    case STAKE_DRAFT:
        return stake.amount ? RARE_DRAFT_WORTH : PLAIN_DRAFT_WORTH;
    case STAKE_TIME:
        return -time_worth(game, stake.amount);
    case STAKE_DELAY_RIVAL:
        return time_worth(game, stake.amount);
    case STAKE_HURT:
    case STAKE_HURT_ALL:
    case STAKE_TIRE_ALL:
    case STAKE_AFFLICT:
    case STAKE_HEAL:
        return condition_gained(player, stake, member);
    case STAKE_LOSE_LEVELS:
    case STAKE_LEVELS:
        return permille_gained(strength(creature), strength(&after)) / PASSING_SHARE;
    case STAKE_SAP:
    case STAKE_TRAIN:
    case STAKE_NATURE:
        return permille_gained(strength(creature), strength(&after));
    case STAKE_EVOLVE:
        return 3 *
               permille_gained(species_stat_total(creature->species),
                               species_stat_total(stake.what)) /
               PASSING_SHARE;
    case STAKE_TEACH:
        return lesson_worth(creature, stake.what);
    case STAKE_PART:
        return stand_in_worth(player) -
               int_max(creature_worth(player, creature->species, creature->level),
                       stand_in_worth(player) + VACANCY_WORTH / 3);
    case STAKE_CREATURE:
        return recruit_worth(&game->adventure, stake, has_parted);
    default:
        return 0;
    }
}

static int branch_worth(const struct game *game, const struct terms *terms, enum branch branch,
                        int member) {
    int worth = 0;
    bool has_parted = false;
    for (int i = 0; i < terms->counts[branch]; i++) {
        worth += stake_worth(game, terms->stakes[branch][i], member, has_parted);
        has_parted |= terms->stakes[branch][i].kind == STAKE_PART;
    }
    return worth;
}

static int expected_worth(const struct game *game, int option, int member) {
    struct terms terms = encounter_terms(game, option, member);
    return branch_worth(game, &terms, BRANCH_SURE, member) +
           (terms.percent * branch_worth(game, &terms, BRANCH_WON, member) +
            (100 - terms.percent) * branch_worth(game, &terms, BRANCH_LOST, member)) /
               100;
}

/* Each open option, and walking away, is as likely as any other, and then each member. */
static struct command choose_at_random(const struct game *game, struct rng *rng) {
    struct command chosen = {.kind = COMMAND_LEAVE};
    int options = encounter_option_count(game->adventure.pending.encounter);
    for (int option = 0, open = 1; option < options; option++) {
        if (encounter_first_taker(game, option) < 0 || !rng_chance(rng, 1, ++open))
            continue;
        for (int member = 0, takers = 0; member < game->adventure.player.party_count; member++) {
            struct command pick = {COMMAND_PICK, {option, member}};
            if (game_allows(game, pick) && rng_chance(rng, 1, ++takers))
                chosen = pick;
        }
    }
    return chosen;
}

struct command encounter_choose(struct bot *bot, const struct game *game) {
    if (bot->skill == BOT_CARELESS)
        return choose_at_random(game, &bot->rng);
    struct command best = {.kind = COMMAND_LEAVE};
    int options = encounter_option_count(game->adventure.pending.encounter), most = 0;
    for (int option = 0; option < options; option++) {
        for (int member = 0; member < game->adventure.player.party_count; member++) {
            struct command pick = {COMMAND_PICK, {option, member}};
            int worth = game_allows(game, pick) ? expected_worth(game, option, member) : 0;
            if (worth > most) {
                most = worth;
                best = pick;
            }
        }
    }
    return best;
}
