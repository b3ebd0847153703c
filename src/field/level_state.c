/* level_state.c - a level being played on a field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/level_state.h"

#include "base/checksum.h"
#include "field/crates.h"
#include "field/interpreter.h"
#include "field/props.h"
#include "field/schedule.h"

_Static_assert((int)LEVEL_ENEMIES_MAX <= (int)FIELD_MAX_ACTORS, "every enemy is an actor");

void level_state_start(struct level_state *state, struct field *field, const struct level *level,
                       struct level_entry entry, struct events *events) {
    bool turns = entry.turn_based || level->pace == PACE_TURNS;
    field_start(field, &level->place, turns ? FIELD_IN_TURNS : FIELD_REAL_TIME, level->start,
                entry.rng);
    *state = (struct level_state){
        .level = level, .score = entry.score, .lives = entry.lives, .dots_left = level->dot_count};
    props_lay_out(state, field);
    interpreter_run(state, field, (struct happenings){.start = true}, events);
}

char level_state_glyph(const struct level_state *state, struct point cell) {
    char glyph = state->level->glyphs[cell.y][cell.x];
    int mark = level_mark_index(glyph);
    bool shown = mark == LEVEL_NO_MARK
                     ? glyph == GLYPH_DOT || glyph == GLYPH_BONUS || glyph == GLYPH_EXIT
                     : !(state->open_doors & mark_bit(mark));
    return (char)(shown && state->present[cell.y][cell.x] ? glyph : GLYPH_FLOOR);
}

const struct mark *level_state_mark(const struct level_state *state, struct point cell) {
    if (!place_contains(&state->level->place, cell))
        return NULL;
    int mark = level_mark_index(level_state_glyph(state, cell));
    return mark == LEVEL_NO_MARK ? NULL : &state->level->marks[mark];
}

int level_state_crate(const struct level_state *state, struct point cell) {
    for (int i = 0; i < state->level->crate_count; i++)
        if (!state->crates[i].absent && point_equal(state->crates[i].at, cell))
            return i;
    return LEVEL_NO_CRATE;
}

static uint32_t add_looks(uint32_t sum, const struct actor *actor) {
    uint8_t shown[] = {(uint8_t)actor->at.x, (uint8_t)actor->at.y, actor->absent, actor->motion};
    return checksum_add(sum, shown, sizeof shown);
}

uint32_t level_state_looks(const struct level_state *state, const struct field *field) {
    uint8_t health[] = {(uint8_t)state->energy, level_state_player_is_safe(state, field)};
    uint32_t sum = checksum_add(CHECKSUM_START, health, sizeof health);
    sum = checksum_add(sum, &state->score, sizeof state->score);
    sum = checksum_add(sum, &state->lives, sizeof state->lives);
    sum = checksum_add(sum, &state->open_doors, sizeof state->open_doors);
    sum = checksum_add(sum, state->present, sizeof state->present);
    for (int i = 0; i < state->level->gauge_count; i++) {
        int value = interpreter_value(state, state->level->gauges[i].quantity);
        sum = checksum_add(sum, &value, sizeof value);
    }
    if (state->level->crate_count > 0)
        sum = checksum_add(sum, field->place.ground, sizeof field->place.ground);
    for (int i = 0; i < field->actor_count; i++)
        sum = add_looks(sum, &field->actors[i]);
    return add_looks(sum, &field->player);
}

bool level_state_exit_is_open(const struct level_state *state) {
    return state->level->goal == GOAL_EXIT ||
           (state->level->goal == GOAL_BOTH && state->dots_left == 0);
}

bool level_state_awaits_step(const struct level_state *state, const struct field *field) {
    return !state->stepped && !field->player.sliding;
}

bool level_state_can_step(const struct level_state *state, const struct field *field,
                          enum direction direction) {
    return place_can_step(&field->place, MOVER_PLAYER, field->player.at, direction) ||
           crates_can_push(state, field, direction);
}

static void note_enemies_underfoot(struct field *field) {
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent && point_equal(field->actors[i].at, field->player.at))
            field_add_contact(field, i);
}

/* The first enemy met does its damage, and the safety that follows covers the rest. */
static void settle_contacts(struct level_state *state, struct field *field,
                            struct happenings happenings, struct events *events) {
    note_enemies_underfoot(field);
    happenings.hit = field->contact_count > 0 && field->now > state->safe_until;
    field->contact_count = 0;
    if (happenings.hit) {
        int mark = field->actors[field->contacts[0]].kind;
        int damage = state->level->marks[mark].damage;
        happenings.touched = mark_bit(mark);
        state->energy = int_max(state->energy - damage, 0);
        events_push(events,
                    (struct event){.kind = EVENT_HIT, .amount = damage, .after = state->energy});
        props_keep_player_safe(state, field);
        if (state->energy == 0)
            interpreter_lose_life(state, field, &happenings, events);
    }
    interpreter_run(state, field, happenings, events);
}

