/* menu.c - a list whose lines are chosen with the highlight or by their keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/menu.h"

#include "text/translate.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/notice.h"

enum { FOOTER_ROWS = 1 };

bool menu_act(struct ui *ui, struct list list, enum action action) {
    struct scroll *scroll = ui_scroll(ui);
    list_act(list, scroll, action);
    int line = (int)action - ACTION_CHOICE_1;
    if (line < 0 || action > ACTION_CHOICE_9 || line >= list.count)
        return action == ACTION_CONFIRM && list.count > 0;
    scroll->selected = line;
    return true;
}

bool menu_is_confirmed(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM && !ui->input.is_tentative)
        return true;
    char key[KEY_LABEL_BYTES];
    page_key(ui, ACTION_CONFIRM, key);
    ui_say(ui, STYLE_KEY,
           /* TRANSLATORS: %s is a key. */
           ui->input.is_tentative ? _("Click again or press %s if you are sure.")
                                  : _("Press %s if you are sure."),
           key);
    ui->message.lasts_one_key = true;
    return false;
}

static void draw_key(struct ui *ui, int x, int y, enum style style, enum action action) {
    char key[KEY_LABEL_BYTES];
    if (action != ACTION_NONE && page_key(ui, action, key))
        canvas_text(&ui->canvas, x, y, MENU_INDENT - 2, card_part_style(style, STYLE_KEY), key);
}

/* Nobody is choosing while the bot plays or a replay runs. */
static bool is_highlighted(struct ui *ui, int index) {
    return ui_player_drives(ui) && index == ui_scroll(ui)->selected;
}

enum style menu_keyed_line(struct ui *ui, struct list list, int index, enum action action) {
    enum style style = STYLE_TEXT;
    if (is_highlighted(ui, index)) {
        style = list_line(&ui->canvas, list, ui_scroll(ui), index, STYLE_TEXT);
        canvas_text(&ui->canvas, 0, index, 1, style, ">");
    }
    draw_key(ui, 2, index, style, action);
    return style;
}

enum style menu_line(struct ui *ui, struct list list, int index) {
    int action = ACTION_CHOICE_1 + index;
    return menu_keyed_line(ui, list, index,
                           action <= ACTION_CHOICE_9 ? (enum action)action : ACTION_NONE);
}

void menu_page(struct ui *ui, const char *title, const struct hint *hints) {
    page_draw(ui, title, FOOTER_ROWS, hints);
    notice_draw_in_footer(ui);
}

struct area menu_offer(struct ui *ui, int index, int most_rows, const char *title) {
    struct area body = page_body(ui, FOOTER_ROWS);
    int columns = (body.columns + 1) / OFFER_COUNT - 1;
    body = area_centred(body, body.columns, int_min(most_rows, body.rows));
    struct area box = area_part(body, index * (columns + 1), 0, columns, body.rows);
    struct area label = {box.x + 1, box.y + 1, box.columns - 2, 1};
    canvas_frame(&ui->canvas, box, NULL);
    hotspots_add_line(&ui->canvas.hotspots, box, HOTSPOT_CHOOSES, index);
    enum style style = STYLE_TEXT;
    if (is_highlighted(ui, index)) {
        style = STYLE_SELECTION;
        canvas_fill(&ui->canvas, label, style, ' ');
        canvas_text(&ui->canvas, label.x, label.y, 1, style, ">");
        ui->canvas.cursor = (struct point){label.x, label.y};
    }
    draw_key(ui, label.x + 2, label.y, style, (enum action)(ACTION_CHOICE_1 + index));
    canvas_text(&ui->canvas, label.x + MENU_INDENT, label.y, label.columns - MENU_INDENT,
                card_part_style(style, STYLE_TITLE), title);
    return (struct area){label.x, label.y + 1, label.columns, box.rows - 3};
}

bool menu_offer_act(struct ui *ui, enum action action) {
    struct list list = {{.rows = OFFER_COUNT}, OFFER_COUNT, true};
    return menu_act(ui, list,
                    action == ACTION_LEFT    ? ACTION_SCROLL_UP
                    : action == ACTION_RIGHT ? ACTION_SCROLL_DOWN
                                             : action);
}
