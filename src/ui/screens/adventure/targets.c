/* targets.c - picking a thing, a creature or a trainer of the map to travel to. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/targets.h"

#include "game/adventure/things.h"
#include "game/adventure/way.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/adventure/trip.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/sights.h"

struct targets {
    int count;
    struct point cells[FIELD_MAX_ACTORS + THINGS_MAX];
    int count_in_reach; /* these come first */
};

static struct list layout(const struct ui *ui, const struct targets *targets) {
    return (struct list){page_body(ui, 0), targets->count, true};
}

static void draw(struct ui *ui) {
    const struct targets *targets = ui_state(ui);
    struct list list = layout(ui, targets);
    page_draw(ui, _("Travel where?"), 0,
              HINTS({ACTION_BACK, _("back")}, {ACTION_CONFIRM, _("travel there")}));
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++) {
        struct area row = {MENU_INDENT, i, list.area.columns - MENU_INDENT - 1, 1};
        enum style style = menu_line(ui, list, i);
        if (i >= targets->count_in_reach) {
            /* TRANSLATORS: Beside a creature or a trainer; at most 16 columns. */
            const char *mark = _("out of reach");
            canvas_right(&ui->canvas, row, card_part_style(style, STYLE_WARNING), mark);
            row.columns -= display_columns(mark) + 2;
            style = card_part_style(style, STYLE_HINT);
        }
        sights_draw_line(&ui->canvas, row, style, ui_game(ui), targets->cells[i]);
    }
    if (list.count == 0)
        canvas_text(&ui->canvas, 0, 0, list.area.columns, STYLE_HINT,
                    _("There is nobody else here."));
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    const struct targets *targets = ui_state(ui);
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (menu_act(ui, layout(ui, targets), action) && targets->count > 0) {
        struct point cell = targets->cells[ui_scroll(ui)->selected];
        ui_close(ui);
        trip_to_cell(ui, cell);
    }
}

static const struct screen targets_screen = {.context = CONTEXT_CHOICE,
                                             .room = ROOM_TALL,
                                             .state_size = sizeof(struct targets),
                                             .draw = draw,
                                             .act = act};

/* In the order of the list. */
enum group { GROUP_PRIZES, GROUP_TRAINERS, GROUP_WILDLIFE, GROUP_OUT_OF_REACH, GROUP_NONE };

static enum group group_of(const struct game *game, struct point cell) {
    const struct thing *thing = things_at(game, cell);
    int actor = field_occupant(&game->field, cell);
    struct command step;
    if (!thing && (actor == FIELD_NOBODY || actor_is_beaten(&game->field.actors[actor])))
        return GROUP_NONE;
    if (!way_to_cell(&game->field, cell, &step))
        return GROUP_OUT_OF_REACH;
    return !thing ? GROUP_TRAINERS : thing->kind == THING_WILD ? GROUP_WILDLIFE : GROUP_PRIZES;
}

void targets_open(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct point at = game->field.player.at;
    struct targets *targets = ui_open(ui, &targets_screen);
    enum group groups[COUNT_OF(targets->cells)];
    for (struct point cell = sights_next(game, at, false); !point_equal(cell, at);
         cell = sights_next(game, cell, false)) {
        enum group group = group_of(game, cell);
        if (group == GROUP_NONE)
            continue;
        targets->count_in_reach += group != GROUP_OUT_OF_REACH;
        int line = targets->count++;
        for (; line > 0 && groups[line - 1] > group; line--) {
            targets->cells[line] = targets->cells[line - 1];
            groups[line] = groups[line - 1];
        }
        groups[line] = group;
        targets->cells[line] = cell;
    }
}