static struct happenings pick_up(struct level_state *state, struct point cell) {
    struct happenings happenings = {0};
    uint8_t *present = &state->present[cell.y][cell.x];
    char glyph = state->level->glyphs[cell.y][cell.x];
    int mark = level_mark_index(glyph);
    if (*present && (glyph == GLYPH_DOT || glyph == GLYPH_BONUS)) {
        *present = false;
        interpreter_add(&state->score, glyph == GLYPH_DOT ? LEVEL_DOT_POINTS : LEVEL_BONUS_POINTS);
        happenings.dots_cleared = --state->dots_left == 0;
    } else if (*present && mark != LEVEL_NO_MARK) {
        *present = !mark_is_picked_up(state->level->marks[mark].kind);
        happenings.touched = mark_bit(mark);
    }
    return happenings;
}

static uint64_t bit_of_mark_on(const struct level_state *state, struct point cell) {
    int mark = level_mark_index(level_state_glyph(state, cell));
    return mark == LEVEL_NO_MARK ? 0 : mark_bit(mark);
}

static void enter_cell(struct level_state *state, struct field *field, enum direction direction,
                       struct events *events) {
    struct point cell = point_step(field->player.at, direction);
    bool pushes = place_ground(&field->place, cell) == TERRAIN_CRATE;
    uint64_t covered = pushes ? bit_of_mark_on(state, crates_push(state, field, direction)) : 0;
    field_step(field, &field->player, direction);
    field->player.sliding &= !pushes;
    note_enemies_underfoot(field);
    struct happenings happenings = pick_up(state, cell);
    happenings.covered = covered;
    happenings.exit = level_state_glyph(state, cell) == GLYPH_EXIT;
    /* First, so that a count of covered plates is never too high. */
    if (pushes)
        interpreter_run(state, field, (struct happenings){.uncovered = happenings.touched}, events);
    interpreter_run(state, field, happenings, events);

    /* A rule may have sent the player away. */
    bool on_exit = happenings.exit && point_equal(field->player.at, cell);
    bool met = state->level->goal == GOAL_DOTS ? happenings.dots_cleared
                                               : on_exit && level_state_exit_is_open(state);
    if (state->outcome != LEVEL_RUNNING)
        return;
    if (met)
        state->outcome = LEVEL_CLEARED;
    else if (on_exit && state->dots_left > 0)
        events_push(events, (struct event){.kind = EVENT_EXIT_SHUT, .amount = state->dots_left});
}

static void pass_time(struct level_state *state, struct field *field, struct events *events) {
    int time = field->pace == FIELD_IN_TURNS ? FIELD_SECOND : FIELD_TICK;
    if (state->outcome != LEVEL_RUNNING)
        return;
    schedule_advance(field, time);
    struct happenings happenings = {.elapsed = time, .rung = interpreter_count_down(state, time)};
    settle_contacts(state, field, happenings, events);
}

