/* props.c - putting a level's enemies, doors and other marks in their places. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/props.h"

enum { SAFE_SECONDS = 1, SAFE_TURNS = 3 };

static int mark_at(const struct level *level, struct point cell) {
    return level_mark_index(level->glyphs[cell.y][cell.x]);
}

static bool is_enemy(const struct level *level, int mark) {
    return mark != LEVEL_NO_MARK && level->marks[mark].kind == MARK_ENEMY;
}

static bool is_crate(const struct level *level, int mark) {
    return mark != LEVEL_NO_MARK && level->marks[mark].kind == MARK_CRATE;
}

enum terrain props_ground_below(const struct level_state *state, struct point cell) {
    const struct mark *mark = level_state_mark(state, cell);
    return mark && mark->kind == MARK_DOOR ? TERRAIN_DOOR
                                           : place_ground(&state->level->place, cell);
}

void props_update_ground(const struct level_state *state, struct field *field, struct point cell) {
    bool has_crate = level_state_crate(state, cell) != LEVEL_NO_CRATE;
    field->place.ground[cell.y][cell.x] =
        (uint8_t)(has_crate ? TERRAIN_CRATE : props_ground_below(state, cell));
}

static void send_home(const struct level_state *state, struct field *field, struct actor *enemy,
                      struct point home) {
    field_put(field, enemy, home);
    enemy->heading = (uint8_t)state->level->marks[enemy->kind].heading;
    /* In turns it moves with the very next step; in real time its first step takes time too. */
    enemy->next_move = field->now + (field->pace == FIELD_IN_TURNS ? 0 : enemy->stride - 1);
}

void props_lay_out(struct level_state *state, struct field *field) {
    const struct level *level = state->level;
    for (int i = 0; i < level->crate_count; i++)
        state->crates[i].absent = true;
    struct crate *crate = state->crates;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        int index = mark_at(level, cell);
        if (index == LEVEL_NO_MARK) {
            state->present[cell.y][cell.x] = true;
            continue;
        }
        const struct mark *mark = &level->marks[index];
        state->present[cell.y][cell.x] =
            mark->kind != MARK_ENEMY && mark->kind != MARK_CRATE && !mark->hidden;
        state->open_doors |= mark->starts_open ? mark_bit(index) : 0;
        if (mark->kind == MARK_CRATE)
            *crate++ = (struct crate){cell, (uint8_t)index, mark->hidden};
        props_update_ground(state, field, cell);
        if (mark->kind != MARK_ENEMY)
            continue;
        int speed = field->pace == FIELD_IN_TURNS ? 1 : mark->speed;
        field_add_actor(field, (struct actor){.at = cell,
                                              .stride = (uint16_t)(FIELD_SECOND / speed),
                                              .kind = (uint8_t)index,
                                              .mover = MOVER_TRAINER,
                                              .motion = (uint8_t)mark->motion,
                                              .absent = mark->hidden});
    }
    props_regroup(state, field);
}

void props_keep_player_safe(struct level_state *state, const struct field *field) {
    int64_t seconds = field->pace == FIELD_IN_TURNS ? SAFE_TURNS : SAFE_SECONDS;
    state->safe_until = field->now + seconds * FIELD_SECOND;
}

/* Enemies are numbered in reading order, which is how each finds its home again. */
void props_regroup(struct level_state *state, struct field *field) {
    struct actor *enemy = field->actors;
    for (int i = 0; i < GRID_CELLS; i++)
        if (is_enemy(state->level, mark_at(state->level, grid_cell(i))))
            send_home(state, field, enemy++, grid_cell(i));
    field_put(field, &field->player, state->level->start);
    field->contact_count = 0;
    state->energy = LEVEL_FULL_ENERGY;
    props_keep_player_safe(state, field);
}

/* One whose own cell has another on it stays away. */
static void set_crate_present(struct level_state *state, struct field *field, struct crate *crate,
                              struct point home, bool present) {
    if (present && crate->absent && level_state_crate(state, home) == LEVEL_NO_CRATE)
        *crate = (struct crate){home, crate->mark, false};
    crate->absent |= !present;
    props_update_ground(state, field, crate->at);
}

void props_set_present(struct level_state *state, struct field *field, int mark, bool present) {
    struct actor *enemy = field->actors;
    struct crate *crate = state->crates;
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i);
        int here = mark_at(state->level, cell);
        if (is_enemy(state->level, here)) {
            if (here == mark && present && enemy->absent)
                send_home(state, field, enemy, cell);
            if (here == mark)
                enemy->absent = !present;
            enemy++;
        } else if (is_crate(state->level, here)) {
            if (here == mark)
                set_crate_present(state, field, crate, cell, present);
            crate++;
        } else if (here == mark) {
            state->present[cell.y][cell.x] = present;
            props_update_ground(state, field, cell);
        }
    }
}

void props_set_open(struct level_state *state, struct field *field, int mark, bool open) {
    state->open_doors &= ~mark_bit(mark);
    state->open_doors |= open ? mark_bit(mark) : 0;
    const struct mark *door = &state->level->marks[mark];
    int left = door->cell_count;
    for (int i = grid_index(door->first); left > 0; i++) {
        if (mark_at(state->level, grid_cell(i)) == mark) {
            props_update_ground(state, field, grid_cell(i));
            left--;
        }
    }
}

void props_set_speed(struct field *field, int mark, int speed) {
    for (int i = 0; i < field->actor_count && field->pace == FIELD_REAL_TIME; i++) {
        struct actor *enemy = &field->actors[i];
        if (enemy->kind != mark)
            continue;
        enemy->stride = (uint16_t)(FIELD_SECOND / speed);
        if (enemy->next_move >= field->now + enemy->stride)
            enemy->next_move = field->now + enemy->stride - 1;
    }
}
