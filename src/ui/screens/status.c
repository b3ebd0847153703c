/* status.c - the last row of a map or level. */
#include "text/world_text.h"
#include "ui/screens/screens.h"
#include "ui/widgets/page.h"

void status_draw_seed(struct ui *ui, const struct hint *hints) {
    int row = STATUS_ROW + 1;
    canvas_clear_row(&ui->canvas, row);
    int used = canvas_text(&ui->canvas, 0, row, SCREEN_COLUMNS, STYLE_STATUS,
                           seed_text(ui->game->setup.seed).text);
    page_hints(ui, int_max(SCREEN_COLUMNS - page_hints_columns(ui, hints), used + 2), row, hints);
}
