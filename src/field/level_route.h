/* level_route.h - walking to a cell of a level in turns, without setting anything off. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_FIELD_LEVEL_ROUTE_H
#define POKEROGUEC_FIELD_LEVEL_ROUTE_H
#include "field/level_state.h"

enum { LEVEL_ROUTE_REST = DIRECTION_COUNT, LEVEL_ROUTE_NONE = INT16_MAX };

/* A copy of a level in play, to try moves on. */
struct level_trial {
    struct level_state state;
    struct field field;
};

struct level_route {
    struct point goal;
    int length;                /* in steps, of which a slide is one; or LEVEL_ROUTE_NONE */
    int16_t steps[GRID_CELLS]; /* to the goal, as far out as was searched */
};

/* Each gives a bit for each mark: those of that kind, and those whose touch runs a rule. */
uint64_t level_route_marks(const struct level *level, enum mark_kind kind);
uint64_t level_route_triggers(const struct level_state *state);

static inline uint64_t level_route_foes(const struct level *level) {
    return level_route_marks(level, MARK_TRAINER) | level_route_marks(level, MARK_CREATURE);
}

/* False if there is none. Only its last step may be onto an exit or a mark in `shunned`. */
bool level_route_find(struct level_route *route, const struct level_trial *trial, struct point goal,
                      uint64_t shunned);
/* The same, with room to back a long way off. */
bool level_route_find_wide(struct level_route *route, const struct level_trial *trial,
                           struct point goal, uint64_t shunned);
/* The next step, whoever is in the way. */
enum direction level_route_step(const struct level_route *route, const struct field *field);
/* The direction, or LEVEL_ROUTE_REST, that keeps to the route best without being hit. */
int level_route_dodge(const struct level_route *route, const struct level_trial *trial);
/* The same for a wide route. It takes longer, and sees a boulder at the far end of a corridor. */
int level_route_dodge_far(const struct level_route *route, const struct level_trial *trial);
/* Where such a move would end. */
static inline struct point level_route_end(const struct field *field, int move) {
    return move == LEVEL_ROUTE_REST ? field->player.at
                                    : place_slide_end(&field->place, MOVER_PLAYER, field->player.at,
                                                      (enum direction)move);
}

#endif
