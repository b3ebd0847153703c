/* item_worth.c - how well a held item suits a creature, going by its perks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/item_worth.h"

#include "base/arith.h"
#include "dex/perks.h"

/* The perks whose worth is the same to anyone. */
static const int16_t worth_by_point[POINT_COUNT] = {
    [POINT_HASTE] = 60,
    [POINT_SURVIVES] = 50,
    [POINT_LOCKS_MOVE] = -420,
    [POINT_BLOCKS_EVOLUTION] = -100,
};

enum {
    /* For each percent by which a perk changes that number: */
    WORTH_OF_ATTACK = 10,
    WORTH_OF_DEFENSE = 3,
    WORTH_OF_SPEED = 4,
    WORTH_OF_EVASION = 7,
    /* For each of these: */
    WORTH_OF_CRITICAL_LEVEL = 50,
    WORTH_OF_AILMENT_CURED = 7,
    WORTH_OF_STAGE = 25,
    WORTH_OF_FLINCHING = 40,
    /* A creature may well faint before it has eaten its berry. */
    WORTH_OF_ALL_HP = 400,
    TURNS_IN_A_FIGHT = 6,
    /* A choice among items takes each for up to this percent more than it is worth. */
    JITTER_PERCENT = 60,
};

static bool is_helped(const struct perk *perk, int type) {
    uint32_t excluded = type_is_special(type) ? WHEN_PHYSICAL : WHEN_SPECIAL;
    return !(perk->when & excluded) && (!perk->types || perk->types >> type & 1);
}

/* The percent of the power of its attacks that the perk applies to. */
static int helped_percent(const struct creature *creature, const struct perk *perk) {
    int helped = 0, total = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        const struct move *move = &move_table[creature->moves[slot]];
        int power = move->power * (species_has_type(creature->species, move->type) ? 3 : 2);
        total += power;
        helped += is_helped(perk, move->type) ? power : 0;
    }
    return 100 * helped / int_max(total, 1);
}

static int action_worth(const struct creature *creature, const struct perk *perk) {
    const struct nature *nature = &nature_table[creature->nature];
    int hp = creature->stats[STAT_HP];
    switch (perk->action) {
    case DO_HEAL:
        if (nature->raised != nature->lowered && perk->stats >> nature->lowered & 1)
            return 0;
        return WORTH_OF_ALL_HP * (perk->used_up ? 1 : TURNS_IN_A_FIGHT) / perk->amount;
    case DO_HEAL_BY_DAMAGE:
        return WORTH_OF_ALL_HP * 2 / perk->amount;
    case DO_RESTORE_HP:
        return WORTH_OF_ALL_HP * int_min(perk->amount, hp / 2) / hp;
    case DO_CURE:
        return WORTH_OF_AILMENT_CURED * bit_count(perk->ailments);
    case DO_RAISE:
        return WORTH_OF_STAGE * perk->amount;
    case DO_MAKE_FLINCH:
        return WORTH_OF_FLINCHING;
    default:
        return 0;
    }
}

static int perk_worth(const struct creature *creature, const struct perk *perk) {
    if (perk->species[0] && perk->species[0] != creature->species &&
        perk->species[1] != creature->species)
        return 0;
    int change = perk->percent - 100;
    switch (perk->point) {
    case POINT_ATTACK:
        return WORTH_OF_ATTACK * change * helped_percent(creature, perk) / 100;
    case POINT_DEFENSE:
        return WORTH_OF_DEFENSE * change;
    case POINT_SPEED:
        return WORTH_OF_SPEED * change;
    case POINT_FOE_ACCURACY:
        return WORTH_OF_EVASION * -change;
    case POINT_CRITICAL_LEVEL:
        return WORTH_OF_CRITICAL_LEVEL * perk->amount;
    default:
        return worth_by_point[perk->point] + action_worth(creature, perk);
    }
}

int item_worth(const struct creature *creature, int item) {
    int worth = 0;
    for (int i = 0; i < PERKS_PER_ROW; i++)
        worth += perk_worth(creature, &item_perks[item][i]);
    return worth;
}

static bool is_held_by(struct party_view party, int item) {
    for (int member = 0; member < party.count; member++)
        if (party.members[member].item == item)
            return true;
    return false;
}

int item_worth_pick(const struct creature *creature, int dearest, struct party_view others,
                    struct rng *rng) {
    int best = ITEM_NONE;
    for (int item = ITEM_NONE + 1, most = 0; item < ITEM_COUNT; item++) {
        int price = item_table[item].price;
        int worth = item_worth(creature, item);
        if (worth <= 0 || price == 0 || price > dearest || is_held_by(others, item))
            continue;
        worth *= rng_between(rng, 100, 100 + JITTER_PERCENT);
        if (worth > most) {
            most = worth;
            best = item;
        }
    }
    return best;
}
