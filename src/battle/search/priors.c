/* priors.c - which orders a search expects of each side before it has tried any. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/priors.h"

#include "battle/instinct.h"
#include "battle/search/race.h"

/* How ratings become priors. */
struct temper {
    int squarings; /* of a rating's share of the best */
    int least;
    int retreat_least;
    int retreat_most; /* more, into a far better match-up */
};

static const struct temper searcher = {1, 100, 20, 600};
static const struct temper replacing = {2, 16, 0, 0};
static const struct temper trained = {2, 12, 2, 100};
static const struct temper wild = {2, PRIOR_MAX * 3 / 4, 2, 0};

static void sharpen(int *priors, int count, const struct temper *temper) {
    int greatest = 1;
    for (int i = 0; i < count; i++)
        greatest = int_max(greatest, priors[i]);
    for (int i = 0; i < count; i++) {
        int share = (int)((int64_t)priors[i] * PRIOR_MAX / greatest);
        for (int j = 0; j < temper->squarings; j++)
            share = share * share / PRIOR_MAX;
        priors[i] = temper->least + share * (PRIOR_MAX - temper->least) / PRIOR_MAX;
    }
}

/* Above FULL_HP if `member` hits the foe's active creature harder than it is hit. */
static int edge_of(const struct battle *battle, int side, int member,
                   const struct matchups *matchups) {
    int foe_side = other_side(side);
    int foe = battle->teams[foe_side].active;
    struct punch dealt = matchups->punches[side][member][foe];
    struct punch taken = matchups->punches[foe_side][foe][member];
    int own = int_min(FULL_HP, int_max(dealt.physical, dealt.special)) + FULL_HP / 32;
    int other = int_min(FULL_HP, int_max(taken.physical, taken.special)) + FULL_HP / 32;
    return own * 2 * FULL_HP / (own + other);
}

static void follow_instinct(struct options *options, const struct battle *battle, int side,
                            const struct matchups *matchups, const struct temper *temper) {
    int rated = 0;
    for (; rated < options->count; rated++) {
        if (options->orders[rated].kind == ORDER_SWITCH && !battle->teams[side].vacancy)
            break;
        options->priors[rated] = instinct_rate(battle, side, options->orders[rated]);
    }
    sharpen(options->priors, rated, temper);

    /* Instinct does not weigh a retreat against a move. */
    int staying = edge_of(battle, side, battle->teams[side].active, matchups);
    for (int i = rated; i < options->count; i++) {
        int gain = edge_of(battle, side, options->orders[i].member, matchups) - staying;
        options->priors[i] = temper->retreat_least + temper->retreat_most *
                                                         int_clamp(gain - FULL_HP / 4, 0, FULL_HP) /
                                                         FULL_HP;
    }
}

/* Between equal results, the creature with less HP to lose is the one to spend. */
static void race_replacements(struct options *options, const struct battle *battle, int side,
                              const struct matchups *matchups) {
    struct lineup lineups[SIDE_COUNT];
    race_line_up(lineups, battle, side, matchups);
    for (int i = 0, racer = 0; i < options->count; i++) {
        while (lineups[OWN].members[racer] != options->orders[i].member)
            racer++;
        int result = race_run(lineups, racer, lineups[FOE].active);
        options->priors[i] = int_max(0, 2 * FULL_HP + result - lineups[OWN].racers[racer].hp / 2);
    }
    sharpen(options->priors, options->count, &replacing);
}

void priors_of_own(struct options *options, const struct battle *battle, int side,
                   const struct matchups *matchups) {
    if (battle->teams[side].vacancy && battle_active(battle, other_side(side))->hp > 0)
        race_replacements(options, battle, side, matchups);
    else
        follow_instinct(options, battle, side, matchups, &searcher);
}

void priors_of_foe(struct options *options, const struct battle *battle, int side,
                   const struct matchups *matchups) {
    bool is_wild = battle->kind == BATTLE_KIND_WILD && side == SIDE_FOE;
    follow_instinct(options, battle, side, matchups, is_wild ? &wild : &trained);
}
