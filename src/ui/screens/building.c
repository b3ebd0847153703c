/* building.c - inside a classic Pokémart or Pokémon Center. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/building.h"

#include "text/translate.h"
#include "ui/send.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { PICTURE_ROW = 4, PICTURE_ROWS = 9, GREETING_ROW = 16, LEAVE_ROW = 19, LINE_BYTES = 256 };

static void draw(struct ui *ui) {
    const struct field *field = &ui_game(ui)->field;
    enum terrain building = place_ground(&field->place, field->player.at);
    bool mart = building == TERRAIN_MART;
    struct canvas *canvas = &ui->canvas;

    struct area sheet = ui->layout.sheet;
    canvas_frame(canvas, sheet, terrain_name(building));
    struct area row = area_part(sheet, 1, PICTURE_ROW, sheet.columns - 2, PICTURE_ROWS);
    drawing_show_in_letters(canvas, row, drawing_of_counter(building));
    row.rows = 1;
    row.y = sheet.y + GREETING_ROW;
    canvas_centred(canvas, row, STYLE_TEXT,
                   mart ? _("\"Welcome! Have a look round, and stay as long as you like.\"")
                        : _("\"Welcome! Put your feet up. No trainer can reach you in here.\""));
    canvas->cursor = (struct point){row.x, row.y};

    char key[KEY_LABEL_BYTES];
    char line[LINE_BYTES];
    if (page_key(ui, ACTION_LEAVE_BUILDING, key)) {
        snprintf(line, sizeof line, _("Press %s to leave."), key);
        row.y = sheet.y + LEAVE_ROW;
        canvas_centred(canvas, row, STYLE_KEY, line);
        hotspots_add_key(&canvas->hotspots, row, ACTION_LEAVE_BUILDING);
    }
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_LEAVE_BUILDING)
        send_command(ui, (struct command){.kind = COMMAND_LEAVE});
}

const struct screen building_screen = {.context = CONTEXT_BUILDING, .draw = draw, .act = act};
