/* evaluate.c - the chance of winning a battle, judged without playing on. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/search/evaluate.h"

#include "battle/search/race.h"

#include <limits.h>
#include <stdlib.h>

enum { ONE = FULL_HP };

enum feature {
#define FEATURE(id, own_weight, foe_weight) FEATURE_##id,
#include "battle/search/features.def"
#undef FEATURE
    FEATURE_COUNT
};

/* Of the side asked about and then of the other, in parts of ONE. */
struct features {
    int of[SIDE_COUNT][FEATURE_COUNT];
};

static void count_team(const struct team *team, const struct lineup *lineup,
                       const struct talents talents[PARTY_MAX], int features[FEATURE_COUNT]) {
    for (int i = 0; i < lineup->count; i++) {
        int member = lineup->members[i];
        int hp = lineup->racers[i].hp;
        features[FEATURE_HP] += hp;
        features[FEATURE_WASTING] += team->party[member].status >= AILMENT_BURN ? hp : 0;
        features[FEATURE_AILMENTS] += talents[member].ailments * hp;
    }
    for (int stat = 0; lineup->active >= 0 && stat < STAGED_STAT_COUNT; stat++)
        features[FEATURE_STAGES] += team->fighter.stages[stat] * lineup->racers[lineup->active].hp;
    features[FEATURE_STANDING] = lineup->count * ONE;
    features[FEATURE_SPIKES] = team->spikes * (lineup->count - 1) * ONE;
    features[FEATURE_DOOMED] = team->future_turns ? ONE : 0;
}

/* Races each creature against each of the other side's. */
static void count_races(const struct lineup lineups[SIDE_COUNT], struct features *features) {
    const struct lineup *own = &lineups[OWN];
    const struct lineup *foe = &lineups[FOE];
    int answers[SIDE_COUNT][PARTY_MAX];
    int kept[SIDE_COUNT] = {0};
    int force[SIDE_COUNT] = {0};
    for (int i = 0; i < PARTY_MAX; i++)
        answers[OWN][i] = answers[FOE][i] = INT_MIN;
    for (int i = 0; i < own->count; i++) {
        for (int j = 0; j < foe->count; j++) {
            int result = race_run(lineups, i, j);
            answers[OWN][j] = int_max(answers[OWN][j], result);
            answers[FOE][i] = int_max(answers[FOE][i], -result);
            kept[OWN] += int_max(0, result);
            kept[FOE] += int_max(0, -result);
            force[OWN] += int_min(ONE, own->racers[i].damage[j]);
            force[FOE] += int_min(ONE, foe->racers[j].damage[i]);
        }
    }
    int lead = own->active < 0 || foe->active < 0 ? 0 : race_run(lineups, own->active, foe->active);
    for (int who = OWN; who <= FOE; who++) {
        int rivals = lineups[other_side(who)].count;
        for (int rival = 0; rival < rivals; rival++)
            features->of[who][FEATURE_ANSWERS] += answers[who][rival];
        features->of[who][FEATURE_RACES] = kept[who] / rivals;
        features->of[who][FEATURE_FORCE] = force[who] / rivals;
        features->of[who][FEATURE_LEAD] = int_max(0, who == OWN ? lead : -lead);
    }
}

static struct features features_of(const struct battle *battle, int side,
                                   const struct matchups *matchups) {
    struct lineup lineups[SIDE_COUNT];
    race_line_up(lineups, battle, side, matchups);
    struct features features = {0};
    int foe_side = other_side(side);
    count_team(&battle->teams[side], &lineups[OWN], matchups->talents[side], features.of[OWN]);
    count_team(&battle->teams[foe_side], &lineups[FOE], matchups->talents[foe_side],
               features.of[FOE]);
    count_races(lineups, &features);

    /* A lead counts for less while more are left to overturn it. */
    int scale = ONE * 8 / (lineups[OWN].count + lineups[FOE].count + 6);
    for (int who = OWN; who <= FOE; who++)
        for (int feature = 0; feature < FEATURE_COUNT; feature++)
            features.of[who][feature] = features.of[who][feature] * scale / ONE;
    return features;
}

/* The logistic function, with (1 + x/16)^16 for e^x. Its longer tails keep a search trying in a
 * battle that is as good as decided. */
static int logistic(int log_odds) {
    enum { EVEN = 16 * ONE, LOG_ODDS_MAX = 12 * ONE };
    int64_t odds = EVEN + int_min(abs(log_odds), LOG_ODDS_MAX);
    for (int i = 0; i < 4; i++)
        odds = odds * odds / EVEN;
    int lesser = (int)((int64_t)SURE_WIN * EVEN / (odds + EVEN));
    return log_odds < 0 ? lesser : SURE_WIN - lesser;
}

int evaluate_ending(const struct battle *battle, int side) {
    if (battle->verdict == VERDICT_BOTH_FAINTED || battle->verdict == VERDICT_OUT_OF_TURNS)
        return SURE_WIN / 2;
    return (battle->verdict != VERDICT_LOST) == (side == SIDE_PLAYER) ? SURE_WIN : 0;
}

int evaluate_chance(const struct battle *battle, int side, const struct matchups *matchups) {
    static const int weights[FEATURE_COUNT][SIDE_COUNT] = {
#define FEATURE(id, own_weight, foe_weight) {own_weight, foe_weight},
#include "battle/search/features.def"
#undef FEATURE
    };
    if (battle->verdict != VERDICT_NONE)
        return evaluate_ending(battle, side);
    struct features features = features_of(battle, side, matchups);
    int sum = 0;
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        sum += features.of[OWN][feature] * weights[feature][OWN] +
               features.of[FOE][feature] * weights[feature][FOE];
    return logistic(sum / 1000);
}
