/* level_route.c - walking to a cell of a level in turns, without setting anything off. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/level_route.h"

#include "field/props.h"

enum { MOVES = DIRECTION_COUNT + 1, LOOK_AHEAD_MOVES = 5, FAR_AHEAD_MOVES = 30, ROOM_TO_DODGE = 2 };

uint64_t level_route_marks(const struct level *level, enum mark_kind kind) {
    uint64_t marks = 0;
    for (int mark = 0; mark < LEVEL_MARKS; mark++)
        marks |= level->marks[mark].kind == kind ? mark_bit(mark) : 0;
    return marks;
}

uint64_t level_route_triggers(const struct level_state *state) {
    uint64_t marks = 0;
    for (int i = 0; i < state->level->rule_count; i++)
        if (state->level->rules[i].trigger == TRIGGER_TOUCH && !state->spent[i])
            marks |= mark_bit(state->level->rules[i].mark);
    return marks;
}

static bool is_shunned(const struct level_state *state, struct point cell, uint64_t shunned) {
    char glyph = state->level->glyphs[cell.y][cell.x];
    int mark = level_mark_index(glyph);
    return mark == LEVEL_NO_MARK ? glyph == GLYPH_EXIT
                                 : state->present[cell.y][cell.x] && (shunned & mark_bit(mark));
}

/* Breadth first from the goal, following each slide back to wherever it may have begun. */
static bool find(struct level_route *route, const struct level_trial *trial, struct point goal,
                 uint64_t shunned, int room_to_dodge) {
    const struct place *place = &trial->field.place;
    route->goal = goal;
    route->length = LEVEL_ROUTE_NONE;
    for (int i = 0; i < GRID_CELLS; i++)
        route->steps[i] = LEVEL_ROUTE_NONE;
    struct point queue[GRID_CELLS];
    int count = 0;
    queue[count++] = goal;
    route->steps[grid_index(goal)] = 0;
    for (int i = 0; i < count; i++) {
        int steps = route->steps[grid_index(queue[i])] + 1;
        if (steps > route->length + room_to_dodge)
            break;
        for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
            struct point from = queue[i];
            for (bool on = !place_slides_on(place, MOVER_PLAYER, from, way); on;) {
                from = point_step(from, direction_reverse(way));
                bool is_player = point_equal(from, trial->field.player.at);
                if ((!is_player && !place_cost(place, MOVER_PLAYER, from)) ||
                    !place_can_step(place, MOVER_PLAYER, from, way))
                    break;
                on = place_is_slippery(place, from);
                if (is_player)
                    route->length = int_min(route->length, steps);
                if (route->steps[grid_index(from)] == LEVEL_ROUTE_NONE &&
                    !is_shunned(&trial->state, from, shunned)) {
                    route->steps[grid_index(from)] = (int16_t)steps;
                    queue[count++] = from;
                }
            }
        }
    }
    return route->length != LEVEL_ROUTE_NONE;
}

bool level_route_find(struct level_route *route, const struct level_trial *trial, struct point goal,
                      uint64_t shunned) {
    return find(route, trial, goal, shunned, ROOM_TO_DODGE);
}

bool level_route_find_wide(struct level_route *route, const struct level_trial *trial,
                           struct point goal, uint64_t shunned) {
    return find(route, trial, goal, shunned, FAR_AHEAD_MOVES);
}

static int steps_after(const struct level_route *route, const struct field *field,
                       enum direction way) {
    struct point at = field->player.at;
    if (!place_can_step(&field->place, MOVER_PLAYER, at, way))
        return LEVEL_ROUTE_NONE;
    return route->steps[grid_index(place_slide_end(&field->place, MOVER_PLAYER, at, way))];
}

enum direction level_route_step(const struct level_route *route, const struct field *field) {
    enum direction best = DIRECTION_UP;
    for (int i = 1; i < DIRECTION_COUNT; i++)
        if (steps_after(route, field, direction_straight_first(i)) <
            steps_after(route, field, best))
            best = direction_straight_first(i);
    return best;
}

static bool is_harmless(struct level_trial *trial, int move) {
    int energy = trial->state.energy, lives = trial->state.lives;
    if (move == LEVEL_ROUTE_REST)
        level_state_wait(&trial->state, &trial->field, NULL);
    else
        level_state_step(&trial->state, &trial->field, (enum direction)move, NULL);
    return trial->state.energy >= energy && trial->state.lives >= lives;
}

/* The lower the better. A rest comes after getting closer, and before going round. */
static int rank_move(const struct level_route *route, const struct field *field, int move) {
    if (move == LEVEL_ROUTE_REST)
        return 2 * int_min(route->steps[grid_index(field->player.at)], route->length + 1) - 1;
    return 2 * steps_after(route, field, (enum direction)move);
}

/* Whether that many moves can be made unharmed, and the best first one. `tried`, if given, has
 * for each cell a bit for each number of moves that has been asked from there. */
// NOLINTNEXTLINE(misc-no-recursion): at most FAR_AHEAD_MOVES deep.
static bool find_safe_move(const struct level_route *route, const struct level_trial *trial,
                           int moves, uint32_t *tried, int *out) {
    if (tried) {
        uint32_t *here = &tried[grid_index(trial->field.player.at)];
        if (*here >> moves & 1)
            return false;
        *here |= UINT32_C(1) << moves;
    }
    int ranks[MOVES];
    for (int move = 0; move < MOVES; move++)
        ranks[move] = rank_move(route, &trial->field, move);
    for (;;) {
        int best = LEVEL_ROUTE_REST, unused = 0;
        for (int i = 0; i < DIRECTION_COUNT; i++)
            if (ranks[direction_straight_first(i)] < ranks[best])
                best = (int)direction_straight_first(i);
        if (ranks[best] >= 2 * LEVEL_ROUTE_NONE)
            return false;
        ranks[best] = 2 * LEVEL_ROUTE_NONE;
        struct level_trial next = *trial;
        if (!is_harmless(&next, best))
            continue;
        /* Looking far, a goal counts only if there is a safe way on from it. */
        bool is_done = tried ? next.state.outcome != LEVEL_RUNNING
                             : point_equal(next.field.player.at, route->goal);
        if (moves == 1 || is_done || find_safe_move(route, &next, moves - 1, tried, &unused)) {
            *out = best;
            return true;
        }
    }
}

int level_route_dodge(const struct level_route *route, const struct level_trial *trial) {
    int move = (int)level_route_step(route, &trial->field);
    if (trial->field.actor_count > 0)
        find_safe_move(route, trial, LOOK_AHEAD_MOVES, NULL, &move);
    return move;
}

int level_route_dodge_far(const struct level_route *route, const struct level_trial *trial) {
    uint32_t tried[GRID_CELLS] = {0};
    int move = LEVEL_ROUTE_REST;
    if (trial->field.actor_count > 0 && find_safe_move(route, trial, FAR_AHEAD_MOVES, tried, &move))
        return move;
    return level_route_dodge(route, trial);
}
