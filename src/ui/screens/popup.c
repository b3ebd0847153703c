/* popup.c - a few lines to choose from, each with a key, in a box over the screen below. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/popup.h"

#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/page.h"

enum { MARGIN = 2, FEWEST_COLUMNS = 26 };

void popup_add(struct popup *popup, int id, const char *label) {
    if (popup->count == POPUP_LINES_MAX)
        return;
    popup->lines[popup->count].id = id;
    sentence_add(popup->lines[popup->count++].label, PHRASE_BYTES, "%s", label);
}

void popup_draw_key(struct ui *ui, int x, int y, enum style style, int line) {
    char key[KEY_LABEL_BYTES];
    if (line < POPUP_LINES_MAX && page_key(ui, (enum action)(ACTION_CHOICE_1 + line), key))
        canvas_text(&ui->canvas, x, y, POPUP_KEY_COLUMNS - 1, card_part_style(style, STYLE_KEY),
                    key);
}

void popup_draw_lines(struct ui *ui, struct area area, const struct popup *popup) {
    for (int i = 0; i < popup->count; i++) {
        int y = area.y + i, x = area.x + 1;
        hotspots_add_line(&ui->canvas.hotspots, area_row(area, i), HOTSPOT_CHOOSES, i);
        enum style style = i == ui_scroll(ui)->selected ? STYLE_SELECTION : STYLE_TEXT;
        canvas_fill(&ui->canvas, (struct area){area.x, y, area.columns, 1}, style, ' ');
        popup_draw_key(ui, x, y, style, i);
        canvas_text(&ui->canvas, x + POPUP_KEY_COLUMNS, y, area.columns - POPUP_KEY_COLUMNS - 1,
                    style, popup->lines[i].label);
        if (style == STYLE_SELECTION)
            ui->canvas.cursor = (struct point){x, y};
    }
}

static struct list layout(const struct ui *ui, const struct popup *popup) {
    struct area sheet = ui->layout.sheet;
    int columns = int_max(display_columns(popup->title), FEWEST_COLUMNS);
    for (int i = 0; i < popup->count; i++)
        columns = int_max(columns, display_columns(popup->lines[i].label) + POPUP_KEY_COLUMNS);
    columns = int_min(columns + MARGIN, sheet.columns - 2 * MARGIN);
    struct area area = area_centred(sheet, columns, popup->count);
    area.y--;
    return (struct list){area, popup->count, true};
}

static void draw(struct ui *ui) {
    const struct popup *popup = ui_state(ui);
    struct area area = layout(ui, popup).area;
    ui_draw_below(ui);
    page_box(ui,
             (struct area){area.x - MARGIN, area.y - MARGIN, area.columns + 2 * MARGIN,
                           area.rows + 2 * MARGIN},
             popup->title);
    popup_draw_lines(ui, area, popup);
    struct area hints = popup->ground == POPUP_OVER_MAP ? ui->layout.field.hints
                        : popup->ground == POPUP_OVER_BATTLE
                            ? area_from(ui->layout.battle.hints, 1, 0)
                            : ui->layout.page.hints;
    canvas_clear_rows(&ui->canvas, hints);
    page_hints(ui, hints, HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
}

static void act(struct ui *ui, enum action action) {
    struct popup popup = *(struct popup *)ui_state(ui);
    struct scroll *scroll = ui_scroll(ui);
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (menu_act(ui, layout(ui, &popup), action) &&
               (!popup.lines[scroll->selected].is_final || menu_is_confirmed(ui, action))) {
        int id = popup.lines[scroll->selected].id;
        ui_close(ui);
        popup.chosen(ui, popup.focus, id);
    }
}

static const struct screen popup_screen = {.context = CONTEXT_CHOICE,
                                           .room = ROOM_BELOW,
                                           .state_size = sizeof(struct popup),
                                           .draw = draw,
                                           .act = act};

void popup_open(struct ui *ui, const struct popup *popup, const char *title) {
    struct popup *copy = ui_open(ui, &popup_screen);
    *copy = *popup;
    sentence_add(copy->title, sizeof copy->title, "%s", title);
}

void popup_ask(struct ui *ui, struct popup popup, const char *title, const char *keep,
               const char *lose) {
    popup_add(&popup, false, keep);
    popup_add(&popup, true, lose);
    popup.lines[popup.count - 1].is_final = true;
    popup_open(ui, &popup, title);
}
