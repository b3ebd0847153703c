/* rank_list.c - every rank with its rule, to choose among those that are open. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/profile/rank_list.h"

#include "game/adventure/ranks.h"
#include "text/translate.h"
#include "ui/widgets/page.h"

enum { FOOTER_ROWS = 2 };

struct rank_list {
    struct profile *profile;
};

static struct list layout(const struct ui *ui) {
    return (struct list){page_body(ui, FOOTER_ROWS), RANK_COUNT, true};
}

static void draw(struct ui *ui) {
    int highest = profile_rank(((struct rank_list *)ui_state(ui))->profile);
    int selected = ui_scroll(ui)->selected;
    struct list list = layout(ui);
    struct hint back = {ACTION_BACK, _("back")};
    page_draw(ui, _("Ranks"), FOOTER_ROWS,
              selected <= highest ? HINTS({ACTION_CONFIRM, _("choose")}, back) : HINTS(back));
    struct area footer = page_footer(ui, FOOTER_ROWS);
    if (selected > highest)
        canvas_line_format(&ui->canvas, footer, STYLE_WARNING,
                           _("Locked (-). Win at rank %d in Rogue or Nuzlocke."), selected - 1);
    else if (selected > 1)
        canvas_line(&ui->canvas, footer, STYLE_HINT, _("The rules of the lower ranks hold too."));
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        bool is_open = rank <= highest;
        canvas_format(
            &ui->canvas, 1, rank, list.area.columns - 1,
            list_line(&ui->canvas, list, ui_scroll(ui), rank, is_open ? STYLE_TEXT : STYLE_HINT),
            "%2d %c %s", rank, is_open ? ' ' : '-',
            rank == RANK_PLAIN ? _("The plain game.") : _(rank_table[rank].rule));
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    struct profile *profile = ((struct rank_list *)ui_state(ui))->profile;
    int rank = ui_scroll(ui)->selected;
    bool is_chosen = action == ACTION_CONFIRM && rank <= profile_rank(profile);
    if (is_chosen)
        profile->choice.variant.rank = (uint8_t)rank;
    if (is_chosen || action == ACTION_BACK)
        ui_close(ui);
    else
        list_act(layout(ui), ui_scroll(ui), action);
}

void rank_list_open(struct ui *ui, struct profile *profile) {
    static const struct screen screen = {.context = CONTEXT_MENU,
                                         .room = ROOM_SHEET,
                                         .state_size = sizeof(struct rank_list),
                                         .draw = draw,
                                         .act = act};
    *(struct rank_list *)ui_open(ui, &screen) = (struct rank_list){profile};
    ui_scroll(ui)->selected = profile->choice.variant.rank;
}
