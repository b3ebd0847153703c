/* nearby.c - what is around the player, in words. */
#include "ui/screens/nearby.h"

#include "game/adventure/adventure.h"
#include "game/adventure/things.h"
#include "text/sentence.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sights.h"

enum { SIGHTS_MAX = 40, LINE_BYTES = 320 };

struct nearby {
    int count;
    char lines[1 + SIGHTS_MAX + DIRECTION_COUNT][LINE_BYTES];
};

static void name_actor(const struct game *game, int index, char out[LINE_BYTES]) {
    const struct actor *actor = &game->field.actors[index];
    if (game_has_party(game) && !actor_is_beaten(actor))
        sentence_add(out, LINE_BYTES, "%s (%s)", trainer_title(actor->kind).text,
                     trainer_strength(game, index).text);
    else
        sentence_add(out, LINE_BYTES, actor_is_beaten(actor) ? _("%s, beaten") : "%s",
                     _(trainer_table[actor->kind].name));
}

static void name_thing(const struct game *game, struct point cell, char out[LINE_BYTES]) {
    const struct field *field = &game->field;
    struct tile tile = sights_tile(game, cell);
    const char *name = field->pace == FIELD_MAP ? NULL : legend_level_thing_name(tile.style);
    if (things_at(game, cell))
        sentence_add(
            out, LINE_BYTES, "%s",
            thing_text(game, adventure_map(&game->adventure)->map, things_at(game, cell)).text);
    else if (field_occupant(field, cell) != FIELD_NOBODY)
        name_actor(game, field_occupant(field, cell), out);
    else if (name && level_mark_index(tile.glyph) != LEVEL_NO_MARK)
        sentence_add(out, LINE_BYTES, "%s %c", name, tile.glyph);
    else
        sentence_add(out, LINE_BYTES, "%s",
                     name ? name : terrain_name(place_ground(&field->place, cell)));
}

static void add_line(struct nearby *nearby, struct point from, struct point cell,
                     const char *name) {
    sentence_add(nearby->lines[nearby->count++], LINE_BYTES, "%s: %s", offset_text(from, cell).text,
                 name);
}

/* Where the ground changes in that direction, which is what a walk that way will meet. */
static void add_horizon(struct nearby *nearby, const struct field *field, enum direction way) {
    struct point cell = field->player.at;
    enum terrain underfoot = place_ground(&field->place, cell);
    do
        cell = point_step(cell, way);
    while (place_contains(&field->place, cell) && place_ground(&field->place, cell) == underfoot);
    add_line(nearby, field->player.at, cell, terrain_name(place_ground(&field->place, cell)));
}

static struct list layout(const struct ui *ui, const struct nearby *nearby) {
    return (struct list){page_body(ui, 0), nearby->count, true};
}

static void draw(struct ui *ui) {
    const struct nearby *nearby = ui_state(ui);
    struct scroll *scroll = ui_scroll(ui);
    struct list list = layout(ui, nearby);
    page_draw(ui, _("Nearby: the ground in each direction, then things, nearest first"), 0,
              HINTS({ACTION_BACK, _("back")}));
    list_begin(&ui->canvas, list, scroll);
    for (int i = 0; i < list.count; i++)
        canvas_text(&ui->canvas, 0, i, list.area.columns,
                    list_line(&ui->canvas, list, scroll, i, STYLE_TEXT), nearby->lines[i]);
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    page_scroll_or_close(ui, layout(ui, ui_state(ui)), action);
}

static const struct screen nearby_screen = {
    .context = CONTEXT_MENU, .state_size = sizeof(struct nearby), .draw = draw, .act = act};

void nearby_open(struct ui *ui) {
    const struct field *field = &ui_game(ui)->field;
    struct point at = field->player.at;
    struct nearby *nearby = ui_open(ui, &nearby_screen);
    add_line(nearby, at, at, terrain_name(place_ground(&field->place, at)));
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        add_horizon(nearby, field, way);
    for (struct point cell = sights_next(ui_game(ui), at, true);
         !point_equal(cell, at) && nearby->count < COUNT_OF(nearby->lines);
         cell = sights_next(ui_game(ui), cell, true)) {
        char name[LINE_BYTES] = "";
        name_thing(ui_game(ui), cell, name);
        add_line(nearby, at, cell, name);
    }
}
