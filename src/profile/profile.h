/* profile.h - what the player has earned over all their runs. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PROFILE_PROFILE_H
#define POKEROGUEC_PROFILE_PROFILE_H
#include "base/diag.h"
#include "profile/achievements.h"

enum { CHAMPIONS_MAX = 50 };

/* Each includes those before it. */
enum lifetime_entry { LIFETIME_SEEN, LIFETIME_CAUGHT, LIFETIME_FAMOUS, LIFETIME_ENTRIES };

/* A run that the profile has taken account of. */
struct profile_run {
    uint64_t id; /* see run_reader_identify; 0 if only a high score tells of it */
    uint64_t seed;
    int64_t started_at_ms; /* 0 if it is not known */
    int64_t commands;      /* that have been looked at */
    uint8_t result;        /* enum result; undecided too for one that earns nothing */
    bool daily;
};

/* A party as it entered the Hall of Fame. */
struct champion {
    int run;
    uint64_t seed;
    int party_count;
    struct creature party[PARTY_MAX];
};

/* What the screen New Adventure was last left at. */
struct run_choice {
    uint8_t difficulty;
    struct variant variant;
};

/* All zeros is a new player's. Runs are numbered from 1, and whatever can be earned holds the
 * number of the run that first did, or 0. */
struct profile {
    struct profile_run *runs;
    int run_count;
    int dex[SPECIES_COUNT][LIFETIME_ENTRIES];
    int ranks[RANK_MAX + 1];
    struct attainment achievements[ACHIEVEMENT_COUNT];
    struct champion *champions; /* the latest ones, oldest first */
    int champion_count;
    struct run_choice choice;
};

/* Reads the file, adds what the saves show beyond it and the run file at `path` (or NULL), and
 * writes any news back. Returns that run's number, or 0. There is always a profile to use and free.
 * `diag`, which may be NULL, gets whole sentences about the file. */
int profile_load_with(struct profile *out, const char *path, int descriptor, struct diag *diag);
static inline void profile_load(struct profile *out, struct diag *diag) {
    profile_load_with(out, NULL, 0, diag);
}
/* A failure only loses the choice. */
void profile_remember(struct run_choice choice);
void profile_free(struct profile *profile);

int profile_count_runs(const struct profile *profile, enum result result);
int profile_count_ended_runs(const struct profile *profile);
int profile_count_species(const struct profile *profile, enum lifetime_entry entry);
int profile_count_starters(const struct profile *profile);
int profile_count_achievements(const struct profile *profile);

/* Until then the screens show nothing of the profile. */
bool profile_has_ended_run(const struct profile *profile);
/* The highest that is open, from 0. */
int profile_rank(const struct profile *profile);
/* The run that unlocked a first form by catching one of its line; 0 if none has, or if the species
 * is a later form. */
int profile_starter_run(const struct profile *profile, int species);
static inline bool profile_has_starter(const struct profile *profile, int species) {
    return profile_starter_run(profile, species) > 0;
}
/* Whether all of that is unlocked. A starting charm never is. */
bool profile_allows(const struct profile *profile, const struct variant *variant, int charm);

#endif
