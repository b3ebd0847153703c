/* map.c - walking on a generated map. */
#include "game/classic/classic.h"
#include "game/walk.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { PROGRESS_BYTES = 128, TERRAIN_COLUMN = sizeof "(79,20) " - 1 };

/* All but the position. Progress changes only by way of another screen, which leaves this stale. */
static void draw_status_words(struct ui *ui, enum terrain ground) {
    char progress[PROGRESS_BYTES];
    snprintf(progress, sizeof progress, _("Trainers beaten: %d of %d"),
             classic_beaten_count(ui->game), ui->game->field.actor_count);
    int progress_x = SCREEN_COLUMNS - display_columns(progress);

    canvas_clear_row(&ui->canvas, STATUS_ROW);
    canvas_text(&ui->canvas, TERRAIN_COLUMN, STATUS_ROW, progress_x - 1 - TERRAIN_COLUMN,
                STYLE_STATUS, terrain_name(ground));
    canvas_text(&ui->canvas, progress_x, STATUS_ROW, SCREEN_COLUMNS, STYLE_STATUS, progress);
    status_draw_seed(ui, HINTS({ACTION_HELP, _("help")}, {ACTION_TRAINER_LIST, _("trainers")},
                               {ACTION_QUIT, _("quit")}));
}

/* Translating and laying out the words is a large part of the work for a step. */
static void draw_status(struct ui *ui) {
    struct point at = ui->game->field.player.at;
    enum terrain ground = place_ground(&ui->game->field.place, at);
    if (ui->stale || ground != ui->terrain_in_status)
        draw_status_words(ui, ground);
    ui->terrain_in_status = (uint8_t)ground;
    canvas_format(&ui->canvas, 0, STATUS_ROW, TERRAIN_COLUMN, STYLE_STATUS, "(%2d,%2d) ", at.x,
                  at.y);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui->game->field;
    ui_draw_message(ui);
    char key[KEY_LABEL_BYTES];
    if (!ui->message[0] && walk_is_on_building(field) && page_key(ui, ACTION_ENTER_BUILDING, key))
        canvas_format(&ui->canvas, 0, MESSAGE_ROW, COLS, STYLE_MESSAGE, _("Press %s to go in."),
                      key);
    field_view_draw_map(&ui->canvas, field);
    draw_status(ui);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_REST)
        session_command(ui, (struct command){.kind = COMMAND_REST});
    else if (action == ACTION_ENTER_BUILDING)
        session_command(ui, (struct command){.kind = COMMAND_ENTER});
    else if (action == ACTION_TRAINER_LIST)
        ui_open(ui, &trainer_list_screen, NULL);
    else
        session_walk(ui, action);
}

const struct screen map_screen = {
    .context = CONTEXT_MAP, .overdraws = true, .draw = draw, .act = act};
