/* fight.c - choosing a move, with the forecast for each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/fight.h"

#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/auto_battle.h"
#include "ui/screens/battle/inspect.h"
#include "ui/screens/battle/item_picker.h"
#include "ui/screens/battle/member_picker.h"
#include "ui/screens/battle/move_rows.h"
#include "ui/screens/battle/outlook.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/screens/popup.h"
#include "ui/screens/reader.h"
#include "ui/send.h"
#include "ui/widgets/menu.h"

#include <string.h>

/* The lines of the menu: the moves that it knows, or Struggle alone. */
struct options {
    int count;
    struct order orders[MOVE_SLOTS];
};

static struct options options_of(const struct battle_view *view) {
    const struct battle *battle = view->battle;
    struct options options = {0};
    struct order struggle = {.kind = ORDER_STRUGGLE};
    if (battle_check_order(battle, view->side, struggle) == VETO_NONE)
        return (struct options){1, {struggle}};
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (battle_fighter(battle, view->side)->moves[slot] != MOVE_NONE)
            options.orders[options.count++] = order_move(slot);
    return options;
}

/* Each member's highlight starts on the move that it used last. */
static struct scroll *highlight(struct ui *ui, const struct options *options) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct scroll *scroll = ui_scroll(ui);
    int move = ui->session.last_moves[battle->teams[view->side].active];
    if (move == MOVE_NONE)
        move = battle_fighter(battle, view->side)->last_move;
    for (int i = 0; i < options->count; i++)
        if (order_move_id(battle_fighter(battle, view->side), options->orders[i]) == move)
            scroll->selected = i;
    if (scroll->selected >= options->count || move == MOVE_NONE)
        scroll->selected = 0;
    return scroll;
}

/* False unless it is the creature's item that rules the move out. */
static bool explain_lock(const struct battle_view *view, int move, char out[DESCRIPTION_BYTES]) {
    const struct fighter *fighter = battle_fighter(view->battle, view->side);
    if (!fighter_has_chosen(fighter) || move == fighter->choice_move || move == MOVE_STRUGGLE)
        return false;
    /* TRANSLATORS: An item and a move. */
    sentence_add(out, DESCRIPTION_BYTES, _("Its %s allows only %s until it is switched out."),
                 dex_name(DEX_ITEM, fighter->item), dex_name(DEX_MOVE, fighter->choice_move));
    return true;
}

/* Why the move may not work comes first, and what it does follows if there is room. */
static void write_note(struct ui *ui, struct order order, char out[DESCRIPTION_BYTES]) {
    struct battle_view *view = &ui->session.battle;
    int move = order_move_id(battle_fighter(view->battle, view->side), order);
    if (explain_lock(view, move, out))
        return;
    char description[DESCRIPTION_BYTES];
    describe_move(move, description, sizeof description);
    if (battle_check_order(view->battle, view->side, order) == VETO_NO_PP)
        sentence_add(out, DESCRIPTION_BYTES, "%s", _("That move has no PP left."));
    else
        battle_obstacle_text(battle_view_forecast(view, order), out, DESCRIPTION_BYTES);
    size_t reason_bytes = strlen(out);
    sentence_add(out, DESCRIPTION_BYTES, "%s", description);
    if (reason_bytes > 0 && !panel_holds_note(ui, out))
        out[reason_bytes] = '\0';
}

static bool may_give_up(const struct ui *ui) { return ui_game(ui)->setup.mode == MODE_VERSUS; }

static void draw_panel(struct ui *ui, const char *note) {
    /* TRANSLATORS: A key that shows both creatures in full. */
    struct hint inspect = {ACTION_INSPECT, _("view")};
    /* TRANSLATORS: A key that plays out a battle which is as good as won. */
    struct hint finish = {ACTION_AUTO_BATTLE, _("auto")};
    struct hint bag_or_end = may_give_up(ui) ? (struct hint){ACTION_RUN_AWAY, _("give up")}
                                             : (struct hint){ACTION_BAG, _("bag")};
    panel_draw(ui, MOVE_SLOTS + 1, note,
               ui->session.battle.battle->kind == BATTLE_KIND_WILD
                   ? HINTS({ACTION_CONFIRM, _("fight")}, {ACTION_THROW_BALL, _("catch")},
                           {ACTION_SWITCH, _("switch")}, {ACTION_BAG, _("bag")},
                           {ACTION_RUN_AWAY, _("flee")}, {ACTION_HELP, _("help")}, inspect, finish)
                   : HINTS({ACTION_CONFIRM, _("fight")}, {ACTION_SWITCH, _("switch")}, bag_or_end,
                           {ACTION_HELP, _("help")}, inspect, finish));
    move_rows_headings(ui);
}

