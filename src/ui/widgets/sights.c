/* sights.c - the things of note on a map or in a level, nearest first. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/sights.h"

#include "game/adventure/adventure.h"
#include "game/adventure/things.h"
#include "text/display.h"
#include "text/dungeon_text.h"
#include "text/narration.h"
#include "text/sentence.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/legend.h"

enum { GAP = 2 };

struct tile sights_tile(const struct game *game, struct point cell) {
    const struct field *field = &game->field;
    if (point_equal(cell, field->player.at))
        return (struct tile){STYLE_PLAYER, '@'};
    if (field->pace != FIELD_MAP)
        return field_view_level_tile(&game->level_state, field, cell);
    if (things_at(game, cell))
        return adventure_view_thing_tile(things_at(game, cell));
    int actor = field_occupant(field, cell);
    return actor == FIELD_NOBODY ? field_view_terrain_tile(place_ground(&field->place, cell))
                                 : adventure_view_actor_tile(game, actor);
}

static bool is_of_note(const struct game *game, struct point cell, bool with_dots) {
    const struct place *place = &game->field.place;
    enum terrain ground = place_ground(place, cell);
    if (game->field.pace != FIELD_MAP) {
        enum style style = sights_tile(game, cell).style;
        return ground == TERRAIN_DOOR || ground == TERRAIN_CRATE ||
               (style != field_view_terrain_tile(ground).style &&
                (with_dots || style != STYLE_DOT));
    }
    /* A building counts once, by its top left cell. */
    return field_occupant(&game->field, cell) != FIELD_NOBODY || things_at(game, cell) ||
           ground == TERRAIN_GATE ||
           (terrain_is_building(ground) &&
            place_ground(place, point_step(cell, DIRECTION_UP)) != ground &&
            place_ground(place, point_step(cell, DIRECTION_LEFT)) != ground);
}

static int rank(const struct field *field, struct point cell) {
    return point_steps(cell, field->player.at) * GRID_CELLS + grid_index(cell);
}

struct point sights_next(const struct game *game, struct point from, bool with_dots) {
    const struct field *field = &game->field;
    struct point next = field->player.at;
    for (int index = 0; index < GRID_CELLS; index++) {
        struct point cell = grid_cell(index);
        if (place_contains(&field->place, cell) && rank(field, cell) > rank(field, from) &&
            (point_equal(next, field->player.at) || rank(field, cell) < rank(field, next)) &&
            is_of_note(game, cell, with_dots))
            next = cell;
    }
    return next;
}

static void name_actor(const struct game *game, int index, char out[SIGHT_NAME_BYTES]) {
    const struct actor *actor = &game->field.actors[index];
    if (game_has_party(game) && (!actor_is_beaten(actor) || actor->kind == TRAINER_RIVAL))
        sentence_add(out, SIGHT_NAME_BYTES, "%s (%s)", trainer_title(actor->kind).text,
                     trainer_strength(game, index).text);
    else
        sentence_add(out, SIGHT_NAME_BYTES, actor_is_beaten(actor) ? _("%s, beaten") : "%s",
                     _(trainer_table[actor->kind].name));
}

void sights_name(const struct game *game, struct point cell, char out[SIGHT_NAME_BYTES]) {
    const struct field *field = &game->field;
    struct tile tile = sights_tile(game, cell);
    const char *name = field->pace == FIELD_MAP ? NULL : legend_level_thing_name(tile.style);
    struct stock stock;
    const struct mark *mark = name ? field_view_level_mark(&game->level_state, field, cell) : NULL;
    if (mark && mark->name)
        name = level_text(mark->name);
    if (dungeon_stock_at(game, cell, &stock))
        sentence_add(out, SIGHT_NAME_BYTES, "%s", dungeon_stock_text(game, stock).text);
    else if (things_at(game, cell))
        sentence_add(
            out, SIGHT_NAME_BYTES, "%s",
            thing_text(game, adventure_map(&game->adventure)->map, things_at(game, cell)).text);
    else if (field_occupant(field, cell) != FIELD_NOBODY)
        name_actor(game, field_occupant(field, cell), out);
    else if (name && level_mark_index(tile.glyph) != LEVEL_NO_MARK)
        sentence_add(out, SIGHT_NAME_BYTES, "%s %c", name, tile.glyph);
    else
        sentence_add(out, SIGHT_NAME_BYTES, "%s",
                     name ? name : terrain_name(place_ground(&field->place, cell)));
}

void sights_draw_line(struct canvas *canvas, struct area row, enum style style,
                      const struct game *game, struct point cell) {
    struct tile tile = sights_tile(game, cell);
    char name[SIGHT_NAME_BYTES] = "";
    sights_name(game, cell, name);
    canvas_tile_in(canvas, area_corner(row), tile, card_part_style(style, tile.style));
    row = area_from(row, GAP, 0);
    row = area_from(row, canvas_line(canvas, row, style, name) + GAP, 0);
    struct phrase_text offset = offset_text(game->field.player.at, cell);
    if (display_columns(offset.text) <= row.columns)
        canvas_right(canvas, row, card_part_style(style, STYLE_HINT), offset.text);
}
