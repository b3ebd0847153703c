/* notice.c - a message that may need more than its row. Nothing is cut, and nothing waits. */
#include "ui/widgets/notice.h"

#include "text/display.h"
#include "ui/tips.h"

#include <stdio.h>

/* Less than half the map, so that one of its edges is always free. */
enum { MOST_ROWS = 9 };

static int rows_of(const char *text) {
    int rows = 0;
    for (; *text && rows < MOST_ROWS; rows++)
        display_wrap(text, SCREEN_COLUMNS, &text);
    return rows;
}

static void draw_rows(struct canvas *canvas, int y, int rows, enum style style, const char *text) {
    for (int row = 0; row < rows; row++)
        canvas_clear_row(canvas, y + row);
    canvas_wrapped(canvas, (struct area){0, y, SCREEN_COLUMNS, rows}, style, text);
}

/* Draws the first line on the message row, and returns the rest. */
static const char *draw_first_line(struct canvas *canvas, enum style style, const char *text) {
    const char *rest = text;
    char line[SENTENCE_BYTES_MAX];
    snprintf(line, sizeof line, "%.*s", (int)display_wrap(text, SCREEN_COLUMNS, &rest), text);
    draw_rows(canvas, MESSAGE_ROW, 1, style, line);
    return rest;
}

void notice_draw_over_map(struct ui *ui, const char *idle) {
    struct canvas *canvas = &ui->canvas;
    char hints[SENTENCE_BYTES_MAX] = "";
    tips_add_current(ui, hints, sizeof hints);
    const char *tips = hints;
    const char *message = ui->message[0] ? ui->message : idle;
    enum style style = ui->message[0] ? ui->message_style : STYLE_MESSAGE;
    if (*message)
        message = draw_first_line(canvas, style, message);
    else
        tips = draw_first_line(canvas, STYLE_KEY, tips);

    int message_rows = rows_of(message);
    int tip_rows = int_min(rows_of(tips), MOST_ROWS - message_rows);
    int rows = message_rows + tip_rows;
    int y = canvas->cursor.y > MAP_ROW + rows ? MAP_ROW : STATUS_ROW - rows;
    draw_rows(canvas, y, message_rows, style, message);
    draw_rows(canvas, y + message_rows, tip_rows, STYLE_KEY, tips);
}

void notice_draw_in_footer(struct ui *ui) {
    int rows = rows_of(ui->message);
    int y = LINES - 1 - rows;
    if (rows > 1)
        canvas_rule(&ui->canvas, 0, y - 1, COLS);
    draw_rows(&ui->canvas, y, rows, ui->message_style, ui->message);
}
