/* scores.h - the player's high scores, and which levels they have reached. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_SCORES_H
#define POKEROGUEC_STORE_SCORES_H
#include "base/diag.h"
#include "battle/state.h"

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

enum { SCORES_PER_TABLE = 10, SCORE_NAME_BYTES = 128, SCORE_DATE_BYTES = sizeof "2000-01-01" };

/* A kind and a name make a table. The file holds these numbers. */
enum score_kind {
    SCORE_SEQUENCE,      /* the shipped levels, one after another */
    SCORE_SHIPPED_LEVEL, /* by its English name */
    SCORE_OWN_LEVEL,     /* by its name */
    SCORE_REACHED,       /* no score: only that the shipped level may be started on */
    SCORE_ADVENTURE,     /* by its difficulty */
    SCORE_DAILY,         /* likewise */
};
enum { SCORE_KINDS = SCORE_DAILY + 1 };

/* How far an adventure got, and with whom. */
struct score_summary {
    int badges, caught;
    struct {
        int species, level;
    } team[PARTY_MAX]; /* SPECIES_NONE after the last */
};

struct score {
    enum score_kind kind;
    char name[SCORE_NAME_BYTES];
    int points;
    uint64_t seed;
    char date[SCORE_DATE_BYTES];
    bool won;
    bool turn_based; /* a real-time game was played in turns */
    bool assisted;   /* the bot played some of it */
    struct score_summary summary;
};

static inline bool score_has_summary(const struct score *score) {
    return score->kind == SCORE_ADVENTURE || score->kind == SCORE_DAILY;
}

/* Table by table, each with its best first. */
struct scores {
    struct score *list;
    int count;
};

/* A score of today. A name that is too long loses its middle, and gains a check that tells it from
 * others. */
struct score score_make(enum score_kind kind, const char *name);
void score_set_date(struct score *score, time_t when);
/* Of an adventure's table; -1 for any other. */
int score_difficulty(const struct score *score);
bool score_shares_table(const struct score *a, const struct score *b);

/* No file is no scores. On false there are none either, and `diag` has a sentence that names the
 * file. Reading never changes it. */
bool scores_load(struct scores *out, struct diag *diag);
/* The best of a table, or NULL. */
const struct score *scores_best(const struct scores *scores, enum score_kind kind,
                                const char *name);
void scores_free(struct scores *scores);

/* What a game may have entered before, which its new score stands in for. Such an entry has the
 * same table and seed. */
struct score_precedent {
    bool exists;
    int points;
    bool won;
};

/* Enters a score under a lock, and replaces the file in one step. A damaged file is first set
 * aside, with a warning. With a precedent it takes the place of that, and is not added if the same
 * result is there. Returns its place in the table from 1, or 0 if it has none or after an error. */
int scores_enter(const struct score *score, struct score_precedent precedent, struct diag *diag);

#endif
