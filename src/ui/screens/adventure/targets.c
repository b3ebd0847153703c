/* targets.c - picking a thing, a creature or a trainer of the map to travel to. */
#include "ui/screens/adventure/targets.h"

#include "game/adventure/things.h"
#include "text/translate.h"
#include "ui/screens/adventure/trip.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/sights.h"

struct targets {
    int count;
    struct point cells[FIELD_MAX_ACTORS + THINGS_MAX];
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
    for (int i = 0; i < list.count; i++)
        sights_draw_line(&ui->canvas,
                         (struct area){MENU_INDENT, i, list.area.columns - MENU_INDENT - 1, 1},
                         menu_line(ui, list, i), ui_game(ui), targets->cells[i]);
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
enum group { GROUP_PRIZES, GROUP_TRAINERS, GROUP_WILDLIFE, GROUP_NONE };

static enum group group_of(const struct game *game, struct point cell) {
    const struct thing *thing = things_at(game, cell);
    int actor = field_occupant(&game->field, cell);
    if (thing)
        return thing->kind == THING_WILD ? GROUP_WILDLIFE : GROUP_PRIZES;
    return actor == FIELD_NOBODY || actor_is_beaten(&game->field.actors[actor]) ? GROUP_NONE
                                                                                : GROUP_TRAINERS;
}

void targets_open(struct ui *ui) {
    const struct game *game = ui_game(ui);
    struct point at = game->field.player.at;
    struct targets *targets = ui_open(ui, &targets_screen);
    for (struct point cell = sights_next(game, at, false); !point_equal(cell, at);
         cell = sights_next(game, cell, false)) {
        if (group_of(game, cell) == GROUP_NONE)
            continue;
        int line = targets->count++;
        for (; line > 0 && group_of(game, targets->cells[line - 1]) > group_of(game, cell); line--)
            targets->cells[line] = targets->cells[line - 1];
        targets->cells[line] = cell;
    }
}
