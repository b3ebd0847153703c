/* search.c - a field in a page's footer, which narrows the page's list as it is typed in. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/search.h"

#include "text/translate.h"
#include "ui/widgets/page.h"

enum { FOOTER_ROWS = 1, MOST_CHARACTERS = 20 };

struct search {
    struct text_field field;
    char *sought;
    struct scroll *scroll; /* the page's */
};

static void draw(struct ui *ui) {
    const struct search *search = ui_state(ui);
    struct area row = page_footer(ui, FOOTER_ROWS);
    ui_draw_below(ui);
    canvas_clear_rows(&ui->canvas, row);
    canvas_clear_rows(&ui->canvas, ui->layout.page.hints);
    page_hints(ui, ui->layout.page.hints,
               HINTS({ACTION_CONFIRM, _("accept")}, {ACTION_BACK, _("back")}));
    int used = canvas_line(&ui->canvas, row, STYLE_KEY, _("Part of a name:"));
    text_field_draw(&search->field, &ui->canvas,
                    area_part(row, used + 1, 0, 2 * MOST_CHARACTERS + 1, 1));
}

static bool edit(struct ui *ui, int32_t key) {
    struct search *search = ui_state(ui);
    if (!text_field_press(&search->field, key))
        return false;
    text_field_read(&search->field, search->sought);
    *search->scroll = (struct scroll){0};
    return true;
}

/* A key that scrolls leaves the field for the list. */
static void act(struct ui *ui, enum action action) {
    const struct search *search = ui_state(ui);
    if (action == ACTION_NONE)
        return;
    if (action == ACTION_BACK)
        search->sought[0] = '\0';
    else if (action != ACTION_CONFIRM)
        ui->input.passed_on = action;
    ui_close(ui);
}

void search_open(struct ui *ui, char sought[TEXT_FIELD_BYTES]) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_BELOW,
                                         .state_size = sizeof(struct search),
                                         .draw = draw,
                                         .act = act,
                                         .edit = edit};
    struct scroll *scroll = ui_scroll(ui);
    struct search *search = ui_open(ui, &screen);
    *search = (struct search){.sought = sought, .scroll = scroll};
    text_field_start(&search->field, "", MOST_CHARACTERS);
    sought[0] = '\0';
}
