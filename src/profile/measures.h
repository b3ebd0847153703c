/* measures.h - the figures of a run that achievements ask about. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PROFILE_MEASURES_H
#define POKEROGUEC_PROFILE_MEASURES_H
#include "game/game.h"

enum { MEASURE_UNKNOWN = -1, STAGE_WON = BADGES_FOR_LEAGUE + 1 };

enum measure {
    /* Of the player's whole past: */
    MEASURE_RUNS,
    MEASURE_STREAK,
    MEASURE_LIFETIME_CAUGHT,
    MEASURE_LIFETIME_FAMOUS,
    /* Counted from a run's events: */
    MEASURE_PURCHASES,
    MEASURE_MEDICINES,
    MEASURE_FAINTS,
    MEASURE_SWITCHES,
    MEASURE_CRITICALS,
    MEASURE_AILMENTS, /* that foes were given */
    MEASURE_BOOSTS,
    MEASURE_WEATHERS,
    MEASURE_EVOLUTIONS,
    MEASURE_BADGES_FIRST, /* won before a racing rival */
    MEASURE_SWEEPS,       /* badges won without being hit */
    /* Of the run as it stands: */
    MEASURE_IN_HALL, /* 1 in the Hall of Fame */
    MEASURE_STAGE,   /* badges up to the League's need, and STAGE_WON in the Hall of Fame */
    MEASURE_BADGES,
    MEASURE_DIFFICULTY,
    MEASURE_RANK_WON, /* in the Hall of Fame, by a win that opens the next */
    MEASURE_CHALLENGES,
    MEASURE_BATTLES,
    MEASURE_SPECIES,
    MEASURE_LEGENDS,
    MEASURE_MAPS,
    MEASURE_LANDMARKS,
    MEASURE_ENCOUNTERS,
    MEASURE_MONEY,
    MEASURE_PARTY,
    MEASURE_PARTY_TYPES,
    MEASURE_STARTERS_KEPT, /* members of the line of a starter */
    MEASURE_STAT_TOTAL,    /* the party's highest */
    MEASURE_KIN_CHARMS,    /* the most of one family */
    MEASURE_COSTLY_CHARMS,
    /* These are sets, with a bit for each member, and add up from run to run. */
    MEASURE_CHALLENGE_SET,
    MEASURE_MONOTYPE_SET,
    MEASURE_CHARM_FAMILY_SET,
    MEASURE_COUNT
};

static inline bool measure_is_set(enum measure measure) { return measure >= MEASURE_CHALLENGE_SET; }

/* Start from all zeros. */
struct measures {
    int of[MEASURE_COUNT];
    bool rival_races;
    bool hit_in_battle;
    uint8_t rivals_badges;
};

/* Give it each command's events once, in order. They may be any values. */
void measures_count(struct measures *measures, const struct events *events);
/* Sets those of the run as it stands. */
void measures_take(struct measures *measures, const struct game *game);

#endif
