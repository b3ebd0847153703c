/* field_view.c - a field as a picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/field_view.h"

struct tile field_view_terrain_tile(enum terrain terrain) {
    static const uint8_t styles[TERRAIN_COUNT] = {
#define TERRAIN(id, ...) STYLE_##id,
#include "world/terrain.def"
#undef TERRAIN
    };
    return (struct tile){styles[terrain], terrain_table[terrain].glyph};
}

struct tile field_view_trainer_tile(enum trainer_kind kind, bool beaten) {
    static const uint8_t styles[TRAINER_KINDS] = {
#define TRAINER(id, ...) STYLE_##id,
#include "field/trainers.def"
#undef TRAINER
    };
    return (struct tile){(uint8_t)(beaten ? STYLE_BEATEN : styles[kind]),
                         trainer_table[kind].glyph};
}

static struct point origin_of(const struct place *place) {
    return (struct point){(GRID_WIDTH - place->width) / 2, (GRID_HEIGHT - place->height) / 2};
}

struct point field_view_spot(struct area area, const struct place *place, struct point cell) {
    struct point origin = origin_of(place);
    return (struct point){area.x + origin.x + cell.x, area.y + origin.y + cell.y};
}

bool field_view_cell(struct area area, const struct place *place, struct point spot,
                     struct point *out) {
    struct point corner = field_view_spot(area, place, (struct point){0, 0});
    *out = (struct point){spot.x - corner.x, spot.y - corner.y};
    return place_contains(place, *out);
}

void field_view_lay_ground(const struct place *place, const struct tile of_terrain[TERRAIN_COUNT],
                           struct tile out[GRID_HEIGHT][GRID_WIDTH]) {
    for (int y = 0; y < GRID_HEIGHT; y++) {
#pragma GCC unroll 8
        for (int x = 0; x < GRID_WIDTH; x++)
            out[y][x] = of_terrain[place->ground[y][x]];
    }
}

void field_view_draw_tiles(struct canvas *canvas, struct area area, const struct field *field,
                           struct tile tiles[GRID_HEIGHT][GRID_WIDTH], enum style player_style) {
    const struct place *place = &field->place;
    struct point origin = origin_of(place);
    struct point player = field->player.at;
    tiles[player.y][player.x] = (struct tile){(uint8_t)player_style, '@'};
    for (int y = 0; y < place->height; y++)
        canvas_map_row(canvas, area, (struct point){origin.x, origin.y + y}, tiles[y],
                       place->width);
    canvas->cursor = field_view_spot(area, place, player);
}

void field_view_draw_map(struct canvas *canvas, struct area area, const struct field *field) {
    struct tile of_terrain[TERRAIN_COUNT];
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        of_terrain[terrain] = field_view_terrain_tile((enum terrain)terrain);
    struct tile tiles[GRID_HEIGHT][GRID_WIDTH];
    field_view_lay_ground(&field->place, of_terrain, tiles);
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *trainer = &field->actors[i];
        tiles[trainer->at.y][trainer->at.x] =
            field_view_trainer_tile(trainer->kind, actor_is_beaten(trainer));
    }
    field_view_draw_tiles(canvas, area, field, tiles, STYLE_PLAYER);
}

/* One with no glyph shows its letter. */
static const struct tile mark_tiles[] = {
    [MARK_DOOR] = {STYLE_DOOR, 0},
    [MARK_ITEM] = {STYLE_ITEM, 0},
    [MARK_PLATE] = {STYLE_PLATE, 0},
    [MARK_TRAINER] = {STYLE_SENTRY, 0},
    [MARK_CREATURE] = {STYLE_TYPE_GRASS, '&'},
    [MARK_FIND] = {STYLE_FIND, '!'},
};

