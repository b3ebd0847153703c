/* popup.c - a few lines to choose from, each with a key, in a box over the screen below. */
#include "ui/screens/adventure/popup.h"

#include "base/memory.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/menu.h"
#include "ui/screens/screens.h"
#include "ui/widgets/creature_card.h"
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
        enum style style = i == ui_layer(ui)->scroll.selected ? STYLE_SELECTION : STYLE_TEXT;
        canvas_fill(&ui->canvas, (struct area){area.x, y, area.columns, 1}, style, ' ');
        popup_draw_key(ui, x, y, style, i);
        canvas_text(&ui->canvas, x + POPUP_KEY_COLUMNS, y, area.columns - POPUP_KEY_COLUMNS - 1,
                    style, popup->lines[i].label);
        if (style == STYLE_SELECTION)
            ui->canvas.cursor = (struct point){x, y};
    }
}

static struct list layout(const struct popup *popup) {
    int columns = int_max(display_columns(popup->title), FEWEST_COLUMNS);
    for (int i = 0; i < popup->count; i++)
        columns = int_max(columns, display_columns(popup->lines[i].label) + POPUP_KEY_COLUMNS);
    columns = int_min(columns + MARGIN, SCREEN_COLUMNS - 2 * MARGIN);
    struct area area = {(SCREEN_COLUMNS - columns) / 2, (SCREEN_ROWS - popup->count) / 2 - 1,
                        columns, popup->count};
    return (struct list){area, popup->count, true};
}

static void draw(struct ui *ui) {
    const struct popup *popup = ui_layer(ui)->state;
    struct area area = layout(popup).area;
    if (!popup->stands_alone)
        ui_draw_below(ui);
    canvas_frame(&ui->canvas,
                 (struct area){area.x - MARGIN, area.y - MARGIN, area.columns + 2 * MARGIN,
                               area.rows + 2 * MARGIN},
                 popup->title);
    popup_draw_lines(ui, area, popup);
    int hints_row = ui->layers[ui->depth - 1].screen == &world_screen ? STATUS_ROW + 1 : LINES - 1;
    canvas_clear_row(&ui->canvas, hints_row);
    page_hints(ui, 0, hints_row, HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
}

static void act(struct ui *ui, enum action action) {
    struct popup popup = *(struct popup *)ui_layer(ui)->state;
    struct scroll *scroll = &ui_layer(ui)->scroll;
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (menu_act(ui, layout(&popup), action)) {
        int id = popup.lines[scroll->selected].id;
        ui_close(ui);
        popup.chosen(ui, popup.focus, id);
    }
}

static const struct screen popup_screen = {.context = CONTEXT_CHOICE, .draw = draw, .act = act};

void popup_open(struct ui *ui, const struct popup *popup, const char *title) {
    struct popup *copy = memory_zeroed(1, sizeof *copy);
    *copy = *popup;
    sentence_add(copy->title, sizeof copy->title, "%s", title);
    ui_open(ui, &popup_screen, copy);
}
