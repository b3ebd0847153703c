/* page.c - the parts that screens share: titles, hints and dialogs. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/page.h"

#include "text/display.h"
#include "text/translate.h"

enum { HINT_GAP = 3, DIALOG_MARGIN = 3, DIALOG_FEWEST_COLUMNS = 30 };

bool page_key(const struct ui *ui, enum action action, char out[KEY_LABEL_BYTES]) {
    if (ui_screen(ui)->edit && (action == ACTION_CONFIRM || action == ACTION_BACK)) {
        key_label(action == ACTION_CONFIRM ? PRESS_ENTER : PRESS_ESCAPE, out);
        return true;
    }
    /* The game's own screens take no keys under a replay's controls. */
    bool is_watched = ui->input.driver == DRIVER_REPLAY && ui->stack.count == 1;
    enum context context = is_watched ? CONTEXT_REPLAY : ui_screen(ui)->context;
    /* Menus borrow these from the map. */
    bool borrowed = context == CONTEXT_MENU && (action == ACTION_LEFT || action == ACTION_RIGHT);
    return action_label(&ui->settings->keymap, borrowed ? CONTEXT_MAP : context, action, out);
}

/* Draws on `canvas` if there is one, and returns the width. */
static int lay_out_hints(const struct ui *ui, struct canvas *canvas, struct area row,
                         const struct hint *hints) {
    int used = 0;
    for (; hints->action != ACTION_NONE; hints++) {
        char key[KEY_LABEL_BYTES];
        if (!page_key(ui, hints->action, key))
            continue;
        int start = used + (used > 0 ? HINT_GAP : 0);
        int label_x = start + display_columns(key) + 1;
        int end = label_x + display_columns(hints->label);
        if (end > row.columns)
            continue;
        if (canvas) {
            canvas_line(canvas, area_from(row, start, 0), STYLE_KEY, key);
            canvas_line(canvas, area_from(row, label_x, 0), STYLE_HINT, hints->label);
            hotspots_add_key(&canvas->hotspots, area_part(row, start, 0, end - start, 1),
                             hints->action);
        }
        used = end;
    }
    return used;
}

int page_hints_columns(const struct ui *ui, const struct hint *hints) {
    return lay_out_hints(ui, NULL, ui->layout.page.hints, hints);
}

void page_hints(struct ui *ui, struct area row, const struct hint *hints) {
    lay_out_hints(ui, &ui->canvas, row, hints);
}

void page_hints_centred(struct ui *ui, int y, const struct hint *hints) {
    struct area row = area_centred(ui->layout.sheet, page_hints_columns(ui, hints), 1);
    row.y = y;
    page_hints(ui, row, hints);
}

struct area page_body(const struct ui *ui, int footer_rows) {
    struct area body = ui->layout.page.body;
    body.rows -= footer_rows;
    return body;
}

struct area page_footer(const struct ui *ui, int footer_rows) {
    struct area body = page_body(ui, footer_rows);
    return area_part(body, 0, body.rows + 1, body.columns, footer_rows);
}

void page_rule(struct ui *ui, int y) {
    struct area body = ui->layout.page.body;
    canvas_rule(&ui->canvas, area_row(body, y - body.y));
}

void page_draw(struct ui *ui, const char *title, int footer_rows, const struct hint *hints) {
    struct area body = page_body(ui, footer_rows);
    canvas_line(&ui->canvas, ui->layout.page.title, STYLE_TITLE, title);
    page_rule(ui, body.y - 1);
    page_rule(ui, area_bottom(body));
    page_hints(ui, ui->layout.page.hints, hints);
}

void page_scroll_or_close(struct ui *ui, struct list list, enum action action) {
    if (action == ACTION_BACK || action == ACTION_CONFIRM)
        ui_close(ui);
    else
        list_act(list, ui_scroll(ui), action);
}

void page_box(struct ui *ui, struct area box, const char *title) {
    if (ui->canvas.without_art)
        canvas_clear_rows(&ui->canvas, area_part(ui->layout.window, 0, box.y,
                                                 ui->layout.window.columns, box.rows));
    canvas_frame(&ui->canvas, box, title);
}

void page_dialog(struct ui *ui, const char *title, const char *const *lines,
                 const struct hint *hints) {
    struct area map = ui->layout.field.map;
    int hints_columns = page_hints_columns(ui, hints);
    int width = int_max(display_columns(title), hints_columns);
    int count = 0;
    for (; lines[count]; count++)
        width = int_max(width, display_columns(lines[count]));
    width = int_clamp(width + 2 * DIALOG_MARGIN, DIALOG_FEWEST_COLUMNS, map.columns);
    /* The top edge, the lines and the hints each have an empty row below them. */
    int height = 3 + (count > 0 ? count + 1 : 0) + (hints_columns > 0 ? 2 : 0);

    struct area box = area_centred(map, width, height);
    page_box(ui, box, title);
    for (int i = 0; i < count; i++)
        canvas_centred(&ui->canvas, (struct area){box.x + 1, box.y + 2 + i, width - 2, 1},
                       STYLE_TEXT, lines[i]);
    page_hints_centred(ui, box.y + height - 3, hints);
    ui->canvas.cursor = (struct point){box.x + 1, box.y};
}

void page_announce_par(struct ui *ui) {
    page_dialog(
        ui, _("Daily run"),
        (const char *const[]){_("The bot is playing the world of the day, to set the par."), NULL},
        (const struct hint[]){{ACTION_NONE, NULL}});
    canvas_show(&ui->canvas);
    ui->canvas.stale = true;
}
