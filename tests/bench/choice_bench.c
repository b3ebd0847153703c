/* choice_bench.c - how often each skill wins with an equal team, and how long a leader thinks. */
#include "battle/duel.h"
#include "store/clock.h"

#include <stdio.h>

enum { BATTLES = 1000, OPENINGS = 2000 };

static void print_wins(enum skill skill, enum skill other) {
    struct rng rng = {2};
    struct duel_tally tally = {0};
    while (tally.battles < BATTLES)
        duel_play(&(struct duel){.skills = {skill, other}, .mirror = true}, &rng, &tally);
    printf("%s beats %s in %d of %d battles\n", skill_names[skill], skill_names[other],
           (int)tally.first_wins, BATTLES);
}

/* The first turn of six against six has the most orders to try. */
static void print_thinking_time(void) {
    struct rng rng = {3};
    int64_t total_ns = 0;
    for (int i = 0; i < OPENINGS; i++) {
        struct creature teams[SIDE_COUNT][PARTY_MAX];
        duel_draw_team(teams[0], &rng);
        duel_draw_team(teams[1], &rng);
        struct battle battle;
        battle_start(&battle, BATTLE_KIND_TRAINER, (struct party_view){teams[0], PARTY_MAX},
                     (struct party_view){teams[1], PARTY_MAX}, rng, NULL);
        int64_t started_ns = clock_now_ns();
        choice_make(&battle, SIDE_FOE, SKILL_LEADER, &rng);
        total_ns += clock_now_ns() - started_ns;
    }
    printf("a leader's first choice takes %d microseconds\n", (int)(total_ns / OPENINGS / 1000));
}

int main(void) {
    print_wins(SKILL_TRAINER, SKILL_RANDOM);
    print_wins(SKILL_TRAINER, SKILL_WILD);
    print_wins(SKILL_LEADER, SKILL_RANDOM);
    print_wins(SKILL_LEADER, SKILL_TRAINER);
    print_thinking_time();
    return 0;
}
