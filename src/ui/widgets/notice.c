/* notice.c - a message that may need more than its row. Nothing is cut, and nothing waits. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/notice.h"

#include "text/display.h"
#include "ui/tips.h"
#include "ui/widgets/page.h"

#include <stdio.h>

/* Less than half the map, so that one of its edges is always free. */
enum { MOST_ROWS = 9 };

static int rows_of(const char *text, int columns) {
    return int_min(display_rows(text, columns), MOST_ROWS);
}

static void draw_rows(struct canvas *canvas, struct area area, enum style style, const char *text) {
    canvas_clear_rows(canvas, area);
    canvas_wrapped(canvas, area, style, text);
}

/* Draws the first line on the message row, and returns the rest. */
static const char *draw_first_line(struct ui *ui, enum style style, const char *text) {
    const char *rest = text;
    char line[SENTENCE_BYTES_MAX];
    snprintf(line, sizeof line, "%.*s",
             (int)display_wrap(text, ui->layout.field.map.columns, &rest), text);
    draw_rows(&ui->canvas, ui->layout.field.message, style, line);
    return rest;
}

void notice_draw_over_map(struct ui *ui, const char *idle) {
    struct canvas *canvas = &ui->canvas;
    char hints[SENTENCE_BYTES_MAX] = "";
    tips_add_current(&ui->session.tips, &ui->settings->keymap, &ui->canvas, hints, sizeof hints);
    const char *tips = hints;
    bool is_idle = message_line_is_empty(&ui->message);
    const char *message = is_idle ? idle : ui->message.text;
    enum style style = is_idle ? STYLE_MESSAGE : ui->message.style;
    struct area map = ui->layout.field.map;
    int rows_below = int_min(
        display_rows(message, map.columns) + display_rows(tips, map.columns) - 1, MOST_ROWS);
    bool is_at_top = canvas->cursor.y > map.y + rows_below;
    /* Split between the two edges, a text would seem to end with its first line. */
    if (!is_at_top && rows_of(*message ? message : tips, map.columns) > 1)
        canvas_clear_rows(canvas, ui->layout.field.message);
    else if (*message)
        message = draw_first_line(ui, style, message);
    else
        tips = draw_first_line(ui, STYLE_KEY, tips);

    int message_rows = rows_of(message, map.columns);
    int tip_rows = int_min(rows_of(tips, map.columns), MOST_ROWS - message_rows);
    int y = is_at_top ? 0 : map.rows - message_rows - tip_rows;
    draw_rows(canvas, area_part(map, 0, y, map.columns, message_rows), style, message);
    draw_rows(canvas, area_part(map, 0, y + message_rows, map.columns, tip_rows), STYLE_KEY, tips);
}

void notice_draw_in_footer(struct ui *ui) {
    int columns = ui->layout.sheet.columns;
    int rows = rows_of(ui->message.text, columns);
    struct area footer = page_footer(ui, rows);
    if (rows > 1)
        page_rule(ui, footer.y - 1);
    canvas_clear_rows(&ui->canvas, footer);
    canvas_wrapped(&ui->canvas, area_part(footer, 0, 0, columns, rows), ui->message.style,
                   ui->message.text);
}
