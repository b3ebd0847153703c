/* status.c - the last row of a map or level. */
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/widgets/page.h"

#include <inttypes.h>
#include <stdio.h>

void status_draw_seed(struct ui *ui, const struct hint *hints) {
    char seed[sizeof "18446744073709551615"];
    snprintf(seed, sizeof seed, "%" PRIu64, ui->game->setup.seed);
    int row = STATUS_ROW + 1;
    canvas_clear_row(&ui->canvas, row);
    int used =
        canvas_format(&ui->canvas, 0, row, SCREEN_COLUMNS, STYLE_STATUS, _("Seed: %s"), seed);
    page_hints(ui, int_max(SCREEN_COLUMNS - page_hints_columns(ui, hints), used + 2), row, hints);
}