static void draw(struct ui *ui) {
    struct battle_view *view = &ui->session.battle;
    struct options options = options_of(view);
    struct scroll *scroll = highlight(ui, &options);
    struct order order = options.orders[scroll->selected];
    const struct forecast *forecast = battle_view_forecast(view, order);
    bool is_told = !battle_log_current(&ui->session.battle_log);
    bool choosing = ui_player_drives(ui) && is_told;
    bool lands = !forecast->futile && !forecast->at_decoy;

    arena_draw(ui, choosing && lands ? forecast->least : 0);
    char note[DESCRIPTION_BYTES] = "";
    if (choosing)
        write_note(ui, order, note);
    draw_panel(ui, note);
    struct list list = panel_list(ui, options.count);
    if (is_told) {
        outlook_draw(ui, order);
        move_rows_threat(ui, area_row(list.area, MOVE_SLOTS));
    }

    list_begin(&ui->canvas, list, scroll);
    for (int i = 0; i < options.count; i++) {
        enum action key = (enum action)(ACTION_MOVE_1 + options.orders[i].slot);
        move_rows_own(ui, i, menu_keyed_line(ui, list, i, key), options.orders[i]);
    }
    canvas_end_pad(&ui->canvas);
}

static void use_move(struct ui *ui, int slot) {
    const struct battle_view *view = &ui->session.battle;
    const struct team *team = battle_view_team(view);
    int move = team->fighter.moves[slot];
    char lock[DESCRIPTION_BYTES] = "";
    bool is_locked_out = explain_lock(view, move, lock);
    /* The highlight stays where Enter is of use. */
    if (move != MOVE_NONE && !is_locked_out)
        ui->session.last_moves[team->active] = (uint16_t)move;
    if (send_command(ui, (struct command){COMMAND_FIGHT, {slot}}) == REFUSAL_MOVE_BARRED &&
        is_locked_out)
        ui_say(ui, STYLE_MESSAGE, "%s", lock);
}

static void flee_if_sure(struct ui *ui, struct focus focus, int sure) {
    (void)focus;
    if (sure)
        send_command(ui, (struct command){.kind = COMMAND_FLEE});
}

static void flee(struct ui *ui) {
    if (may_give_up(ui))
        popup_ask(ui, (struct popup){.chosen = flee_if_sure, .ground = POPUP_OVER_BATTLE},
                  _("Give up this battle?"), _("Fight on"), _("Give up"));
    else
        send_command(ui, (struct command){.kind = COMMAND_FLEE});
}

static void act(struct ui *ui, enum action action) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    const struct fighter *fighter = battle_fighter(battle, view->side);
    struct options options = options_of(view);
    struct scroll *scroll = highlight(ui, &options);
    uint16_t *last_move = &ui->session.last_moves[battle->teams[view->side].active];

    if (list_act(panel_list(ui, options.count), scroll, action)) {
        *last_move = (uint16_t)order_move_id(fighter, options.orders[scroll->selected]);
    } else if (action == ACTION_CONFIRM) {
        use_move(ui, options.orders[scroll->selected].slot);
    } else if (action >= ACTION_MOVE_1 && action <= ACTION_MOVE_4) {
        use_move(ui, (int)action - ACTION_MOVE_1);
    } else if (action == ACTION_AUTO_BATTLE) {
        auto_battle_play(ui);
    } else if (action == ACTION_INSPECT) {
        inspect_open(ui);
    } else if (action == ACTION_THROW_BALL && view->bag) {
        ball_picker_open(ui);
    } else if (action == ACTION_SWITCH) {
        ui_open(ui, &member_picker_screen);
    } else if (action == ACTION_BAG && view->bag) {
        medicine_picker_open(ui);
    } else if (action == ACTION_RUN_AWAY) {
        flee(ui);
    } else if (action == ACTION_MESSAGE_LOG) {
        message_log_open(ui);
    }
}

const struct screen fight_screen = {.context = CONTEXT_BATTLE,
                                    .draw = draw,
                                    .act = act,
                                    .type = pace_type,
                                    .interval_ns = pace_interval_ns,
                                    .tick = pace_tick};
