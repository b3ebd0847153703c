/* face_off.c - the classic battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/face_off.h"

#include "text/translate.h"
#include "ui/send.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { PORTRAIT_ROWS = 7, PORTRAIT_COLUMNS = 30, PORTRAIT_ROW = 4, LINE_BYTES = 256 };

struct character {
    const char *greeting;
    const char *portrait[PORTRAIT_ROWS + 1];
};

// clang-format off
static const char *const player_portrait[] = {
    "   ____     ",
    "  /___|__   ",
    "  ( o o)    ",
    "   \\_-/   o ",
    "  /|  |\\_/  ",
    "   |__|     ",
    "   /  \\     ",
    NULL};

static const struct character characters[TRAINER_KINDS] = {
    [TRAINER_HIKER] = {N_("\"I crossed a whole mountain to find you!\""), {
        "     _/\\_    ",
        " |  /____\\__ ",
        " |  (o o )  |",
        " |   \\WW/|  |",
        " +--/|  ||__|",
        " |   |__|    ",
        " |  _/  \\_   "}},
    [TRAINER_RIVAL] = {N_("\"There you are. Try to keep up this time.\""), {
        "    \\\\|//   ",
        "    /////\\  ",
        "    (> < )  ",
        " o   \\~_/   ",
        "  \\_/|\\/|\\  ",
        "     |__|/  ",
        "     /  \\   "}},
    [TRAINER_PACER] = {N_("\"Nine hundred laps, and you break my stride?\""), {
        "     ,,,,     ",
        "    =====~~   ",
        "    (o o )  --",
        "     \\o_/     ",
        "  \\_/|  |\\ ---",
        "     |__| \\   ",
        "    _/  \\__ --"}},
    [TRAINER_WANDERER] = {N_("\"I know every inch of this patch. Do you?\""), {
        "     .--.    ",
        "  __/____\\__ ",
        "    (^ ^ )   ",
        "     \\_-/    ",
        "    /    \\   ",
        "   /______\\  ",
        "     |  |    "}},
    [TRAINER_SENTRY] = {N_("\"Halt! I have waited all day to say that.\""), {
        " ^   ____   ",
        " |  |_[]_|  ",
        " |  (- - )  ",
        " |   \\__/   ",
        " +--[|::|]  ",
        " |   |__|   ",
        " |   |  |   "}},
    [TRAINER_EXPLORER] = {N_("\"You are not on my map. I must investigate!\""), {
        "      .--.   ",
        "    _(____)_ ",
        " [==(O o )   ",
        "   \\ \\_-/    ",
        "    \\|//|\\   ",
        "     |__|[]  ",
        "     /  \\    "}},
    [TRAINER_SWIMMER] = {N_("\"Come on in. The water is the easy part!\""), {
        "              ",
        "      .--.    ",
        " o   (O-O )   ",
        "  \\   \\_o/    ",
        "   \\_/    \\_  ",
        "~~~~~~~~~~~~~~",
        "  ~~~  ~~~~ ~ "}},
};
// clang-format on

static void draw_side(struct ui *ui, int x, enum style style, const char *const *portrait,
                      const char *name) {
    struct canvas *canvas = &ui->canvas;
    struct area area =
        area_part(ui->layout.sheet, x, PORTRAIT_ROW, PORTRAIT_COLUMNS, PORTRAIT_ROWS);
    canvas_picture(canvas, area, style, portrait);
    area.y += PORTRAIT_ROWS + 1;
    canvas_centred(canvas, area, style, name);
}

static void draw(struct ui *ui) {
    const struct field *field = &ui_game(ui)->field;
    enum trainer_kind kind = field->actors[field->contacts[0]].kind;
    const char *name = _(trainer_table[kind].name);
    struct canvas *canvas = &ui->canvas;

    struct area sheet = ui->layout.sheet;
    canvas_frame(canvas, sheet, _("Battle"));
    draw_side(ui, 6, STYLE_TEXT, player_portrait, _("You"));
    draw_side(ui, sheet.columns - 6 - PORTRAIT_COLUMNS, field_view_trainer_tile(kind, false).style,
              characters[kind].portrait, name);

    char line[LINE_BYTES];
    struct area row = area_part(sheet, 1, PORTRAIT_ROW + PORTRAIT_ROWS / 2, sheet.columns - 2, 1);
    canvas_centred(canvas, row, STYLE_DANGER, "><");
    row.y = sheet.y + PORTRAIT_ROW + PORTRAIT_ROWS + 4;
    /* TRANSLATORS: %s is a kind of trainer, such as "Hiker". */
    snprintf(line, sizeof line, _("The %s wants to battle!"), name);
    canvas_centred(canvas, row, STYLE_TITLE, line);
    canvas->cursor = (struct point){row.x, row.y};
    row.y += 2;
    canvas_centred(canvas, row, STYLE_TEXT, _(characters[kind].greeting));

    char key[KEY_LABEL_BYTES];
    page_key(ui, ACTION_BACK, key);
    snprintf(line, sizeof line, _("Press %s to win the battle."), key);
    row.y += 3;
    if (ui_player_drives(ui))
        canvas_centred(canvas, row, STYLE_KEY, line);
    hotspots_add_key(&canvas->hotspots, row, ACTION_BACK);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_BACK)
        send_command(ui, (struct command){.kind = COMMAND_GO_ON});
}

const struct screen face_off_screen = {.context = CONTEXT_FACE_OFF, .draw = draw, .act = act};
