/* choice_bench.c - how often each skill wins, how long it thinks, and how true its chances are. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/duel.h"
#include "battle/search/search.h"

#include <stdio.h>
#include <time.h>

/* Nothing was tuned on this seed. */
enum { SEED = 2, BATTLES = 1000, TENTHS = 10, CALIBRATION_ITERATIONS = 300 };

/* The battles of `duel random random --mirror --seed=2`, with the first side's choices timed. */
static void print_wins(enum skill skill, enum skill other) {
    struct rng rng = rng_stream(SEED, RNG_BATTLES, 0, 0);
    int wins = 0;
    int choices = 0;
    double total_ms = 0;
    double longest_ms = 0;
    for (int i = 0; i < BATTLES; i++) {
        struct battle battle;
        duel_start(&(struct duel){.mirror = true}, &rng, &battle);
        while (battle.verdict == VERDICT_NONE) {
            struct order orders[SIDE_COUNT];
            clock_t started = clock();
            orders[SIDE_PLAYER] = choice_make(&battle, SIDE_PLAYER, skill, &rng);
            double ms = (double)(clock() - started) * 1000 / CLOCKS_PER_SEC;
            choices += battle_waits_for(&battle, SIDE_PLAYER);
            total_ms += ms;
            longest_ms = ms > longest_ms ? ms : longest_ms;
            orders[SIDE_FOE] = choice_make(&battle, SIDE_FOE, other, &rng);
            battle_play_legal(&battle, orders, NULL);
        }
        wins += battle.verdict == VERDICT_WON;
    }
    printf("%s beats %s in %d of %d battles; a choice takes %.2f ms of CPU, and at most %.2f\n",
           skill_names[skill], skill_names[other], wins, BATTLES, total_ms / choices, longest_ms);
    fflush(stdout);
}

struct tenth {
    int choices;
    int permille; /* said of them, in all */
    int wins;
};

/* The search against a leader, each with a team of its own. */
static void tally_chances(struct tenth tenths[TENTHS], struct rng *rng) {
    int choices[TENTHS] = {0};
    struct battle battle;
    duel_start(&(struct duel){.mirror = false}, rng, &battle);
    while (battle.verdict == VERDICT_NONE) {
        struct search_result result = search_orders(&battle, SIDE_PLAYER, CALIBRATION_ITERATIONS,
                                                    (struct rng){rng_next(rng)});
        if (result.count > 0) {
            int permille = result.win_permille[result.best];
            int tenth = int_min(permille / 100, TENTHS - 1);
            choices[tenth]++;
            tenths[tenth].permille += permille;
        }
        struct order orders[SIDE_COUNT] = {result.orders[result.best]};
        orders[SIDE_FOE] = choice_make(&battle, SIDE_FOE, SKILL_LEADER, rng);
        battle_play_legal(&battle, orders, NULL);
    }
    for (int tenth = 0; tenth < TENTHS; tenth++) {
        tenths[tenth].choices += choices[tenth];
        tenths[tenth].wins += battle.verdict == VERDICT_WON ? choices[tenth] : 0;
    }
}

static void print_calibration(void) {
    struct rng rng = rng_stream(SEED, RNG_BATTLES, 0, 0);
    struct tenth tenths[TENTHS] = {0};
    for (int i = 0; i < BATTLES; i++)
        tally_chances(tenths, &rng);
    puts("choices  said   won");
    for (const struct tenth *tenth = tenths; tenth < tenths + TENTHS; tenth++)
        if (tenth->choices > 0)
            printf("%7d  %3d%%  %3d%%\n", tenth->choices,
                   (tenth->permille / tenth->choices + 5) / 10,
                   (100 * tenth->wins + tenth->choices / 2) / tenth->choices);
}

int main(void) {
    print_calibration();
    print_wins(SKILL_TRAINER, SKILL_RANDOM);
    print_wins(SKILL_TRAINER, SKILL_WILD);
    print_wins(SKILL_LEADER, SKILL_RANDOM);
    print_wins(SKILL_LEADER, SKILL_TRAINER);
    print_wins(SKILL_CHAMPION, SKILL_TRAINER);
    print_wins(SKILL_CHAMPION, SKILL_LEADER);
    return 0;
}
