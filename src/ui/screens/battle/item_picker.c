/* item_picker.c - the bag in a battle: a ball to throw, or a medicine and who gets it. */
#include "base/memory.h"
#include "battle/forecast.h"
#include "battle/medicine.h"
#include "game/adventure/combat.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/battle/battle_screens.h"
#include "ui/screens/battle/menu.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/session.h"
#include "ui/widgets/creature_card.h"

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

static const struct team *own_team(const struct ui *ui) {
    return &ui->game->adventure.battle.teams[SIDE_PLAYER];
}

static bool is_ball(int item) { return item_table[item].kind == ITEM_KIND_BALL; }

static void open_step(struct ui *ui, struct picker picker, int selected) {
    struct picker *state = memory_zeroed(1, sizeof *state);
    *state = picker;
    ui_open(ui, &picker_screen, state);
    ui_layer(ui)->scroll.selected = selected;
}

static void draw_item(struct ui *ui, int y, enum style style, int item) {
    const struct adventure *adventure = &ui->game->adventure;
    canvas_text(&ui->canvas, MENU_INDENT, y, COUNT_X - MENU_INDENT - 1, style,
                dex_name(DEX_ITEM, item));
    canvas_format(&ui->canvas, COUNT_X, y, CHANCE_X - COUNT_X, style, "×%d", adventure->bag[item]);
    if (is_ball(item))
        panel_chance(&ui->canvas, CHANCE_X, y, style,
                     forecast_catch_permille(&adventure->battle, item));
}

static void draw(struct ui *ui) {
    struct layer *layer = ui_layer(ui);
    const struct picker *picker = layer->state;
    const struct creature *party = own_team(ui)->party;
    int item = picker->step == STEP_ITEM ? picker->items[layer->scroll.selected] : picker->item;
    char note[DESCRIPTION_BYTES];
    describe_item(item, note, sizeof note);

    arena_draw(ui, 0);
    panel_draw(ui, picker->count, note,
               HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("back")}));
    panel_heading(ui, MENU_INDENT, COUNT_X - MENU_INDENT,
                  picker->step == STEP_ITEM ? _("Bag") : dex_name(DEX_ITEM, item));
    if (picker->step == STEP_ITEM && is_ball(picker->items[picker->count - 1]))
        panel_heading(ui, CHANCE_X, COUNT_X, _("Chance to catch"));

    struct list list = panel_list(picker->count);
    list_begin(&ui->canvas, list, &layer->scroll);
    for (int i = 0; i < picker->count; i++) {
        enum style style = menu_line(ui, list, i);
        if (picker->step == STEP_ITEM)
            draw_item(ui, i, style, picker->items[i]);
        else if (picker->step == STEP_MEMBER)
            card_member_line(&ui->canvas, MENU_INDENT, i, SCREEN_COLUMNS - MENU_INDENT, style,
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
    const struct team *team = own_team(ui);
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
    const struct picker *picker = ui_layer(ui)->state;
    if (menu_act(ui, panel_list(picker->count), action))
        choose(ui, *picker, ui_layer(ui)->scroll.selected);
    else if (action == ACTION_BACK)
        ui_close(ui);
}

static const struct screen picker_screen = {
    .context = CONTEXT_CHOICE, .draw = draw, .act = act, .type = pace_type};

int ball_picker_list(const struct adventure *adventure, int items[ITEM_COUNT]) {
    int count = 0;
    for (int item = 0; item < ITEM_COUNT; item++)
        if (adventure->bag[item] > 0 && is_ball(item))
            items[count++] = item;
    return count;
}

static bool can_throw(const struct game *game, int ball) {
    return combat_check(game, (struct command){COMMAND_USE, {ball}}) == REFUSAL_NONE;
}

void ball_picker_open(struct ui *ui) {
    struct picker picker = {.step = STEP_ITEM};
    picker.count = ball_picker_list(&ui->game->adventure, picker.items);
    int first = picker.count > 0 ? picker.items[0] : ITEM_POKE_BALL;
    /* A Master Ball is never spent on one key press. Where no ball will do, the refusal says why.
     */
    if (can_throw(ui->game, first) && (picker.count > 1 || first == ITEM_MASTER_BALL))
        open_step(ui, picker, 0);
    else
        session_command(ui, (struct command){COMMAND_USE, {first}});
}

void medicine_picker_open(struct ui *ui) {
    const struct adventure *adventure = &ui->game->adventure;
    struct picker picker = {.step = STEP_ITEM};
    for (int item = 0; item < ITEM_COUNT; item++)
        if (adventure->bag[item] > 0 && item_is_medicine(item))
            picker.items[picker.count++] = item;
    for (int item = 0; item < ITEM_COUNT; item++)
        if (is_ball(item) && can_throw(ui->game, item))
            picker.items[picker.count++] = item;
    if (picker.count > 0)
        open_step(ui, picker, 0);
    else
        ui_say(ui, STYLE_MESSAGE, "%s", _("Nothing in the bag can help here."));
}
