/* stakes.c - working out what a row's cost or gain comes to for this party. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/stakes.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/charm_fit.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/moveset.h"
#include "game/adventure/party.h"
#include "game/adventure/wildlife.h"

#include <limits.h>

enum {
    LOWEST_LEVEL = 2,
    /* A peer is the strongest of this many. */
    PEER_AUDITIONS = 5,
    /* A fitting item may cost this many times what Marts yet stock. */
    FITTING_PRICE_FACTOR = 3,
};

bool stake_concerns_member(enum stake_kind kind) {
    return kind == STAKE_LOSE_HELD || kind == STAKE_HURT ||
           (kind >= STAKE_AFFLICT && kind <= STAKE_PART) || kind >= STAKE_LEVELS;
}

static int sum_of_money(const struct adventure *adventure, const struct stake_row *row) {
    int fixed = row->amount * (2 + adventure_badge_count(adventure)) / 2;
    return int_max(fixed, (int)((int64_t)adventure->player.money * row->what / 100));
}

static int draw_among(struct id_list list, struct rng *rng) {
    return list.ids[rng_below(rng, list.count)];
}

static int item_to_hand_over(const struct traveller *player, const struct stake_row *row) {
    for (int i = 0; i < row->among.count; i++)
        if (player->bag[row->among.ids[i]] >= row->amount)
            return row->among.ids[i];
    return row->among.ids[0];
}

static bool charm_is_meant(int charm, const struct stake_row *row) {
    const struct charm *facts = &charm_table[charm];
    for (int i = 0; i < row->among.count; i++)
        if (row->among.ids[i] == facts->family)
            return true;
    enum charm_grade grade = facts->traits & CHARM_HAS_A_COST ? GRADE_COSTLY
                             : facts->rarity == CHARM_RARE    ? GRADE_RARE
                                                              : GRADE_PLAIN;
    return row->among.count == 0 && (int)grade == row->amount;
}

/* One that somebody in the party could use. */
static int draw_charm(const struct traveller *player, const struct stake_row *row,
                      struct rng *rng) {
    int candidates[CHARM_COUNT];
    int count = 0;
    for (int charm = 1; charm < CHARM_COUNT; charm++)
        if (charm_is_offered(charm) && traveller_may_gain_charm(player, charm) &&
            charm_is_meant(charm, row))
            candidates[count++] = charm;
    while (count > 0) {
        int *drawn = &candidates[rng_below(rng, count)];
        if (charm_fit_members(player, *drawn))
            return *drawn;
        *drawn = candidates[--count];
    }
    return CHARM_NONE;
}

static int gift_level(const struct adventure *adventure, int level) {
    return int_clamp(level, LOWEST_LEVEL, adventure_level_cap(adventure));
}

/* What it would have become by that level. */
static int grown_form(int species, int level) {
    const struct evolution *next;
    while ((next = species_next_evolution(species, NULL)) && next->way == EVOLVE_BY_LEVEL &&
           next->need <= level)
        species = next->into;
    return species;
}

static int draw_peer(const struct creature *creature, int level, struct rng *rng) {
    int best = SPECIES_NONE;
    for (int seen = 0; seen < PEER_AUDITIONS;) {
        int species = rng_between(rng, 1, SPECIES_COUNT - 1);
        if (species_table[species].legendary || species == creature->species ||
            !wildlife_suits_level(species, level))
            continue;
        seen++;
        if (species_stat_total(species) > species_stat_total(best))
            best = species;
    }
    return best;
}

static int later_move(const struct creature *creature, int levels) {
    struct creature older = *creature;
    older.level = (uint8_t)int_min(creature->level + levels, CREATURE_LEVEL_MAX);
    uint16_t moves[LESSONS_MAX];
    int best = MOVE_NONE;
    for (int i = growth_new_moves(&older, creature->level, moves) - 1; i >= 0; i--)
        if (moveset_attack_worth(creature, moves[i]) > moveset_attack_worth(creature, best))
            best = moves[i];
    return best;
}

static int early_evolution(const struct variant *variant, const struct creature *creature,
                           int levels) {
    struct creature older = *creature;
    older.level = (uint8_t)int_min(creature->level + levels, CREATURE_LEVEL_MAX);
    return variant_evolution(variant, &older, ITEM_NONE);
}

static int main_attack(const struct creature *creature) {
    const uint8_t *base = species_table[creature->species].base_stats;
    return base[STAT_SP_ATTACK] > base[STAT_ATTACK] ? STAT_SP_ATTACK : STAT_ATTACK;
}

static int stat_meant(const struct creature *creature, int stat) {
    return stat == STAT_MAIN_ATTACK ? main_attack(creature) : stat;
}

