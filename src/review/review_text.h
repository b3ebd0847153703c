/* review_text.h - what a review has found, in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_REVIEW_REVIEW_TEXT_H
#define POKEROGUEC_REVIEW_REVIEW_TEXT_H
#include "review/review.h"

struct review_words {
    char text[512];
};

/* A chance as a percentage, or a cost or luck in points. */
int review_points(int chance);
/* They are rounded together, so that they add up to how it ended. */
struct battle_points {
    int start, choices, luck;
};
struct battle_points review_battle_points(const struct reviewed_battle *battle);

/* "Ember", or "Switching to Lombre". */
struct review_words review_text_order(const struct review *review, const struct decision *decision,
                                      struct order order);
/* "Ember, 31%." */
struct review_words review_text_option(const struct review *review, const struct decision *decision,
                                       struct option_chance option);
/* "Turn 4 against Rock Gym Leader:" */
struct review_words review_text_place(const struct review *review, const struct decision *decision);
/* "Charmeleon facing Onix" */
struct review_words review_text_matchup(const struct review *review,
                                        const struct decision *decision);
/* "Turn 4: Ember, 31%. Luck: -20." Empty unless the order was costly or its luck fateful. */
struct review_words review_text_turn(const struct review *review, const struct decision *decision);

/* A word for how it ended. */
const char *review_text_ending(const struct reviewed_battle *battle);
/* Its foe; or between two players, whose side it is. */
struct review_words review_text_name(const struct reviewed_battle *battle);
/* "Battle 12, Rock Gym Leader: Won" */
struct review_words review_text_heading(const struct reviewed_battle *battle);
/* Sentences on how it began, and what choices and luck made of that. */
struct review_words review_text_story(const struct reviewed_battle *battle);
/* What stands above the costliest decisions, or in their place. */
const char *review_text_lead(const struct review *review);
/* How many of the battles mattered. */
struct review_words review_text_count(const struct review *review);
/* What the glyphs of a graph stand for. */
struct review_words review_text_key(bool blocks);

#endif
