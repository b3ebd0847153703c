/* review.h - a run's battles, gone over decision by decision. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_REVIEW_REVIEW_H
#define POKEROGUEC_REVIEW_REVIEW_H
#include "play/replay.h"
#include "review/judge.h"

enum { REVIEW_TITLE_BYTES = 256, REVIEW_COSTLIEST_MAX = 3, REVIEW_COSTLY = SURE_WIN / 20 };

/* Chances, costs and luck are in parts of SURE_WIN. */
struct decision {
    int64_t position; /* in the replay, just before it */
    int battle;       /* its index in the review */
    struct battle state;
    uint8_t bag[ITEM_COUNT];
    struct option_chance played, best;
    /* From the chance of the order played to that of the next best order, or to the end: all that
     * the rolls, the foe's choices and its secrets gave or took. */
    int luck;
};

static inline int decision_cost(const struct decision *decision) {
    return decision->best.chance - decision->played.chance;
}

/* A replacement belongs to the turn that called for it. */
static inline int decision_turn(const struct decision *decision) {
    return decision->state.turn + battle_wants_orders(&decision->state);
}

/* Whether it cost enough to be no accident of the search; and the same of its luck. */
bool decision_is_costly(const struct decision *decision);
bool decision_is_fateful(const struct decision *decision);

/* One side of a battle. */
struct reviewed_battle {
    int number; /* among those of the run, from 1 */
    int side;
    enum skill foe_skill;
    char title[REVIEW_TITLE_BYTES]; /* the foe's */
    bool has_two_sides;             /* the other is in the review too */
    enum battle_verdict verdict;
    bool given_up; /* by either side, which is no stroke of luck */
    bool won;      /* a wild creature that is caught or escaped from counts */
    int count;
    struct decision *decisions;
    int cost; /* of them all */
};

/* Its costliest decision; or if none was costly, the one on which most luck fell. */
const struct decision *review_turning_point(const struct reviewed_battle *battle);

enum review_scope { REVIEW_WHOLE_RUN, REVIEW_LAST_BATTLE };

/* Only battles that are over are in it. */
struct review {
    struct replay *replay;
    int battle_count;
    struct reviewed_battle *battles;
    int decision_count, judged_count;
    int judging_battle, judging_index;
    /* Once all are judged: */
    int mattered_count;
    int *mattered;       /* the battles against a boss, in doubt or lost */
    int costliest_count; /* the worst first, and only costly ones */
    const struct decision *costliest[REVIEW_COSTLIEST_MAX];
};

/* Takes over a replay that is at its start, and finds the battles. Nothing is judged yet. */
struct review *review_open(struct replay *replay, enum review_scope scope);
void review_close(struct review *review);

static inline bool review_is_done(const struct review *review) {
    return review->judged_count == review->decision_count;
}
/* Judges one more decision, which takes some milliseconds. */
void review_work(struct review *review);

#endif