void level_state_step(struct level_state *state, struct field *field, enum direction direction,
                      struct events *events) {
    enter_cell(state, field, direction, events);
    if (field->pace == FIELD_REAL_TIME) {
        state->stepped = true;
        if (state->outcome == LEVEL_RUNNING)
            settle_contacts(state, field, (struct happenings){0}, events);
        return;
    }
    while (state->outcome == LEVEL_RUNNING && field_slides_on(field, &field->player))
        enter_cell(state, field, direction, events);
    pass_time(state, field, events);
}

void level_state_wait(struct level_state *state, struct field *field, struct events *events) {
    if (!state->stepped && field_slides_on(field, &field->player))
        enter_cell(state, field, field->player.heading, events);
    state->stepped = false;
    pass_time(state, field, events);
}

/* Whether the field holds this level's ground and enemies, and the dots add up. */
static bool fits_level(const struct level_state *state, const struct field *field) {
    const struct level *level = state->level;
    bool fits = field->pace != FIELD_MAP && field->place.width == level->place.width &&
                field->place.height == level->place.height &&
                field->actor_count == level->enemy_count;
    if (field->pace == FIELD_IN_TURNS && state->outcome == LEVEL_RUNNING)
        fits = fits && level_state_awaits_step(state, field);
    for (int i = 0; fits && i < field->actor_count; i++) {
        const struct actor *enemy = &field->actors[i];
        fits = enemy->kind < LEVEL_MARKS && level->marks[enemy->kind].cell_count > 0 &&
               level->marks[enemy->kind].kind == MARK_ENEMY && enemy->motion <= MOTION_STILL;
    }
    int dots = 0;
    for (int y = 0; y < level->place.height; y++) {
        for (int x = 0; x < level->place.width; x++) {
            char glyph = level_state_glyph(state, (struct point){x, y});
            dots += glyph == GLYPH_DOT || glyph == GLYPH_BONUS;
        }
    }
    return fits && dots == state->dots_left;
}

/* Whether the ground shows a crate just where there is one, and only one. */
static bool crates_fit(const struct level_state *state, const struct field *field) {
    int unmatched = 0;
    for (int i = 0; i < GRID_CELLS; i++)
        unmatched += place_ground(&field->place, grid_cell(i)) == TERRAIN_CRATE;
    for (int i = 0; i < state->level->crate_count; i++) {
        const struct crate *crate = &state->crates[i];
        if (state->level->marks[crate->mark].kind != MARK_CRATE)
            return false;
        if (!crate->absent && (level_state_crate(state, crate->at) != i ||
                               place_ground(&field->place, crate->at) != TERRAIN_CRATE))
            return false;
        unmatched -= !crate->absent;
    }
    return unmatched == 0;
}

void level_state_codec(struct codec *codec, struct level_state *state, const struct field *field) {
    const struct level *level = state->level;
    codec_u8(codec, &state->outcome, LEVEL_RUNNING, LEVEL_LOST);
    codec_bool(codec, &state->stepped);
    codec_int(codec, &state->score, -LEVEL_SUM_MAX, LEVEL_SUM_MAX);
    codec_int(codec, &state->dots_left, 0, level->dot_count);
    codec_int(codec, &state->lives, state->outcome == LEVEL_RUNNING, LEVEL_EARNED_LIVES_MAX);
    codec_int(codec, &state->energy, 0, LEVEL_FULL_ENERGY);
    codec_i64(codec, &state->safe_until, 0, INT64_MAX);
    codec_u64(codec, &state->open_doors);
    for (int i = 0; i < level->counter_count; i++)
        codec_int(codec, &state->counters[i], -LEVEL_SUM_MAX, LEVEL_SUM_MAX);
    codec_block(codec, state->spent, (size_t)level->rule_count, true);
    for (int y = 0; y < level->place.height; y++)
        codec_block(codec, state->present[y], (size_t)level->place.width, true);
    for (int i = 0; i < level->crate_count; i++) {
        place_cell_codec(codec, &level->place, &state->crates[i].at);
        codec_u8(codec, &state->crates[i].mark, 0, LEVEL_MARKS - 1);
        codec_bool(codec, &state->crates[i].absent);
    }
    if (codec_is_reading(codec))
        codec_require(codec, fits_level(state, field) && crates_fit(state, field));
}
