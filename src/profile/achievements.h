/* achievements.h - the achievements, and how a run's measures advance them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PROFILE_ACHIEVEMENTS_H
#define POKEROGUEC_PROFILE_ACHIEVEMENTS_H
#include "profile/measures.h"

enum achievement_id {
#define ACHIEVEMENT(id, ...) ACHIEVEMENT_##id,
#include "profile/achievements.def"
#undef ACHIEVEMENT
    ACHIEVEMENT_COUNT
};

struct achievement {
    enum measure measure;
    int goal;
    struct {
        enum measure measure;
        int low, high;
    } proviso;
    const char *name, *task; /* untranslated */
};

extern const struct achievement achievement_table[ACHIEVEMENT_COUNT];

/* A player's standing in one. */
struct attainment {
    int best; /* of its measure */
    int run;  /* that reached the goal, or 0 */
};

/* From 0 to the goal. */
int achievement_progress(const struct attainment all[ACHIEVEMENT_COUNT], int achievement);
/* The same measures a second time change nothing. */
void achievements_advance(struct attainment all[ACHIEVEMENT_COUNT], const struct measures *measures,
                          int run);

#endif
