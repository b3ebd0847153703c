/* building.c - inside a classic Pokémart or Pokémon Center. */
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/session.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { PICTURE_ROW = 4, GREETING_ROW = 16, LEAVE_ROW = 19, LINE_BYTES = 256 };

// clang-format off
static const char *const mart_picture[] = {
    " ______________________________________ ",
    "/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\",
    "| o o o o o |      ___     | [] [] []  |",
    "|-----------|     /___\\    |-----------|",
    "| ! ! ! ! ! |     (o o)    | () () ()  |",
    "|-----------|    __\\-/__   |-----------|",
    "|___________|___/_|___|_\\__|___________|",
    "|                              [$]     |",
    "|______________________________________|",
    NULL};

static const char *const center_picture[] = {
    " ______________________________________ ",
    "|     _             ___                |",
    "|   _| |_          |_+_|     .-------. |",
    "|  |_   _|        ((^ ^))    | o o o | |",
    "|    |_|          __\\-/__    | o o o | |",
    "|________________/_|___|_\\___|_______|_|",
    "|                                      |",
    "|   +      +      +      +      +      |",
    "|______________________________________|",
    NULL};
// clang-format on

void building_draw_picture(struct canvas *canvas, struct area area, enum terrain building) {
    bool mart = building == TERRAIN_MART;
    canvas_picture(canvas, area, mart ? STYLE_KEY : STYLE_DANGER,
                   mart ? mart_picture : center_picture);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui->game->field;
    enum terrain building = place_ground(&field->place, field->player.at);
    bool mart = building == TERRAIN_MART;
    struct canvas *canvas = &ui->canvas;

    canvas_frame(canvas, (struct area){0, 0, SCREEN_COLUMNS, SCREEN_ROWS}, terrain_name(building));
    struct area row = {1, PICTURE_ROW, SCREEN_COLUMNS - 2, 1};
    building_draw_picture(canvas, row, building);
    row.y = GREETING_ROW;
    canvas_centred(canvas, row, STYLE_TEXT,
                   mart ? _("\"Welcome! Have a look round, and stay as long as you like.\"")
                        : _("\"Welcome! Put your feet up. No trainer can reach you in here.\""));
    canvas->cursor = (struct point){row.x, row.y};

    char key[KEY_LABEL_BYTES];
    char line[LINE_BYTES];
    if (page_key(ui, ACTION_LEAVE_BUILDING, key)) {
        snprintf(line, sizeof line, _("Press %s to leave."), key);
        row.y = LEAVE_ROW;
        canvas_centred(canvas, row, STYLE_KEY, line);
    }
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_LEAVE_BUILDING)
        session_command(ui, (struct command){.kind = COMMAND_LEAVE});
}

const struct screen building_screen = {.context = CONTEXT_BUILDING, .draw = draw, .act = act};
