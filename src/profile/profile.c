/* profile.c - what the player has earned over all their runs. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/profile.h"

#include "game/adventure/starters.h"

#include <stdlib.h>

void profile_free(struct profile *profile) {
    free(profile->runs);
    free(profile->champions);
    *profile = (struct profile){0};
}

int profile_count_runs(const struct profile *profile, enum result result) {
    int count = 0;
    for (int i = 0; i < profile->run_count; i++)
        count += profile->runs[i].result == result;
    return count;
}

int profile_count_ended_runs(const struct profile *profile) {
    return profile->run_count - profile_count_runs(profile, RESULT_UNDECIDED);
}

int profile_count_species(const struct profile *profile, enum lifetime_entry entry) {
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        count += profile->dex[species][entry] > 0;
    return count;
}

int profile_count_starters(const struct profile *profile) {
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        count += profile_has_starter(profile, species);
    return count;
}

int profile_count_achievements(const struct profile *profile) {
    int count = 0;
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++)
        count += profile->achievements[i].run > 0;
    return count;
}

bool profile_has_ended_run(const struct profile *profile) {
    return profile_count_ended_runs(profile) > 0;
}

int profile_rank(const struct profile *profile) {
    int rank = RANK_MAX;
    while (rank > 0 && !profile->ranks[rank])
        rank--;
    return rank;
}

static int first_catch_from(const struct profile *profile, int species) {
    int first = profile->dex[species][LIFETIME_CAUGHT];
    for (const struct evolution *way = NULL; (way = species_next_evolution(species, way));) {
        int run = first_catch_from(profile, way->into);
        if (run && (!first || run < first))
            first = run;
    }
    return first;
}

int profile_starter_run(const struct profile *profile, int species) {
    return species_table[species].evolves_from == SPECIES_NONE ? first_catch_from(profile, species)
                                                               : 0;
}

bool profile_allows(const struct profile *profile, const struct variant *variant, int charm) {
    for (int place = 0; place < variant_starter_count(variant); place++)
        if (!profile_has_starter(profile, variant->starters[place]))
            return false;
    return charm == CHARM_NONE && variant->rank <= profile_rank(profile) &&
           starters_total_cost(variant) <= STARTER_BUDGET;
}
