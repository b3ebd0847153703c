/* puzzle.c - working out which marks of a level to touch, and in what order, to reach its exit. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/puzzle.h"

#include "base/memory.h"
#include "field/props.h"

#include <string.h>

enum { POSITIONS_MAX = 1000, TARGETS_MAX = 128, POSITIONS_AT_A_TIME = 16 };

/* How things stand just after a touch. */
struct position {
    struct level_state state;
    struct place place;
    struct point at, touched;
    int64_t now;
    int before, touches;
};

struct search {
    struct level_trial trial;
    int count;
    struct position *positions;
};

static bool is_like(const struct position *position, const struct level_trial *trial) {
    const struct level_state *a = &position->state, *b = &trial->state;
    return point_equal(position->at, trial->field.player.at) && a->open_doors == b->open_doors &&
           !memcmp(a->counters, b->counters, sizeof a->counters) &&
           !memcmp(a->spent, b->spent, sizeof a->spent) &&
           !memcmp(a->present, b->present, sizeof a->present);
}

static void note_position(struct search *search, int before, struct point touched) {
    const struct level_trial *trial = &search->trial;
    int touches = search->count > 0 ? search->positions[before].touches + 1 : 0;
    if (search->count == POSITIONS_MAX || touches == PUZZLE_TOUCHES_MAX)
        return;
    for (int i = 0; i < search->count; i++)
        if (is_like(&search->positions[i], trial))
            return;
    if (search->count % POSITIONS_AT_A_TIME == 0)
        search->positions =
            memory_resize(search->positions, (size_t)search->count + POSITIONS_AT_A_TIME,
                          sizeof *search->positions);
    search->positions[search->count++] = (struct position){
        trial->state, trial->field.place, trial->field.player.at, touched, trial->field.now, before,
        touches};
}

static void restore(struct level_trial *trial, const struct position *position) {
    trial->state = position->state;
    trial->field.place = position->place;
    trial->field.now = position->now;
    field_put(&trial->field, &trial->field.player, position->at);
}

bool puzzle_walk(struct level_trial *trial, struct point cell, uint64_t shunned) {
    struct field *field = &trial->field;
    struct level_route route;
    int lives = trial->state.lives;
    if (!place_cost(&field->place, MOVER_PLAYER, cell) ||
        !level_route_find(&route, trial, cell, shunned))
        return false;
    for (int step = 0; step < route.length; step++) {
        enum direction way = level_route_step(&route, field);
        if (!place_can_step(&field->place, MOVER_PLAYER, field->player.at, way))
            return false;
        struct point end = place_slide_end(&field->place, MOVER_PLAYER, field->player.at, way);
        level_state_step(&trial->state, field, way, NULL);
        if (point_equal(end, cell))
            return trial->state.lives >= lives;
    }
    return false;
}

/* Exits first. */
static int list_targets(const struct level_state *state, struct point out[TARGETS_MAX]) {
    const struct level *level = state->level;
    uint64_t triggers = level_route_triggers(state) & ~level_route_marks(level, MARK_ENEMY);
    int count = 0;
    for (int i = 0; i < GRID_CELLS && count < TARGETS_MAX; i++) {
        struct point cell = grid_cell(i);
        int mark = level_mark_index(level->glyphs[cell.y][cell.x]);
        if (level->glyphs[cell.y][cell.x] == GLYPH_EXIT) {
            memmove(out + 1, out, (size_t)count++ * sizeof *out);
            out[0] = cell;
        } else if (mark != LEVEL_NO_MARK && (triggers & mark_bit(mark))) {
            out[count++] = cell;
        }
    }
    return count;
}

static void write_plan(const struct search *search, int last, struct point exit,
                       struct puzzle_plan *out) {
    out->cells[out->count++] = exit;
    for (; last > 0; last = search->positions[last].before)
        out->cells[out->count++] = search->positions[last].touched;
}

bool puzzle_solve(const struct level_trial *start, uint64_t shunned, struct puzzle_plan *out) {
    struct search search = {.trial = *start};
    struct level_trial *trial = &search.trial;
    struct point targets[TARGETS_MAX];
    int target_count = list_targets(&start->state, targets);
    trial->field.actor_count = 0;
    note_position(&search, 0, start->field.player.at);
    out->count = 0;
    out->shunned = shunned;
    for (int i = 0; i < search.count && out->count == 0; i++) {
        uint64_t stops = shunned | level_route_triggers(&search.positions[i].state);
        for (int j = 0; j < target_count && out->count == 0; j++) {
            if (!search.positions[i].state.present[targets[j].y][targets[j].x])
                continue;
            restore(trial, &search.positions[i]);
            if (!puzzle_walk(trial, targets[j], stops))
                continue;
            if (trial->state.outcome == LEVEL_CLEARED)
                write_plan(&search, i, targets[j], out);
            else
                note_position(&search, i, targets[j]);
        }
    }
    free(search.positions);
    return out->count > 0;
}
