/* calibration.c - from the search's chance of winning to how often such a battle is won. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "review/calibration.h"

enum { BIT = 1000 };

struct fit {
    int slope, shift, medicine, unseen;
};

static const struct fit fits[SKILL_COUNT] = {
#define CALIBRATION(skill, ...) [SKILL_##skill] = {__VA_ARGS__},
#include "review/calibration.def"
#undef CALIBRATION
};

/* Of a positive number, in parts of BIT. Each squaring gives one more binary place. */
static int log_two(int value) {
    enum { PLACES = 16, ONE = 1 << PLACES };
    int64_t rest = (int64_t)value * ONE, log = 0;
    for (; rest / 2 >= ONE; rest /= 2)
        log += ONE;
    for (int place = ONE / 2; place > 0; place /= 2) {
        rest = rest * rest / ONE;
        if (rest / 2 >= ONE) {
            rest /= 2;
            log += place;
        }
    }
    return (int)(log * BIT / ONE);
}

static int log_odds_of(int chance) { return log_two(chance) - log_two(SURE_WIN - chance); }

static int chance_of(int log_odds) {
    int chance = 0;
    for (int step = SURE_WIN / 2; step > 0; step /= 2)
        if (log_odds_of(chance + step) <= log_odds)
            chance += step;
    return chance;
}

int calibration_apply(int search_chance, struct circumstances circumstances) {
    struct fit fit = fits[int_clamp((int)circumstances.foe_skill, SKILL_WILD, SKILL_LEADER)];
    if (search_chance == 0 || search_chance == SURE_WIN)
        return search_chance;
    return chance_of(log_odds_of(search_chance) * fit.slope / 1000 + fit.shift +
                     fit.medicine * circumstances.medicine_percent / 100 +
                     fit.unseen * circumstances.unseen_foes);
}
