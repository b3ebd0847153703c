/* reward_fit.c - whom in a party a reward suits, and by how much. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/reward_fit.h"

#include "battle/growth.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/moveset.h"
#include "game/adventure/state.h"
#include "game/adventure/training.h"

enum {
    MONEY_PER_WORTH = 40,
    UNSOLD_ITEM_PRICE = 4000,
    /* Supplies of which the bag has this many are worth half. */
    AMPLE_STOCK = 12,
    SPARE_BALL_DISCOUNT = 4,
    GROWN_LEVEL = 30,
    EVOLUTION_WORTH = 450,
    /* A machine, effort or a nature that adds less than this is not worth a card. */
    LEAST_WORTH = 30,
    /* For each point at which an ability acts, since nothing here can tell how well. */
    ABILITY_WORTH = 10,
};

static int gain_permille(int before, int after) {
    return (int)(1000LL * (after - before) / int_max(before, 1));
}

static int gain_percent(int before, int after) {
    int permille = gain_permille(before, after);
    return (permille + 5 * int_sign(permille)) / 10;
}

/* Of its attacks of those types, a bit for each; MOVE_NONE if it has none. */
static int best_attack(const struct creature *creature, uint32_t types) {
    int best = MOVE_NONE;
    for (int slot = 0, most = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        int worth = moveset_attack_worth(creature, move);
        if (types >> move_table[move].type & 1 && !(move_table[move].traits & TRAIT_SET_DAMAGE) &&
            worth > most) {
            most = worth;
            best = move;
        }
    }
    return best;
}

static uint32_t types_that_use(int stat) {
    uint32_t types = 0;
    for (int type = 0; type < TYPE_COUNT; type++)
        types |= (uint32_t)(stat == (type_is_special(type) ? STAT_SP_ATTACK : STAT_ATTACK)) << type;
    return types;
}

static struct reward_fit fit_held_item(const struct creature *creature, int item) {
    int worth = item_worth(creature, item) - int_max(item_worth(creature, creature->item), 0);
    struct reward_fit fit = {.is_of_use = worth > 0, .worth = worth};
    const struct perk *perk = &item_perks[item][0];
    if (perk->point == POINT_ATTACK) {
        uint32_t types = perk->when & WHEN_PHYSICAL  ? types_that_use(STAT_ATTACK)
                         : perk->when & WHEN_SPECIAL ? types_that_use(STAT_SP_ATTACK)
                                                     : perk->types;
        fit.move = best_attack(creature, types);
        fit.percent = perk->percent - 100;
    }
    return fit;
}

/* With its best of the same type, or else with its best against the type of foe where the new one
 * gains most. It is of no use if it would never be the best, or if its power cannot be told. */
static void compare_attack(const struct creature *creature, int move, bool inverse,
                           struct reward_fit *fit) {
    int worth = moveset_attack_worth(creature, move), type = move_table[move].type;
    fit->against = TYPE_NONE;
    fit->move = best_attack(creature, UINT32_C(1) << type);
    bool is_new_type = fit->move == MOVE_NONE;
    fit->percent = is_new_type ? 0 : gain_percent(moveset_attack_worth(creature, fit->move), worth);
    for (int foe = TYPE_NONE; is_new_type && foe >= 0; foe--) {
        int best = MOVE_NONE, most = 0;
        for (int slot = 0; slot < MOVE_SLOTS; slot++) {
            int known = creature->moves[slot];
            int damage = moveset_attack_worth(creature, known) *
                         type_halves(inverse, move_table[known].type, foe);
            best = damage > most ? known : best;
            most = int_max(most, damage);
        }
        int percent = gain_percent(most, worth * type_halves(inverse, type, foe));
        if (best != MOVE_NONE && percent > fit->percent) {
            fit->move = best;
            fit->percent = percent;
            fit->against = foe;
        }
    }
    bool has_attack = best_attack(creature, UINT32_MAX) != MOVE_NONE;
    fit->is_of_use &= move_table[move].power > 0 && (fit->percent > 0 || !has_attack);
}

static struct reward_fit fit_machine(const struct creature *creature, int item, bool inverse) {
    int move = item_table[item].amount;
    struct reward_fit fit = {0};
    if (!species_can_use_machine(creature->species, item) || creature_knows(creature, move))
        return fit;
    int before = moveset_worth(creature);
    for (int slot = MOVE_SLOTS - 1; slot >= 0; slot--) {
        struct creature taught = *creature;
        taught.moves[slot] = (uint16_t)move;
        /* The younger it is, the more will be made up for by moves that it learns by level. */
        int worth = int_min(gain_permille(before, moveset_worth(&taught)), 1000) *
                    int_min(creature->level, GROWN_LEVEL) / GROWN_LEVEL * 2 / 3;
        if (worth > fit.worth)
            fit = (struct reward_fit){worth >= LEAST_WORTH, .slot = slot, .worth = worth};
    }
    if (move_is_damaging(move))
        compare_attack(creature, move, inverse, &fit);
    return fit;
}

