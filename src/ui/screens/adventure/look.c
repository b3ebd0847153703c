/* look.c - a cursor on the map, which tells what is on a cell and can be travelled to. */
#include "base/memory.h"
#include "game/adventure/adventure.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/adventure/travel.h"
#include "ui/screens/screens.h"
#include "ui/sitting.h"
#include "ui/widgets/country.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"

enum { GAP = 2, RUN_CELLS = 8 };

static bool is_outdoors(const struct game *game) { return game->phase == PHASE_WALK; }

static struct tile tile_at(const struct game *game, struct point cell) {
    const struct field *field = &game->field;
    if (point_equal(cell, field->player.at))
        return (struct tile){STYLE_PLAYER, '@'};
    if (!is_outdoors(game))
        return scene_level_tile(&game->stage, field, cell);
    int actor = field_occupant(field, cell);
    return actor == FIELD_NOBODY ? scene_terrain_tile(place_ground(&field->place, cell))
                                 : country_actor_tile(game, actor);
}

static int put_word(struct canvas *canvas, int x, enum style style, const char *word) {
    return x + canvas_text(canvas, x, MESSAGE_ROW, SCREEN_COLUMNS - x, style, word) + GAP;
}

static int describe_wild(struct ui *ui, const struct roamer *wild) {
    struct canvas *canvas = &ui->canvas;
    int x = put_word(canvas, 0, STYLE_TITLE, dex_name(DEX_SPECIES, wild->species));
    x += card_level(canvas, x, MESSAGE_ROW, STYLE_TEXT, wild->level) + GAP;
    x += card_types(canvas, x, MESSAGE_ROW, SCREEN_COLUMNS - x, STYLE_TEXT,
                    species_table[wild->species].types) +
         GAP;
    return ui->game->adventure.dex[wild->species] == DEX_CAUGHT
               ? x
               : put_word(canvas, x, STYLE_GOOD, _("not yet caught"));
}

static int describe_actor(struct ui *ui, int index) {
    const struct actor *actor = &ui->game->field.actors[index];
    if (country_wild(ui->game, index))
        return describe_wild(ui, country_wild(ui->game, index));
    int x = put_word(&ui->canvas, 0, STYLE_TITLE, trainer_title(actor->kind).text);
    return actor_is_beaten(actor) ? put_word(&ui->canvas, x, STYLE_HINT, _("beaten")) : x;
}

static void describe(struct ui *ui, struct point cell) {
    const struct game *game = ui->game;
    const struct field *field = &game->field;
    enum terrain ground = place_ground(&field->place, cell);
    const char *thing = is_outdoors(game) ? NULL : help_level_thing_name(tile_at(game, cell).style);
    int x = 0;
    canvas_clear_row(&ui->canvas, MESSAGE_ROW);
    if (point_equal(cell, field->player.at))
        x = put_word(&ui->canvas, x, STYLE_TITLE, _("You"));
    else if (is_outdoors(game) && field_occupant(field, cell) != FIELD_NOBODY)
        x = describe_actor(ui, field_occupant(field, cell));
    put_word(&ui->canvas, x, STYLE_MESSAGE,
             thing                   ? thing
             : ground == TERRAIN_GYM ? site_name(adventure_chart(&game->adventure)->site).text
                                     : terrain_name(ground));
}

static void draw(struct ui *ui) {
    const struct game *game = ui->game;
    struct point cell = *(struct point *)ui_layer(ui)->state;
    struct point origin = scene_origin(&game->field.place);
    if (is_outdoors(game))
        world_draw_scene(ui);
    else
        level_draw_scene(ui);
    describe(ui, cell);
    struct point spot = {origin.x + cell.x, MAP_ROW + origin.y + cell.y};
    canvas_fill(&ui->canvas, (struct area){spot.x, spot.y, 1, 1}, STYLE_CURSOR,
                tile_at(game, cell).glyph);
    ui->canvas.cursor = spot;
    page_hints(ui, 0, STATUS_ROW + 1,
               HINTS({ACTION_BACK, _("back")}, {ACTION_NEXT_TARGET, _("next")},
                     {is_outdoors(game) ? ACTION_CONFIRM : ACTION_NONE, _("travel there")}));
}

static bool is_of_note(const struct game *game, struct point cell) {
    const struct place *place = &game->field.place;
    enum terrain ground = place_ground(place, cell);
    if (!is_outdoors(game)) {
        enum style style = tile_at(game, cell).style;
        return style != scene_terrain_tile(ground).style && style != STYLE_DOT;
    }
    /* A building counts once, by its top left cell. */
    return field_occupant(&game->field, cell) != FIELD_NOBODY || ground == TERRAIN_GATE ||
           (terrain_is_building(ground) &&
            place_ground(place, point_step(cell, DIRECTION_UP)) != ground &&
            place_ground(place, point_step(cell, DIRECTION_LEFT)) != ground);
}

/* Orders the cells by their distance from the player. */
static int rank(const struct field *field, struct point cell) {
    return point_steps(cell, field->player.at) * GRID_CELLS + grid_index(cell);
}

/* After the farthest thing comes the player. */
static struct point next_target(const struct game *game, struct point from) {
    const struct field *field = &game->field;
    struct point next = field->player.at;
    for (int index = 0; index < GRID_CELLS; index++) {
        struct point cell = grid_cell(index);
        if (place_contains(&field->place, cell) && rank(field, cell) > rank(field, from) &&
            (point_equal(next, field->player.at) || rank(field, cell) < rank(field, next)) &&
            is_of_note(game, cell))
            next = cell;
    }
    return next;
}

static void act(struct ui *ui, enum action action) {
    struct point *cursor = ui_layer(ui)->state;
    struct point cell = *cursor;
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (sitting_direction(action, &direction, &run)) {
        for (int i = run ? RUN_CELLS : 1;
             i > 0 && place_contains(&ui->game->field.place, point_step(*cursor, direction)); i--)
            *cursor = point_step(*cursor, direction);
    } else if (action == ACTION_NEXT_TARGET) {
        *cursor = next_target(ui->game, cell);
    } else {
        ui_close(ui);
        if (action == ACTION_CONFIRM && is_outdoors(ui->game))
            travel_to_cell(ui, cell);
    }
}

static const struct screen look_screen = {.context = CONTEXT_CURSOR, .draw = draw, .act = act};

static void open_at(struct ui *ui, struct point cell) {
    struct point *cursor = memory_zeroed(1, sizeof *cursor);
    *cursor = cell;
    ui_open(ui, &look_screen, cursor);
}

void look_open(struct ui *ui) { open_at(ui, next_target(ui->game, ui->game->field.player.at)); }

void look_open_for_travel(struct ui *ui) { open_at(ui, ui->game->field.player.at); }
