/* ranks.c - the rules that the ranks add, one each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/ranks.h"

_Static_assert(RANK_COUNT == RANK_MAX + 1, "each rank adds one rule");

const struct rank rank_table[RANK_COUNT] = {
#define RANK(id, ...) [RANK_##id] = {__VA_ARGS__},
#include "game/adventure/ranks.def"
#undef RANK
};

struct recipe ranks_harden(const struct adventure *adventure, struct opponent opponent,
                           struct recipe recipe) {
    const struct variant *variant = &adventure->player.variant;
    if (opponent.kind == OPPONENT_TRAINER && adventure->player.badges != 0)
        recipe.drilled |= ranks_amount(variant, RANK_DRILLED_TRAINERS) > 0;
    if (opponent_is_boss(opponent))
        recipe.auditions += ranks_amount(variant, RANK_BETTER_RECRUITS);
    if (opponent.kind == OPPONENT_ELITE)
        recipe.count += ranks_amount(variant, RANK_LARGER_LEAGUE);
    return recipe;
}

bool ranks_add_charm(const struct variant *variant, struct opponent boss) {
    return ranks_amount(variant,
                        boss.kind == OPPONENT_LEADER ? RANK_LEADERS_CHARM : RANK_LEAGUES_CHARM) > 0;
}

int ranks_price(const struct variant *variant, int item) {
    int price = item_table[item].price * (100 + ranks_amount(variant, RANK_DEARER_MARTS)) / 100;
    bool revives = item_table[item].kind == ITEM_KIND_REVIVES;
    return revives ? price * (100 + ranks_amount(variant, RANK_DEARER_REVIVES)) / 100 : price;
}

int ranks_foresight(const struct adventure *adventure, int usual_iterations) {
    const struct variant *variant = &adventure->player.variant;
    switch ((enum opponent_kind)adventure->opponent.kind) {
    case OPPONENT_WILD:
        return 0;
    case OPPONENT_TRAINER:
        return ranks_amount(variant, RANK_CLEVER_TRAINERS);
    case OPPONENT_RIVAL:
        return ranks_amount(variant, RANK_CLEVER_RIVAL);
    case OPPONENT_LEADER:
    case OPPONENT_ELITE:
        break;
    }
    return usual_iterations * (100 + ranks_amount(variant, RANK_DEEPER_BOSSES)) / 100;
}
