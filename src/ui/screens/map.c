/* map.c - walking on a generated map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/map.h"

#include "game/classic/classic.h"
#include "game/walk.h"
#include "text/translate.h"
#include "ui/screens/trainer_list.h"
#include "ui/send.h"
#include "ui/steps.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/page.h"
#include "ui/widgets/status_row.h"

#include <stdio.h>

enum { PROGRESS_BYTES = 128, TERRAIN_COLUMN = sizeof "(79,20) " - 1 };

struct shown {
    enum terrain ground; /* that the status row names */
};

/* All but the position. Progress changes only by way of another screen, which leaves this stale. */
static void draw_status_words(struct ui *ui, enum terrain ground) {
    char progress[PROGRESS_BYTES];
    snprintf(progress, sizeof progress, _("Trainers beaten: %d of %d"),
             classic_beaten_count(ui_game(ui)), ui_game(ui)->field.actor_count);
    struct area row = ui->layout.field.status;
    canvas_clear_rows(&ui->canvas, row);
    row.columns -= 1 + canvas_right(&ui->canvas, row, STYLE_STATUS, progress);
    canvas_line(&ui->canvas, area_from(row, TERRAIN_COLUMN, 0), STYLE_STATUS, terrain_name(ground));
    status_row_draw(ui, HINTS({ACTION_HELP, _("help")}, {ACTION_TRAINER_LIST, _("trainers")},
                              {ACTION_QUIT, _("quit")}));
}

/* Translating and laying out the words is a large part of the work for a step. */
static void draw_status(struct ui *ui) {
    struct point at = ui_game(ui)->field.player.at;
    enum terrain ground = place_ground(&ui_game(ui)->field.place, at);
    struct shown *shown = ui_state(ui);
    if (ui->canvas.stale || ground != shown->ground)
        draw_status_words(ui, ground);
    shown->ground = ground;
    canvas_line_format(&ui->canvas, ui->layout.field.status, STYLE_STATUS, "(%2d,%2d) ", at.x,
                       at.y);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui_game(ui)->field;
    message_line_draw(&ui->message, &ui->canvas, ui->layout.field.message);
    char key[KEY_LABEL_BYTES];
    if (message_line_is_empty(&ui->message) && walk_is_on_building(field) &&
        page_key(ui, ACTION_ENTER_BUILDING, key))
        canvas_line_format(&ui->canvas, ui->layout.field.message, STYLE_MESSAGE,
                           _("Press %s to go in."), key);
    field_view_draw_map(&ui->canvas, ui->layout.field.map, field);
    draw_status(ui);
    if (!area_is_empty(ui->layout.panes.right))
        trainer_list_draw_pane(ui, ui->layout.panes.right);
}

void map_act(struct ui *ui, enum action action) {
    if (action == ACTION_REST)
        send_command(ui, (struct command){.kind = COMMAND_REST});
    else if (action == ACTION_ENTER_BUILDING)
        send_command(ui, (struct command){.kind = COMMAND_ENTER});
    else if (action == ACTION_TRAINER_LIST)
        ui_open(ui, &trainer_list_screen);
    else
        steps_walk(ui, action);
}

const struct screen map_screen = {.context = CONTEXT_MAP,
                                  .state_size = sizeof(struct shown),
                                  .overdraws = true,
                                  .draw = draw,
                                  .act = map_act};
