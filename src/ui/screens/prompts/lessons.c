/* lessons.c - the moves that members could learn in place of one that they know. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/lessons.h"

#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/translate.h"
#include "ui/send.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/page.h"

enum { OFFERS_ROW = 3, OFFERS_ROWS = 6, NOTE_ROWS = 2, KNOWN_ROW = 13 };
enum { MOVE_X = 30, MOVE_COLUMNS = CARD_MOVE_COLUMNS - 2 };

static struct list offers(const struct ui *ui) {
    const struct pending *pending = &ui_game(ui)->adventure.pending;
    struct area sheet = ui->layout.sheet;
    int rows = int_min(pending->lesson_count, OFFERS_ROWS);
    return (struct list){area_part(sheet, 0, OFFERS_ROW, sheet.columns, rows),
                         pending->lesson_count, true};
}

/* The highlight starts on a last line that keeps them all, so that Enter, still being pressed from
 * the battle, costs no move. */
enum { LINE_KEEP = MOVE_SLOTS, SLOT_LINES };

static struct list slots(const struct ui *ui) {
    return (struct list){area_part(ui->layout.sheet, MOVE_X - MENU_INDENT, KNOWN_ROW + 1,
                                   MOVE_COLUMNS + MENU_INDENT, SLOT_LINES),
                         SLOT_LINES, true};
}

/* The first layer's highlight, which a lesson that has been learnt may leave past the end. */
static int lesson_on_show(const struct ui *ui) {
    return int_clamp(ui->stack.layers[0].scroll.selected, 0,
                     ui_game(ui)->adventure.pending.lesson_count - 1);
}

static const struct creature *pupil_of(const struct ui *ui, int lesson) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    return &adventure->player.party[adventure->pending.lessons[lesson].member];
}

static void draw_note(struct ui *ui, int x, int y, int move) {
    struct area sheet = ui->layout.sheet;
    char note[DESCRIPTION_BYTES];
    describe_move(move, note, sizeof note);
    canvas_wrapped(&ui->canvas, area_part(sheet, x, y, sheet.columns - x, NOTE_ROWS), STYLE_HINT,
                   note);
}

static void draw_offer(struct ui *ui, struct point at, enum style style, int lesson) {
    canvas_text(&ui->canvas, at.x + MENU_INDENT, at.y, MOVE_X - MENU_INDENT - 1, style,
                creature_name(pupil_of(ui, lesson)));
    card_move_line(&ui->canvas, at.x + MOVE_X, at.y, MOVE_COLUMNS, style,
                   ui_game(ui)->adventure.pending.lessons[lesson].move, -1);
}

/* What both steps show of the lesson: its description, and whose it is. */
static void draw_lesson(struct ui *ui, int offer_rows, const char *prompt) {
    struct canvas *canvas = &ui->canvas;
    int lesson = lesson_on_show(ui);
    struct area sheet = ui->layout.sheet;
    card_move_heading(canvas, sheet.x + MOVE_X, sheet.y + OFFERS_ROW - 1, MOVE_COLUMNS);
    draw_note(ui, MENU_INDENT, OFFERS_ROW + offer_rows + 1,
              ui_game(ui)->adventure.pending.lessons[lesson].move);
    page_rule(ui, sheet.y + KNOWN_ROW - 1);
    art_draw(canvas, area_part(sheet, 0, KNOWN_ROW, MOVE_X - MENU_INDENT, ART_ROWS),
             pupil_of(ui, lesson)->species, true);
    canvas_line(canvas, area_from(sheet, MOVE_X, KNOWN_ROW), STYLE_TITLE, prompt);
}

static void draw_forgetting(struct ui *ui) {
    struct scroll *scroll = ui_scroll(ui);
    const struct creature *pupil = pupil_of(ui, lesson_on_show(ui));
    menu_page(ui, _("New moves"), HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    draw_lesson(ui, 1, _("Which move should it forget?"));
    draw_offer(ui, area_corner(offers(ui).area), STYLE_TEXT, lesson_on_show(ui));
    if (scroll->selected != LINE_KEEP)
        draw_note(ui, MOVE_X, KNOWN_ROW + 1 + SLOT_LINES, pupil->moves[scroll->selected]);
    list_begin(&ui->canvas, slots(ui), scroll);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        card_move_line(&ui->canvas, MENU_INDENT, slot, MOVE_COLUMNS, menu_line(ui, slots(ui), slot),
                       pupil->moves[slot], -1);
    canvas_text(&ui->canvas, MENU_INDENT, LINE_KEEP, MOVE_COLUMNS,
                menu_line(ui, slots(ui), LINE_KEEP), _("None of them"));
    canvas_end_pad(&ui->canvas);
}

static void act_forgetting(struct ui *ui, enum action action) {
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (menu_act(ui, slots(ui), action) && menu_is_confirmed(ui, action)) {
        int lesson = lesson_on_show(ui), line = ui_scroll(ui)->selected;
        ui_close(ui);
        send_command(ui, line == LINE_KEEP ? (struct command){COMMAND_DECLINE, {lesson}}
                                           : (struct command){COMMAND_LEARN, {lesson, line}});
    }
}

static const struct screen forgetting_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_SHEET, .draw = draw_forgetting, .act = act_forgetting};

static void draw(struct ui *ui) {
    struct list list = offers(ui);
    menu_page(ui, _("New moves"),
              HINTS({ACTION_CONFIRM, _("learn")}, {ACTION_BACK, _("skip the rest")}));
    draw_lesson(ui, list.area.rows, _("Its moves now"));
    struct area known = area_from(slots(ui).area, MENU_INDENT, 0);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        card_move_line(&ui->canvas, known.x, known.y + slot, MOVE_COLUMNS, STYLE_TEXT,
                       pupil_of(ui, lesson_on_show(ui))->moves[slot], -1);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++)
        draw_offer(ui, (struct point){0, i}, menu_line(ui, list, i), i);
    canvas_end_pad(&ui->canvas);
}

static void ask_what_to_forget(struct ui *ui) {
    ui_open(ui, &forgetting_screen);
    ui_scroll(ui)->selected = LINE_KEEP;
}

static void act(struct ui *ui, enum action action) {
    if (menu_act(ui, offers(ui), action))
        ask_what_to_forget(ui);
    else if (action == ACTION_BACK)
        send_command(ui, (struct command){.kind = COMMAND_GO_ON});
}

const struct screen lessons_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_SHEET, .draw = draw, .act = act};
