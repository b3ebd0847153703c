/* map.c - walking on a generated map. */
#include "game/classic/classic.h"
#include "game/walk.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/sitting.h"
#include "ui/widgets/page.h"
#include "ui/widgets/scene.h"

#include <stdio.h>

enum { PROGRESS_BYTES = 128 };

static void draw_status(struct ui *ui) {
    const struct field *field = &ui->game->field;
    struct point at = field->player.at;
    char progress[PROGRESS_BYTES];
    snprintf(progress, sizeof progress, _("Trainers beaten: %d of %d"),
             classic_beaten_count(ui->game), field->actor_count);
    int progress_x = SCREEN_COLUMNS - display_columns(progress);

    canvas_clear_row(&ui->canvas, STATUS_ROW);
    canvas_format(&ui->canvas, 0, STATUS_ROW, progress_x - 1, STYLE_STATUS, "(%2d,%2d) %s", at.x,
                  at.y, terrain_name(place_ground(&field->place, at)));
    canvas_text(&ui->canvas, progress_x, STATUS_ROW, SCREEN_COLUMNS, STYLE_STATUS, progress);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui->game->field;
    ui_draw_message(ui);
    char key[KEY_LABEL_BYTES];
    if (!ui->message[0] && walk_is_on_building(field) && page_key(ui, ACTION_ENTER_BUILDING, key))
        canvas_format(&ui->canvas, 0, MESSAGE_ROW, COLS, STYLE_MESSAGE, _("Press %s to go in."),
                      key);
    scene_draw_map(&ui->canvas, field);
    draw_status(ui);
    status_draw_seed(ui, HINTS({ACTION_HELP, _("help")}, {ACTION_TRAINER_LIST, _("trainers")},
                               {ACTION_QUIT, _("quit")}));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_REST)
        sitting_command(ui, (struct command){.kind = COMMAND_REST});
    else if (action == ACTION_ENTER_BUILDING)
        sitting_command(ui, (struct command){.kind = COMMAND_ENTER});
    else if (action == ACTION_TRAINER_LIST)
        ui_open(ui, &trainer_list_screen, NULL);
    else
        sitting_walk(ui, action);
}

const struct screen map_screen = {
    .context = CONTEXT_MAP, .overdraws = true, .draw = draw, .act = act};
