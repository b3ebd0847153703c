/* move_rows.c - a row of forecast for each of the player's moves, and one for the foe's threat. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/move_rows.h"

#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/battle/figures.h"
#include "ui/screens/battle/panel.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { NAME_X = MENU_INDENT, TYPE_X = 23, PP_X = 34, HIT_X = 41, EFFECT_X = 48, DAMAGE_X = 56 };
enum { SHARE_X = 65, KNOCKOUT_X = 74, END_X = 80 };

void move_rows_headings(struct ui *ui) {
    panel_heading(ui, NAME_X, TYPE_X - NAME_X - 1, _("Move"));
    panel_heading(ui, PP_X, HIT_X - PP_X - 1, _("PP"));
    panel_heading(ui, HIT_X, EFFECT_X - HIT_X - 1, _("Hit"));
    /* TRANSLATORS: Above a move's effectiveness, such as ×2; at most 7 columns. */
    panel_heading(ui, EFFECT_X, DAMAGE_X - EFFECT_X - 1, _("Effect"));
    panel_heading(ui, DAMAGE_X, KNOCKOUT_X - DAMAGE_X - 1, _("Damage"));
    /* TRANSLATORS: Above the chance of a knock-out; at most 5 columns. */
    panel_heading(ui, KNOCKOUT_X + 1, END_X - KNOCKOUT_X - 1, _("KO"));
}

/* Under the heading of the damage if it fits. The note has the whole of a reason that is too long
 * for the row. */
static void draw_obstacle(struct canvas *canvas, struct area row, enum style style,
                          const struct forecast *forecast) {
    char reason[BATTLE_SENTENCE_BYTES];
    battle_obstacle_text(forecast, reason, sizeof reason);
    style = card_part_style(style, STYLE_HINT);
    int spare = row.columns - display_columns(reason), indent = DAMAGE_X - row.x;
    if (spare >= 0) {
        canvas_line(canvas, area_from(row, int_clamp(indent, 0, spare), 0), style, reason);
    } else if (forecast->obstacle == OBSTACLE_ABILITY) {
        row = area_from(row, int_max(indent, 0), 0);
        int used =
            canvas_line(canvas, row, style, dex_name(DEX_ABILITY, forecast->obstacle_ability));
        figure_guess(canvas, row.x + used, row.y, style, forecast->obstacle_is_guess);
    }
}

/* The reasons speak of the foe as the player sees it, so only the player's moves have one. */
static void draw_forecast(struct canvas *canvas, struct area row, enum style style,
                          const struct forecast *forecast, int max_hp, bool own_attack) {
    struct area rest = area_from(row, HIT_X, 0);
    if (forecast->awaits_foe) {
        canvas_line(canvas, rest, card_part_style(style, STYLE_WARNING),
                    /* TRANSLATORS: In place of a move's forecast; at most 39 columns. */
                    own_attack ? _("depends on the foe's move") : _("depends on your move"));
        return;
    }
    if (forecast->futile) {
        int used = canvas_line(canvas, rest,
                               card_part_style(style, own_attack ? STYLE_DANGER : STYLE_GOOD),
                               _("no effect"));
        figure_guess(canvas, rest.x + used, row.y, style, forecast->guess);
        if (own_attack)
            draw_obstacle(canvas, area_from(rest, used + forecast->guess + 1, 0), style, forecast);
        return;
    }
    int used = canvas_line_format(
        canvas, rest, card_part_style(style, forecast->obstacle ? STYLE_WARNING : STYLE_TEXT),
        "%3d%%", forecast->hit_percent);
    figure_guess(canvas, rest.x + used, row.y, style,
                 forecast->damaging ? forecast->obstacle_is_guess : forecast->guess);
    if (!forecast->damaging) {
        draw_obstacle(canvas, area_from(row, EFFECT_X, 0), style, forecast);
        return;
    }
    figure_factor(canvas, row.x + EFFECT_X, row.y, style, forecast->effectiveness, own_attack);
    figure_damage(canvas, row.x + DAMAGE_X, row.y, style, forecast);
    figure_share(canvas, row.x + SHARE_X, row.y, style, forecast, max_hp);
    figure_knockout(canvas, row.x + KNOCKOUT_X, row.y, style, forecast, own_attack);
}

void move_rows_own(struct ui *ui, int y, enum style style, struct order order) {
    struct canvas *canvas = &ui->canvas;
    struct battle_view *view = &ui->session.battle;
    const struct fighter *fighter = battle_fighter(view->battle, view->side);
    const struct forecast *forecast = battle_view_forecast(view, order);
    int move = order_move_id(fighter, order);
    enum order_veto veto = battle_check_order(view->battle, view->side, order);
    if (veto != VETO_NONE)
        style = card_part_style(style, STYLE_HINT);

    canvas_text(canvas, NAME_X, y, TYPE_X - NAME_X - 1, style, dex_name(DEX_MOVE, move));
    card_types(canvas, TYPE_X, y, PP_X - TYPE_X - 1, style,
               (const uint8_t[]){(uint8_t)forecast->type, TYPE_NONE});
    if (order.kind == ORDER_MOVE)
        canvas_format(canvas, PP_X, y, HIT_X - PP_X, style, "%2d/%d", fighter->pp[order.slot],
                      move_table[move].pp);
    /* The forecast is for the state that the animation has yet to reach. */
    if (battle_log_current(&ui->session.battle_log))
        return;
    if (veto != VETO_NONE)
        canvas_text(canvas, HIT_X, y, END_X - HIT_X, style,
                    veto == VETO_NO_PP ? _("no PP left") : _("cannot be used"));
    else
        draw_forecast(canvas, (struct area){0, y, END_X, 1}, style, forecast,
                      battle_active(view->battle, other_side(view->side))->stats[STAT_HP], true);
}

void move_rows_threat(struct ui *ui, struct area row) {
    struct battle_view *view = &ui->session.battle;
    const struct threat *threat = battle_view_threat(view, battle_view_team(view)->active);
    canvas_line(&ui->canvas, area_part(row, 2, 0, TYPE_X - 3, 1), STYLE_WARNING,
                /* TRANSLATORS: Before the name of a move; at most 20 columns. */
                _("Foe's worst hit"));
    figure_threat_move(&ui->canvas, area_part(row, TYPE_X, 0, HIT_X - TYPE_X, 1), threat);
    if (threat->move != MOVE_NONE)
        draw_forecast(&ui->canvas, row, STYLE_TEXT, &threat->forecast,
                      battle_active(view->battle, view->side)->stats[STAT_HP], false);
}
