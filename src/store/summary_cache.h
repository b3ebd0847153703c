/* summary_cache.h - the summaries of the saves, kept so that a list need not read each file again.
 * A cache that is missing, damaged or from another release is an empty one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_SUMMARY_CACHE_H
#define POKEROGUEC_STORE_SUMMARY_CACHE_H
#include "store/run_summary.h"

struct cached_summary {
    uint64_t key; /* stands for one file as it was at one time */
    struct run_summary summary;
};

/* Start from all zeros. */
struct summary_cache {
    struct cached_summary *list;
    size_t count, room;
};

void summary_cache_load(struct summary_cache *cache);
/* Only in a cache that has been loaded and not added to; NULL if it lacks the key. */
const struct run_summary *summary_cache_find(const struct summary_cache *cache, uint64_t key);
void summary_cache_add(struct summary_cache *cache, uint64_t key,
                       const struct run_summary *summary);
/* A failure only costs time at the next listing, so it is not reported. */
void summary_cache_store(struct summary_cache *cache);
void summary_cache_free(struct summary_cache *cache);

#endif
