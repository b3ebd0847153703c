/* page.c - the parts that screens share: titles, hints and dialogs. */
#include "ui/widgets/page.h"

#include "text/display.h"
#include "text/translate.h"

#include <stdio.h>

enum { HINT_GAP = 3, DIALOG_MARGIN = 3, DIALOG_FEWEST_COLUMNS = 30 };

bool page_key_on(const struct ui *ui, enum context context, enum action action,
                 char out[KEY_LABEL_BYTES]) {
    int32_t keys[KEYMAP_KEYS_MAX];
    bool bound = keymap_keys_on(&ui->settings->keymap, context, action, keys) > 0;
    if (bound)
        key_label(keys[0], out);
    else
        snprintf(out, KEY_LABEL_BYTES, "%s", _("(no key)"));
    return bound;
}

bool page_key(const struct ui *ui, enum action action, char out[KEY_LABEL_BYTES]) {
    enum context context = ui_screen(ui)->context;
    /* Menus borrow these from the map. */
    bool borrowed = context == CONTEXT_MENU && (action == ACTION_LEFT || action == ACTION_RIGHT);
    return page_key_on(ui, borrowed ? CONTEXT_MAP : context, action, out);
}

/* Draws on `canvas` if there is one, and returns the width. */
static int lay_out_hints(const struct ui *ui, struct canvas *canvas, int x, int y,
                         const struct hint *hints) {
    int used = 0;
    for (; hints->action != ACTION_NONE; hints++) {
        char key[KEY_LABEL_BYTES];
        if (!page_key(ui, hints->action, key))
            continue;
        int start = x + used + (used > 0 ? HINT_GAP : 0);
        int label_x = start + display_columns(key) + 1;
        int end = label_x + display_columns(hints->label);
        if (end > SCREEN_COLUMNS)
            continue;
        if (canvas) {
            canvas_text(canvas, start, y, SCREEN_COLUMNS, STYLE_KEY, key);
            canvas_text(canvas, label_x, y, SCREEN_COLUMNS, STYLE_HINT, hints->label);
        }
        used = end - x;
    }
    return used;
}

int page_hints_columns(const struct ui *ui, const struct hint *hints) {
    return lay_out_hints(ui, NULL, 0, 0, hints);
}

void page_hints(struct ui *ui, int x, int y, const struct hint *hints) {
    lay_out_hints(ui, &ui->canvas, x, y, hints);
}

void page_hints_centred(struct ui *ui, int y, const struct hint *hints) {
    page_hints(ui, (SCREEN_COLUMNS - page_hints_columns(ui, hints)) / 2, y, hints);
}

struct area page_body(int footer_rows) {
    return (struct area){0, 2, COLS, LINES - 4 - footer_rows};
}

void page_draw(struct ui *ui, const char *title, int footer_rows, const struct hint *hints) {
    struct area body = page_body(footer_rows);
    canvas_text(&ui->canvas, 0, 0, COLS, STYLE_TITLE, title);
    canvas_rule(&ui->canvas, 0, body.y - 1, COLS);
    canvas_rule(&ui->canvas, 0, body.y + body.rows, COLS);
    page_hints(ui, 0, LINES - 1, hints);
}

void page_scroll_or_close(struct ui *ui, struct list list, enum action action) {
    if (action == ACTION_BACK || action == ACTION_CONFIRM)
        ui_close(ui);
    else
        list_act(list, &ui_layer(ui)->scroll, action);
}

void page_dialog(struct ui *ui, const char *title, const char *const *lines,
                 const struct hint *hints) {
    int width = int_max(display_columns(title), page_hints_columns(ui, hints));
    int count = 0;
    for (; lines[count]; count++)
        width = int_max(width, display_columns(lines[count]));
    width = int_clamp(width + 2 * DIALOG_MARGIN, DIALOG_FEWEST_COLUMNS, SCREEN_COLUMNS);
    int height = count + (count > 0 ? 6 : 5);

    struct area box = {(SCREEN_COLUMNS - width) / 2, MAP_ROW + (GRID_HEIGHT - height) / 2, width,
                       height};
    canvas_frame(&ui->canvas, box, title);
    for (int i = 0; i < count; i++)
        canvas_centred(&ui->canvas, (struct area){box.x + 1, box.y + 2 + i, width - 2, 1},
                       STYLE_TEXT, lines[i]);
    page_hints_centred(ui, box.y + height - 3, hints);
    ui->canvas.cursor = (struct point){box.x + 1, box.y};
}
