/* message_line.c - the latest thing that the player has been told. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/message_line.h"

void message_line_draw(const struct message_line *line, struct canvas *canvas, struct area row) {
    canvas_clear_rows(canvas, row);
    canvas_line(canvas, row, line->style, line->text);
}
