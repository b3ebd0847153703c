/* fight.c - choosing a move, with the forecast for each. */
#include "ui/screens/battle/fight.h"

#include "battle/forecast.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/item_picker.h"
#include "ui/screens/battle/member_picker.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/screens/reader.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { NAME_X = MENU_INDENT, TYPE_X = 23, PP_X = 34, HIT_X = 41, EFFECT_X = 48, DAMAGE_X = 56 };
enum { SHARE_X = 64, KNOCKOUT_X = 74, END_X = 80, BALLS_SHOWN = 2, ODDS_COLUMNS = 22 };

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

static void draw_damage(struct canvas *canvas, int y, enum style style, struct forecast forecast,
                        int max_hp) {
    if (forecast.futile) {
        canvas_text(canvas, EFFECT_X, y, END_X - EFFECT_X, card_part_style(style, STYLE_DANGER),
                    _("no effect"));
        return;
    }
    if (!forecast.damaging)
        return;
    panel_factor(canvas, EFFECT_X, y, style, forecast.effectiveness, true);
    int least = int_min(forecast.least, STAT_VALUE_MAX),
        most = int_min(forecast.most, STAT_VALUE_MAX);
    canvas_format(canvas, DAMAGE_X, y, SHARE_X - DAMAGE_X, style, least == most ? "%d" : "%d-%d",
                  least, most);
    least = int_min(least * 100 / max_hp, 100);
    most = int_min(most * 100 / max_hp, 100);
    canvas_format(canvas, SHARE_X, y, KNOCKOUT_X - SHARE_X, style,
                  least == most ? "%d%%" : "%d-%d%%", least, most);
    if (forecast.knockout_permille > 0)
        panel_chance(canvas, KNOCKOUT_X, y, style, forecast.knockout_permille);
    else
        canvas_text(canvas, KNOCKOUT_X + 3, y, 1, card_part_style(style, STYLE_HINT), "-");
}

static void draw_move(struct ui *ui, int y, enum style style, struct order order) {
    struct canvas *canvas = &ui->canvas;
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    const struct fighter *fighter = battle_fighter(battle, view->side);
    int move = order_move_id(fighter, order);
    enum order_veto veto = battle_check_order(battle, view->side, order);
    if (veto != VETO_NONE)
        style = card_part_style(style, STYLE_HINT);
    struct forecast forecast = forecast_move(battle, view->side, move);

    canvas_text(canvas, NAME_X, y, TYPE_X - NAME_X - 1, style, dex_name(DEX_MOVE, move));
    card_types(canvas, TYPE_X, y, PP_X - TYPE_X - 1, style,
               (const uint8_t[]){(uint8_t)forecast.type, TYPE_NONE});
    if (order.kind == ORDER_MOVE)
        canvas_format(canvas, PP_X, y, HIT_X - PP_X, style, "%2d/%d", fighter->pp[order.slot],
                      move_table[move].pp);
    /* The forecast is for the state that the animation has yet to reach. */
    if (battle_log_current(&ui->session.battle_log))
        return;
    if (veto != VETO_NONE) {
        canvas_text(canvas, EFFECT_X, y, END_X - EFFECT_X, style, _("cannot be used"));
        return;
    }
    canvas_format(canvas, HIT_X, y, EFFECT_X - HIT_X, style, "%3d%%", forecast.hit_percent);
    draw_damage(canvas, y, style, forecast,
                battle_active(battle, other_side(view->side))->stats[STAT_HP]);
}

static void draw_headings(struct ui *ui) {
    panel_heading(ui, NAME_X, TYPE_X - NAME_X - 1, _("Move"));
    panel_heading(ui, PP_X, HIT_X - PP_X - 1, _("PP"));
    panel_heading(ui, HIT_X, EFFECT_X - HIT_X - 1, _("Hit"));
    /* TRANSLATORS: Above a move's effectiveness, such as ×2; at most 7 columns. */
    panel_heading(ui, EFFECT_X, DAMAGE_X - EFFECT_X - 1, _("Effect"));
    panel_heading(ui, DAMAGE_X, KNOCKOUT_X - DAMAGE_X - 1, _("Damage"));
    /* TRANSLATORS: Above the chance of a knock-out; at most 5 columns. */
    panel_heading(ui, KNOCKOUT_X + 1, END_X - KNOCKOUT_X - 1, _("KO"));
}