static int nature_raising(const struct creature *creature, int stat) {
    int lowered = STAT_ATTACK + STAT_SP_ATTACK - main_attack(creature);
    for (int nature = 0; nature < NATURE_COUNT; nature++)
        if (nature_table[nature].raised == stat && nature_table[nature].lowered == lowered)
            return nature;
    return creature->nature;
}

static int stat_change(const struct creature *creature, struct stake stake) {
    int gain = stake_result(creature, stake).stats[stake.what] - creature->stats[stake.what];
    return stake_is_cost(stake) ? -gain : gain;
}

static bool work_out_for_member(const struct adventure *adventure, const struct stake_row *row,
                                int member, struct rng *rng, struct stake *out) {
    const struct traveller *player = &adventure->player;
    const struct creature *creature = &player->party[member];
    const uint8_t *abilities = creature_abilities(creature);
    switch (row->kind) {
    case STAKE_LOSE_HELD:
        out->what = creature->item;
        return out->what != ITEM_NONE;
    case STAKE_HURT:
        out->amount = int_max(creature->stats[STAT_HP] * row->amount / 100, 1);
        return creature->hp > out->amount;
    case STAKE_AFFLICT:
        return creature->status == AILMENT_NONE;
    case STAKE_LOSE_LEVELS:
        return creature->level - row->amount >= LOWEST_LEVEL;
    case STAKE_PART:
        return party_check_parting(adventure, member) == REFUSAL_NONE;
    case STAKE_LEVELS:
        out->amount = int_min(row->amount, adventure_level_cap(adventure) - creature->level);
        return out->amount > 0;
    case STAKE_SAP:
    case STAKE_TRAIN:
        out->what = stat_meant(creature, row->what);
        out->amount = stat_change(creature, *out);
        return out->amount > 0;
    case STAKE_NATURE:
        out->what = nature_raising(creature, stat_meant(creature, row->what));
        return out->what != creature->nature;
    case STAKE_ABILITY:
        out->what = abilities[creature->ability == abilities[0]];
        return out->what != ABILITY_NONE;
    case STAKE_TEACH:
        out->what = draw_among(row->among, rng);
        return !creature_knows(creature, out->what);
    case STAKE_EVOLVE:
        out->what = early_evolution(&player->variant, creature, row->amount);
        return out->what != SPECIES_NONE;
    case STAKE_FITTING_ITEM:
        *out = (struct stake){.kind = STAKE_ITEM, .amount = 1};
        out->what = item_worth_pick(
            creature, FITTING_PRICE_FACTOR * bag_dearest_on_sale(adventure_badge_count(adventure)),
            (struct party_view){player->party, player->party_count}, rng);
        return out->what != ITEM_NONE;
    case STAKE_LATER_MOVE:
        *out = (struct stake){.kind = STAKE_TEACH, .what = later_move(creature, row->amount)};
        return out->what != MOVE_NONE;
    case STAKE_PEER:
        out->kind = STAKE_CREATURE;
        out->amount = gift_level(adventure, creature->level + row->amount);
        out->what = draw_peer(creature, out->amount, rng);
        return party_would_take(adventure, out->what);
    default:
        return false;
    }
}

static bool work_out_for_party(const struct adventure *adventure, const struct stake_row *row,
                               struct rng *rng, struct stake *out) {
    const struct traveller *player = &adventure->player;
    switch (row->kind) {
    case STAKE_PAY:
    case STAKE_MONEY:
        *out = (struct stake){.kind = row->kind, .amount = sum_of_money(adventure, row)};
        return row->kind == STAKE_MONEY || out->amount <= player->money;
    case STAKE_HAND_OVER:
        out->what = item_to_hand_over(player, row);
        return player->bag[out->what] >= row->amount;
    case STAKE_LOSE_CHARM:
        if (player->charms.count > 0)
            out->what = player->charms.list[rng_below(rng, player->charms.count)];
        return out->what != CHARM_NONE;
    case STAKE_ITEM:
        out->what = draw_among(row->among, rng);
        return true;
    case STAKE_CHARM:
        out->what = draw_charm(player, row, rng);
        return out->what != CHARM_NONE;
    case STAKE_CREATURE:
        out->amount = gift_level(adventure, traveller_top_level(player) + row->amount);
        out->what = grown_form(draw_among(row->among, rng), out->amount);
        return party_would_take(adventure, out->what);
    default:
        return true;
    }
}

bool stake_work_out(const struct game *game, const struct stake_row *row, int member,
                    struct stake *out) {
    const struct adventure *adventure = &game->adventure;
    struct rng rng = {(uint64_t)adventure->pending.encounter_seed << CHAR_BIT | row->kind};
    *out = (struct stake){row->kind, row->what, row->amount};
    return stake_concerns_member(row->kind) ? work_out_for_member(adventure, row, member, &rng, out)
                                            : work_out_for_party(adventure, row, &rng, out);
}
