/* legend.c - what the glyphs of a map or a level stand for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/legend.h"

#include "game/adventure/things.h"
#include "text/display.h"
#include "text/narration.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/field_view.h"

#include <string.h>

enum { GLYPHS_MAX = 8 };

static const struct {
    enum style style;
    const char *name;
} level_things[] = {
    {STYLE_DOT, N_("Dot: 10 points")}, {STYLE_BONUS, N_("Bonus: 50 points")},
    {STYLE_EXIT, N_("Exit")},          {STYLE_HINT, N_("Exit, still shut")},
    {STYLE_ENEMY, N_("Enemy")},        {STYLE_CHASER, N_("Enemy that chases")},
    {STYLE_SENTRY, N_("Trainer")},     {STYLE_TYPE_GRASS, N_("Wild creature")},
    {STYLE_FIND, N_("Find")},          {STYLE_ITEM, N_("Item")},
    {STYLE_PLATE, N_("Plate")},        {STYLE_DOOR, N_("Door")},
    {STYLE_CRATE, N_("Crate")},        {STYLE_CRATE_ON_PLATE, N_("Crate on a plate")},
    {STYLE_WALL, N_("Wall")},          {STYLE_ICE, N_("Ice")},
    {STYLE_WATER, N_("Water")},
};

const char *legend_level_thing_name(enum style style) {
    for (int i = 0; i < COUNT_OF(level_things); i++)
        if (level_things[i].style == style)
            return _(level_things[i].name);
    return NULL;
}

/* As many of the glyphs as the name leaves room for. Moves the area down a row. */
static void draw_glyphs(struct canvas *canvas, struct area *area, enum style style,
                        const char *glyphs, const char *name) {
    if (area->rows-- <= 0)
        return;
    int room = int_max(area->columns - display_columns(name) - 1, 1), count = 0;
    for (; count < room && glyphs[count]; count++)
        canvas_tile(canvas, (struct point){area->x + count, area->y},
                    (struct tile){(uint8_t)style, glyphs[count]});
    canvas_text(canvas, area->x + count + 1, area->y++, area->columns - count - 1, STYLE_TEXT,
                name);
}

static void draw_line(struct canvas *canvas, struct area *area, struct tile tile,
                      const char *name) {
    draw_glyphs(canvas, area, tile.style, (const char[]){tile.glyph, '\0'}, name);
}

static void draw_for_map(struct canvas *canvas, struct area area) {
    for (enum trainer_kind kind = TRAINER_HIKER; kind <= TRAINER_SWIMMER; kind++)
        draw_line(canvas, &area, field_view_trainer_tile(kind, false), _(trainer_table[kind].name));
    for (enum terrain terrain = TERRAIN_BOULDER; terrain <= TERRAIN_CENTER; terrain++)
        draw_line(canvas, &area, field_view_terrain_tile(terrain), terrain_name(terrain));
}

static void draw_for_world(struct canvas *canvas, struct area area) {
    static const enum terrain grounds[] = {TERRAIN_TALL_GRASS, TERRAIN_WATER, TERRAIN_MART,
                                           TERRAIN_CENTER,     TERRAIN_GYM,   TERRAIN_LEAGUE};
    for (int kind = 0; kind < THING_KINDS; kind++) {
        struct thing sample = {.kind = (uint8_t)kind, .what = SPECIES_BULBASAUR};
        draw_line(canvas, &area, adventure_view_thing_tile(&sample), _(thing_table[kind].name));
    }
    for (enum trainer_kind kind = TRAINER_HIKER; kind <= TRAINER_SWIMMER; kind++)
        draw_line(canvas, &area, field_view_trainer_tile(kind, false), trainer_title(kind).text);
    for (int i = 0; i < COUNT_OF(grounds); i++)
        draw_line(canvas, &area, field_view_terrain_tile(grounds[i]), terrain_name(grounds[i]));
}

static void note_glyph(char glyphs[GLYPHS_MAX + 1], struct tile tile) {
    size_t count = strlen(glyphs);
    if (count < GLYPHS_MAX && !strchr(glyphs, tile.glyph))
        glyphs[count] = tile.glyph;
}

struct level_legend {
    char glyphs[STYLE_COUNT][GLYPHS_MAX + 1];
    struct tile own_lines[LEVEL_MARKS]; /* of the marks that have a name or a colour */
};

