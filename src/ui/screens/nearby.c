/* nearby.c - what is around the player, in words. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/nearby.h"

#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/adventure/look.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sights.h"

enum { SIGHTS_MAX = 40, LINE_BYTES = 320 };

struct nearby {
    int count;
    char lines[1 + SIGHTS_MAX + DIRECTION_COUNT][LINE_BYTES];
    struct point cells[1 + SIGHTS_MAX + DIRECTION_COUNT];
};

static void add_line(struct nearby *nearby, struct point from, struct point cell,
                     const char *name) {
    nearby->cells[nearby->count] = cell;
    sentence_add(nearby->lines[nearby->count++], LINE_BYTES, _("%s: %s"),
                 offset_text(from, cell).text, name);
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

static bool can_travel(const struct ui *ui) {
    return game_has_party(ui_game(ui)) && ui->session.play;
}

static void draw(struct ui *ui) {
    const struct nearby *nearby = ui_state(ui);
    struct scroll *scroll = ui_scroll(ui);
    struct list list = layout(ui, nearby);
    page_draw(ui, _("Nearby: the ground in each direction, then things, nearest first"), 0,
              HINTS({ACTION_BACK, _("back")},
                    {can_travel(ui) ? ACTION_CONFIRM : ACTION_NONE, _("travel there")}));
    list_begin(&ui->canvas, list, scroll);
    for (int i = 0; i < list.count; i++)
        canvas_text(&ui->canvas, 0, i, list.area.columns,
                    list_line(&ui->canvas, list, scroll, i, STYLE_TEXT), nearby->lines[i]);
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    const struct nearby *nearby = ui_state(ui);
    if (action != ACTION_CONFIRM || !can_travel(ui)) {
        page_scroll_or_close(ui, layout(ui, nearby), action);
        return;
    }
    struct point cell = nearby->cells[ui_scroll(ui)->selected];
    ui_close(ui);
    look_travel_to(ui, cell);
}

static const struct screen nearby_screen = {.context = CONTEXT_MENU,
                                            .room = ROOM_TALL,
                                            .state_size = sizeof(struct nearby),
                                            .draw = draw,
                                            .act = act};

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
        char name[SIGHT_NAME_BYTES] = "";
        sights_name(ui_game(ui), cell, name);
        add_line(nearby, at, cell, name);
    }
}
