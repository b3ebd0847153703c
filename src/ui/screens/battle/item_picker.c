/* item_picker.c - the bag in a battle: a ball to throw, or a medicine and who gets it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/item_picker.h"

#include "battle/forecast.h"
#include "battle/medicine.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/figures.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { COUNT_X = 28, CHANCE_X = 36 };

/* Each is a layer over the one before. */
enum step { STEP_ITEM, STEP_MEMBER, STEP_MOVE };

struct picker {
    enum step step;
    int count;
    int items[ITEM_COUNT];
    int item, member; /* chosen in the steps before */
};

static const struct screen picker_screen;

static bool is_ball(int item) { return item_table[item].kind == ITEM_KIND_BALL; }

static void open_step(struct ui *ui, struct picker picker, int selected) {
    *(struct picker *)ui_open(ui, &picker_screen) = picker;
    ui_scroll(ui)->selected = selected;
}

static void draw_item(struct ui *ui, int y, enum style style, int item) {
    const struct battle_view *view = &ui->session.battle;
    canvas_text(&ui->canvas, MENU_INDENT, y, COUNT_X - MENU_INDENT - 1, style,
                dex_name(DEX_ITEM, item));
    canvas_format(&ui->canvas, COUNT_X, y, CHANCE_X - COUNT_X, style, "×%d",
                  battle_view_stock(view, item));
    if (is_ball(item))
        figure_chance(&ui->canvas, CHANCE_X, y, style, forecast_catch_permille(view->battle, item),
                      true);
}

static void draw(struct ui *ui) {
    const struct picker *picker = ui_state(ui);
    const struct creature *party = battle_view_team(&ui->session.battle)->party;
    int item = picker->step == STEP_ITEM ? picker->items[ui_scroll(ui)->selected] : picker->item;
    char note[DESCRIPTION_BYTES];
    describe_item(item, note, sizeof note);

    arena_draw(ui, 0);
    panel_draw(ui, picker->count, note,
               HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    panel_heading(ui, MENU_INDENT, COUNT_X - MENU_INDENT,
                  picker->step == STEP_ITEM ? _("Bag") : dex_name(DEX_ITEM, item));
    if (picker->step == STEP_ITEM && is_ball(picker->items[picker->count - 1]))
        panel_heading(ui, CHANCE_X, COUNT_X, _("Chance to catch"));

    struct list list = panel_list(ui, picker->count);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < picker->count; i++) {
        enum style style = menu_line(ui, list, i);
        if (picker->step == STEP_ITEM)
            draw_item(ui, i, style, picker->items[i]);
        else if (picker->step == STEP_MEMBER)
            card_member_line(&ui->canvas, MENU_INDENT, i, list.area.columns - MENU_INDENT, style,
                             &party[i]);
        else
            card_move_line(&ui->canvas, MENU_INDENT, i, CARD_MOVE_COLUMNS, style,
                           party[picker->member].moves[i], party[picker->member].pp[i]);
    }
    canvas_end_pad(&ui->canvas);
}

/* The one that is out, unless the medicine would only help another. */
static int likely_patient(const struct team *team, int item) {
    if (!medicine_helps(&team->party[team->active], item, 0))
        for (int member = 0; member < team->count; member++)
            if (medicine_helps(&team->party[member], item, 0))
                return member;
    return team->active;
}

static void choose(struct ui *ui, struct picker picker, int line) {
    const struct team *team = battle_view_team(&ui->session.battle);
    if (picker.step == STEP_MOVE)
        panel_order(ui, (struct command){COMMAND_USE, {picker.item, picker.member, line}});
    else if (picker.step == STEP_MEMBER && item_table[picker.item].kind == ITEM_KIND_REFILLS_MOVE)
        open_step(ui, (struct picker){STEP_MOVE, MOVE_SLOTS, .item = picker.item, .member = line},
                  0);
    else if (picker.step == STEP_MEMBER)
        panel_order(ui, (struct command){COMMAND_USE, {picker.item, line}});
    else if (is_ball(picker.items[line]))
        panel_order(ui, (struct command){COMMAND_USE, {picker.items[line]}});
    else
        open_step(ui, (struct picker){STEP_MEMBER, team->count, .item = picker.items[line]},
                  likely_patient(team, picker.items[line]));
}

static void act(struct ui *ui, enum action action) {
    const struct picker *picker = ui_state(ui);
    if (menu_act(ui, panel_list(ui, picker->count), action))
        choose(ui, *picker, ui_scroll(ui)->selected);
    else if (action == ACTION_BACK)
        ui_close(ui);
}

static const struct screen picker_screen = {.context = CONTEXT_CHOICE,
                                            .state_size = sizeof(struct picker),
                                            .draw = draw,
                                            .act = act,
                                            .type = pace_type};

int ball_picker_list(const struct battle_view *view, int items[ITEM_COUNT]) {
    int count = 0;
    for (int item = 0; item < ITEM_COUNT; item++)
        if (battle_view_stock(view, item) > 0 && is_ball(item))
            items[count++] = item;
    return count;
}

static bool can_throw(const struct ui *ui, int ball) {
    return send_would_be_taken(ui, (struct command){COMMAND_USE, {ball}});
}

void ball_picker_open(struct ui *ui) {
    struct picker picker = {.step = STEP_ITEM};
    picker.count = ball_picker_list(&ui->session.battle, picker.items);
    int first = picker.count > 0 ? picker.items[0] : ITEM_POKE_BALL;
    /* A Master Ball is never spent on one key press. Where no ball will do, the refusal says why.
     */
    if (can_throw(ui, first) && (picker.count > 1 || first == ITEM_MASTER_BALL))
        open_step(ui, picker, 0);
    else
        send_command(ui, (struct command){COMMAND_USE, {first}});
}

void medicine_picker_open(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    struct picker picker = {.step = STEP_ITEM};
    for (int item = 0; item < ITEM_COUNT; item++)
        if (battle_view_stock(view, item) > 0 && item_is_medicine(item))
            picker.items[picker.count++] = item;
    for (int item = 0; item < ITEM_COUNT; item++)
        if (is_ball(item) && can_throw(ui, item))
            picker.items[picker.count++] = item;
    if (picker.count > 0)
        open_step(ui, picker, 0);
    else
        ui_say(ui, STYLE_MESSAGE, "%s", _("Nothing in the bag can help here."));
}
