/* look.c - a cursor on the map, which tells what is on a cell and can be travelled to. */
#include "base/memory.h"
#include "game/adventure/adventure.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/adventure/travel.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sights.h"

enum { GAP = 2, RUN_CELLS = 8 };

static bool is_outdoors(const struct game *game) { return game->phase == PHASE_WALK; }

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
    if (adventure_view_wild(ui->game, index))
        return describe_wild(ui, adventure_view_wild(ui->game, index));
    int x = put_word(&ui->canvas, 0, STYLE_TITLE, trainer_title(actor->kind).text);
    return actor_is_beaten(actor)
               ? put_word(&ui->canvas, x, STYLE_HINT, _("beaten"))
               : put_word(&ui->canvas, x, STYLE_TEXT, trainer_strength(ui->game, index).text);
}

static void describe(struct ui *ui, struct point cell) {
    const struct game *game = ui->game;
    const struct field *field = &game->field;
    enum terrain ground = place_ground(&field->place, cell);
    const char *thing =
        is_outdoors(game) ? NULL : legend_level_thing_name(sights_tile(game, cell).style);
    int x = 0;
    canvas_clear_row(&ui->canvas, MESSAGE_ROW);
    if (point_equal(cell, field->player.at))
        x = put_word(&ui->canvas, x, STYLE_TITLE, _("You"));
    else if (is_outdoors(game) && field_occupant(field, cell) != FIELD_NOBODY)
        x = describe_actor(ui, field_occupant(field, cell));
    put_word(&ui->canvas, x, STYLE_MESSAGE,
             thing                   ? thing
             : ground == TERRAIN_GYM ? site_name(adventure_map(&game->adventure)->site).text
                                     : terrain_name(ground));
}

/* A colour alone is lost on a building or a wall, which are reversed too. Nobody is covered. */
static void draw_bracket(struct ui *ui, struct point cell, char glyph) {
    const struct field *field = &ui->game->field;
    struct point origin = field_view_origin(&field->place);
    int x = origin.x + cell.x;
    if (x < 0 || x >= GRID_WIDTH || point_equal(cell, field->player.at))
        return;
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent && point_equal(cell, field->actors[i].at))
            return;
    canvas_fill(&ui->canvas, (struct area){x, MAP_ROW + origin.y + cell.y, 1, 1}, STYLE_KEY, glyph);
}

static void draw(struct ui *ui) {
    const struct game *game = ui->game;
    struct point cell = *(struct point *)ui_layer(ui)->state;
    struct point origin = field_view_origin(&game->field.place);
    if (is_outdoors(game))
        world_draw_field(ui);
    else
        level_draw_field(ui);
    describe(ui, cell);
    struct point spot = {origin.x + cell.x, MAP_ROW + origin.y + cell.y};
    canvas_fill(&ui->canvas, (struct area){spot.x, spot.y, 1, 1}, STYLE_CURSOR,
                sights_tile(game, cell).glyph);
    draw_bracket(ui, point_step(cell, DIRECTION_LEFT), '[');
    draw_bracket(ui, point_step(cell, DIRECTION_RIGHT), ']');
    ui->canvas.cursor = spot;
    page_hints(ui, 0, STATUS_ROW + 1,
               HINTS({ACTION_BACK, _("back")}, {ACTION_NEXT_TARGET, _("next")},
                     {is_outdoors(game) ? ACTION_CONFIRM : ACTION_NONE, _("travel there")}));
}

static void act(struct ui *ui, enum action action) {
    struct point *cursor = ui_layer(ui)->state;
    struct point cell = *cursor;
    enum direction direction = DIRECTION_UP;
    bool run = false;
    if (session_direction(action, &direction, &run)) {
        for (int i = run ? RUN_CELLS : 1;
             i > 0 && place_contains(&ui->game->field.place, point_step(*cursor, direction)); i--)
            *cursor = point_step(*cursor, direction);
    } else if (action == ACTION_NEXT_TARGET) {
        *cursor = sights_next(ui->game, cell, false);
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

void look_open(struct ui *ui) {
    open_at(ui, sights_next(ui->game, ui->game->field.player.at, false));
}

void look_open_for_travel(struct ui *ui) { open_at(ui, ui->game->field.player.at); }