static void note_tile(struct level_legend *legend, const struct level *level,
                      const struct mark *mark, struct tile tile) {
    if (mark && (mark->name || mark->color != MARK_COLOR_USUAL))
        legend->own_lines[mark - level->marks] = tile;
    else
        note_glyph(legend->glyphs[tile.style], tile);
}

/* Marks that differ only in their letter share the line of the first. */
static void draw_namesakes(struct canvas *canvas, struct area *area, struct level_legend *legend,
                           const struct level *level, int first) {
    char glyphs[GLYPHS_MAX + 1] = "";
    enum style style = legend->own_lines[first].style;
    const char *name = level->marks[first].name;
    for (int i = first; i < LEVEL_MARKS; i++) {
        struct tile *tile = &legend->own_lines[i];
        if (tile->glyph && tile->style == style && level->marks[i].color == MARK_COLOR_USUAL &&
            strcmp(level->marks[i].name, name) == 0) {
            note_glyph(glyphs, *tile);
            tile->glyph = 0;
        }
    }
    draw_glyphs(canvas, area, style, glyphs, level_text(name));
}

/* Each level picks its own letters, so they are read from the level as it stands. */
static void survey_level(const struct game *game, struct level_legend *legend) {
    const struct level_state *state = &game->level_state;
    const struct field *field = &game->field;
    for (int y = 0; y < field->place.height; y++) {
        for (int x = 0; x < field->place.width; x++) {
            struct point cell = {x, y};
            note_tile(legend, state->level, field_view_level_mark(state, field, cell),
                      field_view_level_tile(state, field, cell));
        }
    }
    for (const struct actor *enemy = field->actors; enemy < field->actors + field->actor_count;
         enemy++)
        if (!enemy->absent)
            note_tile(legend, state->level, &state->level->marks[enemy->kind],
                      field_view_enemy_tile(enemy));
}

static void draw_for_level(struct canvas *canvas, struct area area, const struct game *game) {
    struct level_legend legend = {0};
    survey_level(game, &legend);
    draw_line(canvas, &area, (struct tile){STYLE_PLAYER_SAFE, '@'}, _("You, safe for now"));
    for (int i = 0; i < LEVEL_MARKS && area.rows > 0; i++) {
        const struct mark *mark = &game->level_state.level->marks[i];
        struct tile tile = legend.own_lines[i];
        struct point at = area_corner(area);
        if (!tile.glyph)
            continue;
        if (mark->color == MARK_COLOR_USUAL) {
            draw_namesakes(canvas, &area, &legend, game->level_state.level, i);
            continue;
        }
        draw_line(canvas, &area, tile,
                  mark->name ? level_text(mark->name) : legend_level_thing_name(tile.style));
        field_view_tint(canvas, at, mark);
    }
    for (int i = 0; i < COUNT_OF(level_things); i++) {
        enum style style = level_things[i].style;
        if (legend.glyphs[style][0])
            draw_glyphs(canvas, &area, style, legend.glyphs[style], _(level_things[i].name));
    }
}

static void draw_for_battle(struct canvas *canvas, struct area area) {
    /* TRANSLATORS: These three explain a battle's forecast, in 22 columns by 17 rows together. */
    const char *const notes[] = {
        _("? marks a guess. It hangs on a move, ability or item that the foe has not shown."),
        _("Hit is the chance that a move works, lost turns included."),
        _("The foe's worst hit is among the moves that it has shown or is likely to know."),
    };
    for (int i = 0; i < COUNT_OF(notes); i++)
        area = area_from(
            area, 0, 1 + canvas_wrapped(canvas, area, i == 0 ? STYLE_KEY : STYLE_TEXT, notes[i]));
}

void legend_draw(struct canvas *canvas, struct area area, const struct game *game) {
    if (game && (game->phase == PHASE_BATTLE || game->setup.mode == MODE_VERSUS)) {
        draw_for_battle(canvas, area);
        return;
    }
    draw_line(canvas, &area, (struct tile){STYLE_PLAYER, '@'}, _("You"));
    if (game && game->field.pace != FIELD_MAP)
        draw_for_level(canvas, area, game);
    else if (game && game_has_party(game))
        draw_for_world(canvas, area);
    else
        draw_for_map(canvas, area);
}