/* What lies on a cell of a level, whoever stands there. */
static struct tile level_ground_tile(const struct level_state *state, const struct field *field,
                                     struct point cell) {
    char glyph = level_state_glyph(state, cell);
    if (place_ground(&field->place, cell) == TERRAIN_CRATE) {
        const struct mark *below = level_state_mark(state, cell);
        bool on_plate = below && below->kind == MARK_PLATE;
        return (struct tile){on_plate ? STYLE_CRATE_ON_PLATE : STYLE_CRATE,
                             terrain_table[TERRAIN_CRATE].glyph};
    }
    if (glyph == GLYPH_DOT)
        return (struct tile){STYLE_DOT, glyph};
    if (glyph == GLYPH_BONUS)
        return (struct tile){STYLE_BONUS, glyph};
    if (glyph == GLYPH_EXIT)
        return (struct tile){level_state_exit_is_open(state) ? STYLE_EXIT : STYLE_HINT, glyph};
    if (glyph != GLYPH_FLOOR) {
        enum mark_kind kind = state->level->marks[level_mark_index(glyph)].kind;
        struct tile tile = mark_tiles[kind];
        if (kind != MARK_SPOT)
            return (struct tile){tile.style, (char)(tile.glyph ? tile.glyph : glyph)};
    }
    struct tile tile = field_view_terrain_tile(place_ground(&field->place, cell));
    if (state->level->glyphs[cell.y][cell.x] == GLYPH_ROCK)
        tile.glyph = GLYPH_ROCK;
    return tile;
}

struct tile field_view_enemy_tile(const struct actor *enemy) {
    return (struct tile){enemy->motion == MOTION_CHASE ? STYLE_CHASER : STYLE_ENEMY,
                         level_mark_letter(enemy->kind)};
}

struct tile field_view_level_tile(const struct level_state *state, const struct field *field,
                                  struct point cell) {
    for (int i = field->actor_count - 1; i >= 0; i--)
        if (!field->actors[i].absent && point_equal(field->actors[i].at, cell))
            return field_view_enemy_tile(&field->actors[i]);
    return level_ground_tile(state, field, cell);
}

const struct mark *field_view_level_mark(const struct level_state *state, const struct field *field,
                                         struct point cell) {
    for (int i = field->actor_count - 1; i >= 0; i--)
        if (!field->actors[i].absent && point_equal(field->actors[i].at, cell))
            return &state->level->marks[field->actors[i].kind];
    int crate = level_state_crate(state, cell);
    if (crate != LEVEL_NO_CRATE)
        return &state->level->marks[state->crates[crate].mark];
    const struct mark *mark = level_state_mark(state, cell);
    return mark && mark->kind != MARK_SPOT ? mark : NULL;
}

void field_view_tint(struct canvas *canvas, struct point at, const struct mark *mark) {
    static const uint8_t styles[MARK_COLOR_COUNT] = {
#define MARK_COLOR(id, name, style) [MARK_COLOR_##id] = STYLE_##style,
#include "level/mark_colors.def"
#undef MARK_COLOR
    };
    if (mark && mark->color != MARK_COLOR_USUAL)
        canvas_tint(canvas, at, styles[mark->color]);
}

static bool has_colours(const struct level *level) {
    for (int mark = 0; mark < LEVEL_MARKS; mark++)
        if (level->marks[mark].color != MARK_COLOR_USUAL)
            return true;
    return false;
}

/* Every cell is drawn anew, since two marks may have one tile. */
static void tint_marks(struct canvas *canvas, struct area area, const struct level_state *state,
                       const struct field *field, struct tile tiles[GRID_HEIGHT][GRID_WIDTH]) {
    for (int i = 0; i < GRID_CELLS; i++) {
        struct point cell = grid_cell(i), at = field_view_spot(area, &field->place, cell);
        if (!place_contains(&field->place, cell) || point_equal(cell, field->player.at))
            continue;
        canvas_tile(canvas, at, tiles[cell.y][cell.x]);
        field_view_tint(canvas, at, field_view_level_mark(state, field, cell));
    }
}

void field_view_draw_level(struct canvas *canvas, struct area area, const struct level_state *state,
                           const struct field *field) {
    struct tile tiles[GRID_HEIGHT][GRID_WIDTH] = {{{0}}};
    for (int y = 0; y < field->place.height; y++)
        for (int x = 0; x < field->place.width; x++)
            tiles[y][x] = level_ground_tile(state, field, (struct point){x, y});
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *enemy = &field->actors[i];
        if (!enemy->absent)
            tiles[enemy->at.y][enemy->at.x] = field_view_enemy_tile(enemy);
    }
    field_view_draw_tiles(canvas, area, field, tiles,
                          level_state_player_is_safe(state, field) ? STYLE_PLAYER_SAFE
                                                                   : STYLE_PLAYER);
    if (has_colours(state->level))
        tint_marks(canvas, area, state, field, tiles);
}
