/* trainer_list.c - where each trainer on the map is. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/trainer_list.h"

#include "text/translate.h"
#include "text/world_text.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"

#include <stdio.h>

enum { KIND_COLUMN = 40, NOTE_COLUMN = 60, NOTE_COLUMNS = 20, OFFSET_BYTES = 128 };

struct sighting {
    const struct actor *trainer;
    int east, south;
};

/* By steps, then by the sum of the offsets. */
static int nearest_first(const void *left, const void *right) {
    const struct sighting *a = left;
    const struct sighting *b = right;
    int steps = int_max(abs(a->east), abs(a->south)) - int_max(abs(b->east), abs(b->south));
    int sum = abs(a->east) + abs(a->south) - abs(b->east) - abs(b->south);
    return steps ? steps : sum ? sum : (int)(a->trainer - b->trainer);
}

static void describe(struct sighting sighting, char glyph, char out[OFFSET_BYTES]) {
    int rows = abs(sighting.south);
    int columns = abs(sighting.east);
    snprintf(
        out, OFFSET_BYTES,
        /* TRANSLATORS: Start with %c, the trainer's letter on the map. */
        sighting.south <= 0
            ? (sighting.east >= 0 ? _("%c, %d north and %d east") : _("%c, %d north and %d west"))
            : (sighting.east >= 0 ? _("%c, %d south and %d east") : _("%c, %d south and %d west")),
        glyph, rows, columns);
}

static struct tile tile_of(struct sighting sighting) {
    return field_view_trainer_tile(sighting.trainer->kind, actor_is_beaten(sighting.trainer));
}

static void draw_offset(struct canvas *canvas, struct area row, struct sighting sighting) {
    struct tile tile = tile_of(sighting);
    char offset[OFFSET_BYTES];
    describe(sighting, tile.glyph, offset);
    canvas_line(canvas, row, actor_is_beaten(sighting.trainer) ? STYLE_BEATEN : STYLE_TEXT, offset);
    canvas_tile(canvas, area_corner(row), tile);
}

static void draw_line(struct ui *ui, int row, struct sighting sighting) {
    struct canvas *canvas = &ui->canvas;
    enum trainer_kind kind = sighting.trainer->kind;
    bool beaten = actor_is_beaten(sighting.trainer);
    enum style style = beaten ? STYLE_BEATEN : STYLE_TEXT;
    draw_offset(canvas, (struct area){0, row, KIND_COLUMN - 1, 1}, sighting);
    canvas_text(canvas, KIND_COLUMN, row, NOTE_COLUMN - KIND_COLUMN - 1, tile_of(sighting).style,
                game_has_party(ui_game(ui)) ? trainer_title(kind).text
                                            : _(trainer_table[kind].name));
    if (game_has_party(ui_game(ui)))
        canvas_text(
            canvas, NOTE_COLUMN, row, NOTE_COLUMNS, style,
            trainer_strength(ui_game(ui), (int)(sighting.trainer - ui_game(ui)->field.actors))
                .text);
    else if (beaten)
        canvas_text(canvas, NOTE_COLUMN, row, NOTE_COLUMNS, style, _("beaten"));
}

/* Leaves out an adventure's things. Returns how many there are. */
static int collect(const struct field *field, struct sighting sightings[FIELD_MAX_ACTORS]) {
    int count = 0;
    for (int i = 0; i < field->actor_count; i++) {
        const struct actor *trainer = &field->actors[i];
        if (!actor_is_thing(trainer))
            sightings[count++] = (struct sighting){trainer, trainer->at.x - field->player.at.x,
                                                   trainer->at.y - field->player.at.y};
    }
    qsort(sightings, (size_t)count, sizeof *sightings, nearest_first);
    return count;
}

static struct list layout(const struct ui *ui, struct sighting sightings[FIELD_MAX_ACTORS]) {
    return (struct list){page_body(ui, 0), collect(&ui_game(ui)->field, sightings), false};
}

static void draw(struct ui *ui) {
    struct sighting sightings[FIELD_MAX_ACTORS];
    struct list list = layout(ui, sightings);
    page_draw(ui, _("Trainers on this map, nearest first"), 0,
              list.count > list.area.rows
                  ? HINTS({ACTION_BACK, _("back")}, {ACTION_SCROLL_UP, _("scroll up")},
                          {ACTION_SCROLL_DOWN, _("scroll down")})
                  : HINTS({ACTION_BACK, _("back")}));
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++)
        draw_line(ui, i, sightings[i]);
    if (list.count == 0)
        canvas_text(&ui->canvas, 0, 0, list.area.columns, STYLE_HINT,
                    _("There is nobody else here."));
    canvas_end_pad(&ui->canvas);
}

void trainer_list_draw_pane(struct ui *ui, struct area pane) {
    struct sighting sightings[FIELD_MAX_ACTORS];
    int count = collect(&ui_game(ui)->field, sightings);
    struct area area = pane_draw(&ui->canvas, pane, _("Trainers"));
    pane_draw_more(&ui->canvas, pane, count - area.rows);
    for (int i = 0; i < int_min(count, area.rows); i++)
        draw_offset(&ui->canvas, area_row(area, i), sightings[i]);
    if (count == 0)
        canvas_wrapped(&ui->canvas, area, STYLE_HINT, _("There is nobody else here."));
}

static void act(struct ui *ui, enum action action) {
    struct sighting sightings[FIELD_MAX_ACTORS];
    if (action == ACTION_BACK)
        ui_close(ui);
    else
        list_act(layout(ui, sightings), ui_scroll(ui), action);
}

const struct screen trainer_list_screen = {
    .context = CONTEXT_LIST, .room = ROOM_TALL, .draw = draw, .act = act};
