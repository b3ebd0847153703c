/* look.c - a cursor on the map, which tells what is on a cell and can be travelled to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/look.h"

#include "game/adventure/adventure.h"
#include "game/adventure/guards.h"
#include "game/adventure/things.h"
#include "game/walk.h"
#include "text/charm_text.h"
#include "text/dex_names.h"
#include "text/dungeon_text.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/adventure/floor_trip.h"
#include "ui/screens/adventure/trip.h"
#include "ui/steps.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/level_view.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sights.h"
#include "ui/widgets/world_status.h"

enum { GAP = 2, RUN_CELLS = 8 };

static bool is_outdoors(const struct game *game) { return game->phase == PHASE_WALK; }

static int put_word(struct ui *ui, int x, enum style style, const char *word) {
    return x + canvas_line(&ui->canvas, area_from(ui->layout.field.message, x, 0), style, word) +
           GAP;
}

static int describe_wild(struct ui *ui, const struct thing *wild) {
    struct canvas *canvas = &ui->canvas;
    struct area row = ui->layout.field.message;
    int x = put_word(ui, 0, STYLE_TITLE, dex_name(DEX_SPECIES, wild->what));
    x += card_level(canvas, row.x + x, row.y, STYLE_TEXT, wild->amount) + GAP;
    x += card_types(canvas, row.x + x, row.y, row.columns - x, STYLE_TEXT,
                    species_table[wild->what].types) +
         GAP;
    return ui_game(ui)->adventure.dex[wild->what] == DEX_CAUGHT
               ? x
               : put_word(ui, x, STYLE_GOOD, _("not yet caught"));
}

/* Over the party's row and the map's rim, where nothing stands. */
static void explain_charm(struct ui *ui, int charm) {
    if (charm == CHARM_NONE)
        return;
    struct area rows = ui->layout.field.status;
    rows.y--;
    rows.rows = 2;
    canvas_clear_rows(&ui->canvas, rows);
    canvas_wrapped(&ui->canvas, rows, STYLE_WARNING, charm_description(charm));
}

static int describe_thing(struct ui *ui, const struct thing *thing) {
    const struct game *game = ui_game(ui);
    struct point map = adventure_map(&game->adventure)->map;
    if (thing->kind == THING_WILD)
        return describe_wild(ui, thing);
    if (thing->kind == THING_CACHE)
        explain_charm(ui, guards_describe(&game->adventure, map, thing).charm);
    int x = put_word(ui, 0, STYLE_TITLE, thing_title(game, map, thing).text);
    return put_word(ui, x, STYLE_TEXT, thing_price(game, map, thing).text);
}

static int describe_actor(struct ui *ui, int index) {
    const struct actor *actor = &ui_game(ui)->field.actors[index];
    int x = put_word(ui, 0, STYLE_TITLE, trainer_title(actor->kind).text);
    return put_word(ui, x, actor_is_beaten(actor) ? STYLE_HINT : STYLE_TEXT,
                    trainer_strength(ui_game(ui), index).text);
}

static void describe(struct ui *ui, struct point cell) {
    const struct game *game = ui_game(ui);
    const struct field *field = &game->field;
    enum terrain ground = place_ground(&field->place, cell);
    const char *thing =
        is_outdoors(game) ? NULL : legend_level_thing_name(sights_tile(game, cell).style);
    int x = 0;
    canvas_clear_rows(&ui->canvas, ui->layout.field.message);
    const struct thing *standing = things_at(game, cell);
    if (standing)
        x = describe_thing(ui, standing);
    else if (point_equal(cell, field->player.at))
        x = put_word(ui, x, STYLE_TITLE, _("You"));
    else if (is_outdoors(game) && field_occupant(field, cell) != FIELD_NOBODY)
        x = describe_actor(ui, field_occupant(field, cell));
    if (standing && standing->kind != THING_WILD)
        return;
    struct stock stock;
    if (dungeon_stock_at(game, cell, &stock)) {
        put_word(ui, x, STYLE_TITLE, dungeon_stock_text(game, stock).text);
        return;
    }
    put_word(ui, x, STYLE_MESSAGE,
             thing                   ? thing
             : ground == TERRAIN_GYM ? site_name(adventure_map(&game->adventure)->site).text
                                     : terrain_name(ground));
}

