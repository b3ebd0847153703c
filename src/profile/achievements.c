/* achievements.c - the achievements, and how a run's measures advance them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/achievements.h"

#include "base/markers.h"

#include <limits.h>

#define AT_LEAST(measure, low) MEASURE_##measure, low, INT_MAX
#define AT_MOST(measure, high) MEASURE_##measure, 0, high
#define ALWAYS AT_LEAST(RUNS, 0)
#define IN_HALL AT_LEAST(IN_HALL, 1)

const struct achievement achievement_table[ACHIEVEMENT_COUNT] = {
#define ACHIEVEMENT(id, measure, goal, proviso, name, task)                                        \
    [ACHIEVEMENT_##id] = {MEASURE_##measure, goal, {proviso}, name, task},
#include "profile/achievements.def"
#undef ACHIEVEMENT
};

int achievement_progress(const struct attainment all[ACHIEVEMENT_COUNT], int achievement) {
    const struct achievement *row = &achievement_table[achievement];
    int best = all[achievement].best;
    return int_min(measure_is_set(row->measure) ? bit_count((uint32_t)best) : best, row->goal);
}

void achievements_advance(struct attainment all[ACHIEVEMENT_COUNT], const struct measures *measures,
                          int run) {
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        const struct achievement *row = &achievement_table[i];
        int value = measures->of[row->measure];
        int condition = measures->of[row->proviso.measure];
        if (value == MEASURE_UNKNOWN || condition < row->proviso.low ||
            condition > row->proviso.high)
            continue;
        all[i].best =
            measure_is_set(row->measure) ? all[i].best | value : int_max(all[i].best, value);
        if (!all[i].run && achievement_progress(all, i) == row->goal)
            all[i].run = run;
    }
}
