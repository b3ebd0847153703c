/* status_row.c - the last row of a map or level. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/status_row.h"

#include "text/world_text.h"

void status_row_draw(struct ui *ui, const struct hint *hints) {
    struct area row = ui->layout.field.hints;
    canvas_clear_rows(&ui->canvas, row);
    int used = canvas_line(&ui->canvas, row, STYLE_STATUS, seed_text(ui_game(ui)->setup.seed).text);
    page_hints(ui,
               area_from(row, int_max(row.columns - page_hints_columns(ui, hints), used + 2), 0),
               hints);
}