static void draw_odds_line(struct ui *ui, int y, const char *label, int permille) {
    struct canvas *canvas = &ui->canvas;
    int x = area_centred(arena_middle(ui), ODDS_COLUMNS, 1).x;
    canvas_text(canvas, x, y, ODDS_COLUMNS - 5, STYLE_HINT, label);
    panel_chance(canvas, x + ODDS_COLUMNS - 4, y, STYLE_TEXT, permille);
}

/* Between the creatures: who goes first, and the chances to catch and to run. */
static void draw_odds(struct ui *ui, struct order order) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct area middle = arena_middle(ui);
    int y = area_bottom(middle);
    if (send_would_be_taken(ui, (struct command){.kind = COMMAND_FLEE}))
        /* TRANSLATORS: Beside the chance of running away. */
        draw_odds_line(ui, --y, _("Escape chance"), forecast_escape_permille(battle));
    int balls[ITEM_COUNT];
    for (int i = int_min(ball_picker_list(view, balls), BALLS_SHOWN) - 1; i >= 0; i--)
        if (send_would_be_taken(ui, (struct command){COMMAND_USE, {balls[i]}}))
            draw_odds_line(ui, --y, dex_name(DEX_ITEM, balls[i]),
                           forecast_catch_permille(battle, balls[i]));

    if (battle_check_order(battle, view->side, order) != VETO_NONE)
        return;
    enum forecast_first first = forecast_first(battle, view->side, order);
    middle.y += 2;
    canvas_centred(&ui->canvas, middle, first == FIRST_IS_OWN ? STYLE_GOOD : STYLE_WARNING,
                   /* TRANSLATORS: This and the next two have at most 28 columns. */
                   first == FIRST_IS_OWN   ? _("You move first.")
                   : first == FIRST_IS_FOE ? _("The foe moves first.")
                                           : _("Either may move first."));
}

static void draw(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    const struct battle *battle = view->battle;
    struct options options = options_of(view);
    struct scroll *scroll = highlight(ui, &options);
    struct order order = options.orders[scroll->selected];
    int move = order_move_id(battle_fighter(battle, view->side), order);
    struct forecast forecast = forecast_move(battle, view->side, move);
    bool choosing = ui_player_drives(ui) && !battle_log_current(&ui->session.battle_log);
    bool lands = battle_check_order(battle, view->side, order) == VETO_NONE && !forecast.futile &&
                 !forecast.at_decoy;

    arena_draw(ui, choosing && lands ? forecast.least : 0);
    if (!battle_log_current(&ui->session.battle_log))
        draw_odds(ui, order);
    char note[DESCRIPTION_BYTES] = "";
    if (choosing)
        describe_move(move, note, sizeof note);
    panel_draw(ui, MOVE_SLOTS, note,
               battle->kind == BATTLE_KIND_WILD
                   ? HINTS({ACTION_CONFIRM, _("fight")}, {ACTION_THROW_BALL, _("catch")},
                           {ACTION_SWITCH, _("switch")}, {ACTION_BAG, _("bag")},
                           {ACTION_RUN_AWAY, _("flee")}, {ACTION_HELP, _("help")})
                   : HINTS({ACTION_CONFIRM, _("fight")}, {ACTION_SWITCH, _("switch")},
                           {ACTION_BAG, _("bag")}, {ACTION_HELP, _("help")}));
    draw_headings(ui);

    struct list list = panel_list(ui, options.count);
    list_begin(&ui->canvas, list, scroll);
    for (int i = 0; i < options.count; i++) {
        enum action key = (enum action)(ACTION_MOVE_1 + options.orders[i].slot);
        draw_move(ui, i, menu_keyed_line(ui, list, i, key), options.orders[i]);
    }
    canvas_end_pad(&ui->canvas);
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
    } else if (action == ACTION_CONFIRM || (action >= ACTION_MOVE_1 && action <= ACTION_MOVE_4)) {
        int slot = action == ACTION_CONFIRM ? options.orders[scroll->selected].slot
                                            : (int)action - ACTION_MOVE_1;
        if (fighter->moves[slot] != MOVE_NONE)
            *last_move = fighter->moves[slot];
        send_command(ui, (struct command){COMMAND_FIGHT, {slot}});
    } else if (action == ACTION_THROW_BALL) {
        ball_picker_open(ui);
    } else if (action == ACTION_SWITCH) {
        ui_open(ui, &member_picker_screen);
    } else if (action == ACTION_BAG) {
        medicine_picker_open(ui);
    } else if (action == ACTION_RUN_AWAY) {
        send_command(ui, (struct command){.kind = COMMAND_FLEE});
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