/* A colour alone is lost on a building or a wall, which are reversed too. Nobody is covered. */
static void draw_bracket(struct ui *ui, struct point cell, char glyph) {
    const struct field *field = &ui_game(ui)->field;
    struct area map = ui->layout.field.map;
    struct point spot = field_view_spot(map, &field->place, cell);
    if (spot.x < map.x || spot.x >= area_right(map) || point_equal(cell, field->player.at))
        return;
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent && point_equal(cell, field->actors[i].at))
            return;
    canvas_fill(&ui->canvas, (struct area){spot.x, spot.y, 1, 1}, STYLE_KEY, glyph);
}

static void draw(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct point cell = *(struct point *)ui_state(ui);
    if (is_outdoors(game)) {
        adventure_view_draw(&ui->canvas, ui->layout.field.map, game);
        world_status_draw_party(ui);
    } else {
        level_view_draw_field(ui);
    }
    describe(ui, cell);
    struct point spot = field_view_spot(ui->layout.field.map, &game->field.place, cell);
    canvas_tile_in(&ui->canvas, spot, sights_tile(game, cell), STYLE_CURSOR);
    draw_bracket(ui, point_step(cell, DIRECTION_LEFT), '[');
    draw_bracket(ui, point_step(cell, DIRECTION_RIGHT), ']');
    ui->canvas.cursor = spot;
    page_hints(ui, ui->layout.field.hints,
               HINTS({ACTION_BACK, _("back")}, {ACTION_NEXT_TARGET, _("next")},
                     {ACTION_CONFIRM, _("travel there")}));
}

void look_travel_to(struct ui *ui, struct point cell) {
    if (is_outdoors(ui_game(ui)))
        trip_to_cell(ui, cell);
    else
        floor_trip_to_cell(ui, cell);
}

static void act(struct ui *ui, enum action action) {
    struct point *cursor = ui_state(ui);
    struct point cell = *cursor;
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (steps_direction(action, &direction, &run)) {
        for (int i = run ? RUN_CELLS : 1;
             i > 0 && place_contains(&ui_game(ui)->field.place, point_step(*cursor, direction));
             i--)
            *cursor = point_step(*cursor, direction);
    } else if (action == ACTION_NEXT_TARGET) {
        *cursor = sights_next(ui_game(ui), cell, false);
    } else {
        ui_close(ui);
        if (action == ACTION_CONFIRM)
            look_travel_to(ui, cell);
    }
}

static const struct screen look_screen = {.context = CONTEXT_CURSOR,
                                          .room = ROOM_SHEET,
                                          .state_size = sizeof(struct point),
                                          .draw = draw,
                                          .act = act,
                                          .click = look_click};

static void open_at(struct ui *ui, struct point cell) {
    *(struct point *)ui_open(ui, &look_screen) = cell;
}

void look_open(struct ui *ui) {
    open_at(ui, sights_next(ui_game(ui), ui_game(ui)->field.player.at, false));
}

void look_open_for_travel(struct ui *ui) { open_at(ui, ui_game(ui)->field.player.at); }

static bool is_at_door(const struct game *game) {
    return is_outdoors(game) &&
           (walk_is_on_building(&game->field) || things_at(game, game->field.player.at));
}

bool look_click(struct ui *ui, struct mouse mouse) {
    const struct game *game = ui_game(ui);
    struct point cell;
    if (!field_view_cell(ui->layout.field.map, &game->field.place, mouse.at, &cell))
        return false;
    if (ui_screen(ui) == &look_screen)
        ui_close(ui);
    if (mouse.button == MOUSE_RIGHT)
        open_at(ui, cell);
    else if (!point_equal(cell, game->field.player.at))
        look_travel_to(ui, cell);
    else if (is_at_door(game))
        ui->input.passed_on = ACTION_ENTER_BUILDING;
    return true;
}
