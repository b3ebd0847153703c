/* profile.h - what the player has earned over all their runs. */
#ifndef POKEROGUEC_PROFILE_PROFILE_H
#define POKEROGUEC_PROFILE_PROFILE_H
#include "base/diag.h"
#include "game/game.h"

enum { PROFILE_RANK_MAX = 15, CHAMPIONS_MAX = 50 };

/* Each includes those before it. */
enum lifetime_entry { LIFETIME_SEEN, LIFETIME_CAUGHT, LIFETIME_FAMOUS, LIFETIME_ENTRIES };

/* A run that the profile has taken account of. */
struct profile_run {
    uint64_t id;    /* the same in every copy of its file */
    uint8_t result; /* enum result; undecided too for one that earns nothing */
};

/* A party as it entered the Hall of Fame. */
struct champion {
    int run;
    uint64_t seed;
    int party_count;
    struct creature party[PARTY_MAX];
};

/* All zeros is a new player's. Runs are numbered from 1, and whatever can be earned holds the
 * number of the run that first did, or 0. */
struct profile {
    struct profile_run *runs;
    int run_count;
    int dex[SPECIES_COUNT][LIFETIME_ENTRIES];
    int ranks[PROFILE_RANK_MAX + 1];
    struct champion *champions; /* the latest ones, oldest first */
    int champion_count;
};

/* Always gives a profile to use and free, if only an empty one. `diag`, which may be NULL, gets
 * whole sentences about the file. */
void profile_load(struct profile *out, struct diag *diag);
void profile_free(struct profile *profile);

int profile_count_runs(const struct profile *profile, enum result result);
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

#endif
