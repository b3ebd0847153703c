/* reward_pool.c - dealing the cards of a draft, from the rows of rewards.def. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/reward_pool.h"

#include "game/adventure/moveset.h"
#include "game/adventure/reward_fit.h"

enum origin {
    FROM_CHARM,
    FROM_HELD,
    FROM_MACHINE,
    FROM_STONE,
    FROM_SUPPLY,
    FROM_EFFORT,
    FROM_CAMP,
    FROM_NATURE,
    FROM_ABILITY,
};

static const struct row {
    uint8_t origin, rarity, weight, first_badges, last_badges;
    uint16_t figures[2];
} pool[] = {
#define REWARD(origin, rarity, weight, first, last, one, other)                                    \
    {FROM_##origin, RARITY_##rarity, weight, first, last, {one, other}},
#include "game/adventure/rewards.def"
#undef REWARD
};

static const uint8_t rarity_percents[DRAFT_GRADES][RARITY_COUNT] = {
    [DRAFT_PLAIN] = {74, 23, 3},
    [DRAFT_FINE] = {20, 62, 18},
    [DRAFT_RARE] = {0, 50, 50},
    [DRAFT_CHARMS] = {25, 50, 25},
};

enum {
    POWER_PER_BADGE = 12,
    /* How much likelier a charm is if one of its family is carried, so that a plan can be had. */
    KINDRED_WEIGHT = 2,
    /* The first tries insist on three cards of different sorts. */
    CHOOSY_TRIES = 20,
    TRIES = 60,
    /* For a traveller who has everything. */
    LAST_RESORT_MONEY = 1000,
};

struct dealer {
    const struct traveller *traveller;
    struct rng *rng;
    int badges;
    enum draft_grade grade;
    /* The cards that it may not deal: those of the last deal, and then those of this one. */
    int seen_count;
    struct reward seen[2 * DRAFT_CARDS];
    unsigned origins_dealt;
};

/* One of the cards that it is shown, each as likely as its weight. */
struct lottery {
    struct dealer *dealer;
    int total;
    struct reward winner;
};

static bool is_seen(const struct dealer *dealer, struct reward card) {
    for (int i = 0; i < dealer->seen_count; i++)
        if (dealer->seen[i].kind == card.kind && dealer->seen[i].which == card.which &&
            dealer->seen[i].member == card.member)
            return true;
    return false;
}

static void enter(struct lottery *lottery, struct reward card, int weight) {
    struct dealer *dealer = lottery->dealer;
    if (is_seen(dealer, card) || !reward_fit_is_of_use(dealer->traveller, card))
        return;
    lottery->total += weight;
    if (rng_chance(dealer->rng, weight, lottery->total))
        lottery->winner = card;
}

static struct reward charm_card(int charm) {
    return (struct reward){REWARD_CHARM, (uint8_t)charm, 1, .rarity = charm_table[charm].rarity};
}

static void enter_charms(struct lottery *lottery, int rarity) {
    const struct charms *carried = &lottery->dealer->traveller->charms;
    for (int charm = CHARM_NONE + 1; charm < CHARM_COUNT; charm++)
        if (charm_table[charm].rarity == rarity && charm_is_offered(charm))
            enter(lottery, charm_card(charm),
                  charm_fit_kindred(carried, charm) > 0 ? KINDRED_WEIGHT : 1);
}

static bool row_has_item(const struct row *row, int item, int badges) {
    const struct item *facts = &item_table[item];
    if (row->origin == FROM_STONE)
        return facts->kind == ITEM_KIND_EVOLVES;
    if (row->origin == FROM_HELD)
        return facts->kind == ITEM_KIND_HELD && facts->price >= row->figures[0] &&
               facts->price <= row->figures[1];
    if (facts->kind != ITEM_KIND_MACHINE)
        return false;
    int power = move_table[facts->amount].power;
    int raise = POWER_PER_BADGE * badges;
    return power >= (row->figures[0] > 0 ? row->figures[0] + raise / 2 : 0) &&
           power <= row->figures[1] + raise;
}

static int attack_stat_of(const struct creature *creature) {
    int worths[2] = {0};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        worths[type_is_special(move_table[move].type)] += moveset_attack_worth(creature, move);
    }
    return worths[true] > worths[false] ? STAT_SP_ATTACK : STAT_ATTACK;
}