static struct reward_fit fit_training(const struct creature *creature, struct reward reward) {
    /* In tenths, for a change to each stat. The attacking ones count through the moves. */
    static const int shares[STAT_COUNT] = {
        [STAT_HP] = 7, [STAT_DEFENSE] = 4, [STAT_SP_DEFENSE] = 3, [STAT_SPEED] = 5};
    struct creature before = *creature, after = training_result(creature, reward);
    /* Effort from battles that has yet to show is not the reward's doing. */
    creature_update_stats(&before);
    struct reward_fit fit = {
        .worth = gain_permille(moveset_attacks_worth(&before), moveset_attacks_worth(&after))};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        fit.worth += shares[stat] * gain_permille(before.stats[stat], after.stats[stat]) / 10;
        if (after.stats[stat] > before.stats[stat] && types_that_use(stat)) {
            fit.move = best_attack(creature, types_that_use(stat));
            fit.percent = gain_percent(before.stats[stat], after.stats[stat]);
        }
    }
    if (after.ability != before.ability)
        fit.worth = ability_points[after.ability] ? ABILITY_WORTH : 0;
    fit.is_of_use = fit.worth > 0 && (reward.kind != REWARD_EFFORT ||
                                      training_room(creature, reward.which) >= reward.amount);
    return fit;
}

static struct reward_fit fit_member(const struct variant *variant, const struct creature *creature,
                                    struct reward reward) {
    if (reward.kind != REWARD_ITEM)
        return fit_training(creature, reward);
    if (item_table[reward.which].kind == ITEM_KIND_HELD)
        return fit_held_item(creature, reward.which);
    if (item_table[reward.which].kind == ITEM_KIND_MACHINE)
        return fit_machine(creature, reward.which, variant_has(variant, CHALLENGE_INVERSE));
    return (struct reward_fit){variant_evolution(variant, creature, reward.which) != SPECIES_NONE,
                               .worth = EVOLUTION_WORTH};
}

static int might_of(const struct creature *creature) {
    return creature->level * species_stat_total(creature->species);
}

/* A gain counts for less in a member that is far from the party's best. */
static struct reward_fit fit_party(const struct traveller *traveller, struct reward reward) {
    bool is_for_one = reward.kind != REWARD_ITEM && reward.kind != REWARD_CAMP;
    struct reward_fit best = {.member = FIT_ANYONE};
    int mightiest = 1, total = 0;
    for (int member = 0; member < traveller->party_count; member++)
        mightiest = int_max(mightiest, might_of(&traveller->party[member]));
    for (int member = 0; member < traveller->party_count; member++) {
        if (is_for_one && member != reward.member)
            continue;
        struct reward_fit fit = fit_member(&traveller->variant, &traveller->party[member], reward);
        fit.member = member;
        fit.worth = fit.worth * might_of(&traveller->party[member]) / mightiest;
        total += fit.worth;
        fit.is_of_use &= (reward.kind != REWARD_EFFORT && reward.kind != REWARD_NATURE) ||
                         fit.worth >= LEAST_WORTH;
        if (fit.is_of_use && (!best.is_of_use || fit.worth > best.worth))
            best = fit;
    }
    if (reward.kind == REWARD_CAMP)
        best.worth = total;
    return best;
}

static struct reward_fit fit_supplies(const struct traveller *traveller, struct reward reward) {
    const struct item *item = &item_table[reward.which];
    int stock = traveller->bag[reward.which];
    int worth = (item->price ? item->price : UNSOLD_ITEM_PRICE) * reward.amount / MONEY_PER_WORTH;
    if (item->kind == ITEM_KIND_BALL && traveller->party_count == PARTY_MAX)
        worth /= SPARE_BALL_DISCOUNT;
    return (struct reward_fit){stock + reward.amount <= STACK_MAX, FIT_ANYONE,
                               .worth = worth * AMPLE_STOCK / (AMPLE_STOCK + stock)};
}

static struct reward_fit fit_charm(const struct traveller *traveller, int charm) {
    struct reward_fit fit = {.member = FIT_ANYONE};
    if (charms_include(&traveller->charms, charm))
        return fit;
    fit.is_of_use = charm_fit_members(traveller, charm) != 0;
    for (int member = 0, most = 0; member < traveller->party_count; member++) {
        for (int slot = 0; slot < MOVE_SLOTS; slot++) {
            int move = traveller->party[member].moves[slot];
            int percent = charm_fit_damage_percent(traveller, charm, member, move);
            int gain = percent * moveset_attack_worth(&traveller->party[member], move);
            if (gain > most && !(move_table[move].traits & TRAIT_SET_DAMAGE)) {
                most = gain;
                fit = (struct reward_fit){true, member, move, .percent = percent};
            }
        }
    }
    int before = charm_fit_worth(traveller, &traveller->charms);
    for (int slot = 0; slot < charm_fit_ways(&traveller->charms); slot++) {
        struct charms after = charm_fit_with(traveller->charms, charm, slot);
        int worth = charm_fit_worth(traveller, &after) - before;
        if (slot == 0 || worth > fit.worth) {
            fit.worth = worth;
            fit.slot = slot;
        }
    }
    return fit;
}

bool reward_fit_is_of_use(const struct traveller *traveller, struct reward reward) {
    if (reward.kind != REWARD_CHARM)
        return reward_fit(traveller, reward).is_of_use;
    return traveller_may_gain_charm(traveller, reward.which) &&
           charm_fit_members(traveller, reward.which) != 0;
}

struct reward_fit reward_fit(const struct traveller *traveller, struct reward reward) {
    if (reward.kind == REWARD_MONEY)
        return (struct reward_fit){true, FIT_ANYONE, .worth = reward.amount / MONEY_PER_WORTH};
    if (reward.kind == REWARD_CHARM)
        return fit_charm(traveller, reward.which);
    int kind = item_table[reward.which].kind;
    if (reward.kind == REWARD_ITEM && kind != ITEM_KIND_HELD && kind != ITEM_KIND_MACHINE &&
        kind != ITEM_KIND_EVOLVES)
        return fit_supplies(traveller, reward);
    return fit_party(traveller, reward);
}
