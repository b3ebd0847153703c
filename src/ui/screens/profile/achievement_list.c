/* achievement_list.c - every achievement, with how near it is. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/achievement_list.h"

#include "text/translate.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"

enum { FOOTER_ROWS = 2, NAME_COLUMNS = 26, BAR_COLUMNS = 26 };

struct achievement_list {
    const struct profile *profile;
};

static struct list layout(const struct ui *ui) {
    return (struct list){page_body(ui, FOOTER_ROWS), ACHIEVEMENT_COUNT, true};
}

static void draw_line(struct ui *ui, const struct profile *profile, struct list list, int id) {
    const struct achievement *row = &achievement_table[id];
    int progress = achievement_progress(profile->achievements, id);
    bool is_done = profile->achievements[id].run > 0;
    enum style style =
        list_line(&ui->canvas, list, ui_scroll(ui), id, is_done ? STYLE_GOOD : STYLE_TEXT);
    canvas_format(&ui->canvas, 1, id, NAME_COLUMNS, style, "[%c] %s", is_done ? 'x' : ' ',
                  _(row->name));
    card_bar(&ui->canvas, NAME_COLUMNS + 2, id, BAR_COLUMNS, style, progress, row->goal);
    int x = NAME_COLUMNS + BAR_COLUMNS + 4;
    canvas_format(&ui->canvas, x, id, list.area.columns - x, style, "%d/%d", progress, row->goal);
}

static void draw_task(struct canvas *canvas, struct area area, const struct achievement *row) {
    area = area_from(area, 0, canvas_wrapped(canvas, area, STYLE_KEY, _(row->task)));
    if (row->measure == MEASURE_STAGE && row->goal == STAGE_WON)
        canvas_line(canvas, area, STYLE_HINT, _("The five steps are four badges and the League."));
}

static void draw(struct ui *ui) {
    const struct profile *profile = ((struct achievement_list *)ui_state(ui))->profile;
    struct list list = layout(ui);
    page_draw(ui, _("Achievements"), FOOTER_ROWS, HINTS({ACTION_BACK, _("back")}));
    draw_task(&ui->canvas, page_footer(ui, FOOTER_ROWS),
              &achievement_table[ui_scroll(ui)->selected]);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    list_take_clicks(&ui->canvas, list, ui_scroll(ui), HOTSPOT_SHOWS, 1);
    for (int id = 0; id < ACHIEVEMENT_COUNT; id++)
        draw_line(ui, profile, list, id);
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) { page_scroll_or_close(ui, layout(ui), action); }

void achievement_list_open(struct ui *ui, struct profile *profile) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_TALL,
                                         .state_size = sizeof(struct achievement_list),
                                         .draw = draw,
                                         .act = act};
    *(struct achievement_list *)ui_open(ui, &screen) = (struct achievement_list){profile};
}