/* Training goes to the stat that a member attacks with, or else to one that anyone needs. */
static void enter_training(struct lottery *lottery, const struct row *row, int member) {
    const struct creature *creature = &lottery->dealer->traveller->party[member];
    int attack = attack_stat_of(creature);
    int idle = attack == STAT_ATTACK ? STAT_SP_ATTACK : STAT_ATTACK;
    struct reward card = {REWARD_ABILITY, .amount = 1, .member = (uint8_t)member};
    if (row->origin == FROM_ABILITY)
        enter(lottery, card, creature->level);
    /* A stat that is idle only for want of moves is not one to lower for good. */
    const uint8_t *base = species_table[creature->species].base_stats;
    bool offers_nature = row->origin == FROM_NATURE && base[idle] <= base[attack];
    card.kind = REWARD_NATURE;
    for (int nature = 0; offers_nature && nature < NATURE_COUNT; nature++) {
        int raised = nature_table[nature].raised;
        card.which = (uint8_t)nature;
        if (nature_table[nature].lowered == idle && (raised == attack || raised == STAT_SPEED))
            enter(lottery, card, creature->level * (raised == attack ? 2 : 1));
    }
    card = (struct reward){REWARD_EFFORT, .amount = row->figures[0], .member = (uint8_t)member};
    for (int stat = 0; row->origin == FROM_EFFORT && stat < STAT_COUNT; stat++) {
        card.which = (uint8_t)stat;
        if (stat == attack || stat == STAT_SPEED || stat == STAT_HP)
            enter(lottery, card, creature->level * (stat == attack ? 3 : 1));
    }
}

static void enter_row(struct lottery *lottery, const struct row *row) {
    const struct dealer *dealer = lottery->dealer;
    switch ((enum origin)row->origin) {
    case FROM_CHARM:
        enter_charms(lottery, row->rarity);
        break;
    case FROM_HELD:
    case FROM_MACHINE:
    case FROM_STONE:
        for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
            if (dealer->traveller->bag[item] == 0 && row_has_item(row, item, dealer->badges))
                enter(lottery, (struct reward){REWARD_ITEM, (uint8_t)item, .amount = 1}, 1);
        break;
    case FROM_SUPPLY:
        enter(lottery,
              (struct reward){REWARD_ITEM, (uint8_t)row->figures[0], .amount = row->figures[1]}, 1);
        break;
    case FROM_CAMP:
        for (int stat = 0; stat < STAT_COUNT; stat++)
            enter(lottery, (struct reward){REWARD_CAMP, (uint8_t)stat, .amount = row->figures[0]},
                  1);
        break;
    case FROM_EFFORT:
    case FROM_NATURE:
    case FROM_ABILITY:
        for (int member = 0; member < dealer->traveller->party_count; member++)
            enter_training(lottery, row, member);
        break;
    }
}

/* Ordinary trainers offer no charms until a leader or the rival has shown what one is. */
static int weight_of(const struct dealer *dealer, const struct row *row, bool choosy) {
    bool is_charm = row->origin == FROM_CHARM;
    bool knows_charms =
        dealer->grade != DRAFT_PLAIN || dealer->badges > 0 || dealer->traveller->charms.count > 0;
    if (dealer->badges < row->first_badges || dealer->badges > row->last_badges ||
        (is_charm ? !knows_charms
                  : choosy && (dealer->grade == DRAFT_CHARMS ||
                               dealer->origins_dealt >> row->origin & 1)))
        return 0;
    return row->weight * rarity_percents[dealer->grade][row->rarity];
}

static const struct row *draw_row(struct dealer *dealer, bool choosy) {
    const struct row *drawn = pool;
    for (int i = 0, total = 0; i < COUNT_OF(pool); i++) {
        int weight = weight_of(dealer, &pool[i], choosy);
        total += weight;
        if (weight > 0 && rng_chance(dealer->rng, weight, total))
            drawn = &pool[i];
    }
    return drawn;
}

static struct reward draw_card(struct dealer *dealer) {
    for (int tries = 0; tries < TRIES; tries++) {
        const struct row *row = draw_row(dealer, tries < CHOOSY_TRIES);
        struct lottery lottery = {.dealer = dealer};
        enter_row(&lottery, row);
        if (lottery.total > 0) {
            dealer->origins_dealt |= 1U << row->origin;
            lottery.winner.rarity = row->rarity;
            return lottery.winner;
        }
    }
    return (struct reward){REWARD_MONEY, .amount = LAST_RESORT_MONEY};
}

void reward_pool_deal(const struct traveller *traveller, struct draft *draft, struct rng *rng) {
    struct dealer dealer = {traveller, rng, traveller_badge_count(traveller),
                            .grade = draft->grade};
    for (int i = 0; draft->is_dealt && i < DRAFT_CARDS; i++)
        dealer.seen[dealer.seen_count++] = draft->cards[i];
    bool has_promise = !draft->is_dealt && draft->charm != CHARM_NONE &&
                       traveller_may_gain_charm(traveller, draft->charm);
    for (int i = 0; i < DRAFT_CARDS; i++) {
        draft->cards[i] = i == 0 && has_promise ? charm_card(draft->charm) : draw_card(&dealer);
        dealer.seen[dealer.seen_count++] = draft->cards[i];
    }
    draft->is_dealt = true;
}
