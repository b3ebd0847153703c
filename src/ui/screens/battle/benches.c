/* benches.c - both teams of a battle, in the panes that a large window has for them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/benches.h"

#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/versus_text.h"
#include "ui/screens/battle/figures.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/species_card.h"

enum { MEMBER_ROWS = 2, NAME_COLUMNS = 21, LEVEL_X = 29, BAR_COLUMNS = 16 };
enum { THREAT_X = 26, SHARE_COLUMNS = 8 };
enum { BRIEF_NAME_COLUMNS = 11, BRIEF_BAR_COLUMNS = 6 };

static struct portrait portrait_of(const struct ui *ui, int side, int member) {
    return battle_log_member(&ui->session.battle_log, &ui->session.battle, side, member);
}

/* False, with a mark in its place, for one that has not come out yet. */
static bool draw_name(struct ui *ui, struct area row, struct portrait shown, const char *name) {
    const struct battle_view *view = &ui->session.battle;
    if (!shown.species) {
        canvas_line(&ui->canvas, row, STYLE_HINT, "?");
        return false;
    }
    bool is_out =
        battle_log_portrait(&ui->session.battle_log, view, shown.side).member == shown.member;
    canvas_line(&ui->canvas, row,
                shown.hp == 0 ? STYLE_HINT
                : is_out      ? STYLE_EYE
                              : card_type_style(species_table[shown.species].types[0]),
                name);
    return true;
}

static void draw_brief(struct ui *ui, struct area area, int side) {
    for (int i = 0; i < ui->session.battle.battle->teams[side].count; i++) {
        struct portrait shown = portrait_of(ui, side, i);
        if (draw_name(ui, area_part(area, 0, i, BRIEF_NAME_COLUMNS + 1, 1), shown,
                      shown.species ? dex_name(DEX_SPECIES, shown.species) : ""))
            card_hp_bar(&ui->canvas, area.x + BRIEF_NAME_COLUMNS + 1, area.y + i, BRIEF_BAR_COLUMNS,
                        shown.hp, shown.max_hp);
    }
}

/* The forecast is for the state that the animation has yet to reach. */
static bool has_threats(const struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    return !view->is_over && !view->is_shared && !battle_log_current(&ui->session.battle_log) &&
           battle_active(view->battle, other_side(view->side))->hp > 0;
}

static void draw_threat(struct ui *ui, struct point at, struct portrait shown) {
    const struct threat *threat = battle_view_threat(&ui->session.battle, shown.member);
    const struct forecast *forecast = &threat->forecast;
    if (threat->move == MOVE_NONE || forecast->awaits_foe)
        return;
    figure_share(&ui->canvas, at.x, at.y, figure_chance_style(forecast->knockout_permille, false),
                 forecast, shown.max_hp);
    figure_guess(&ui->canvas, at.x + SHARE_COLUMNS, at.y, STYLE_TEXT,
                 forecast->guess || threat->move_is_guess);
}

static void draw_member(struct ui *ui, struct area area, struct portrait shown) {
    const struct battle_view *view = &ui->session.battle;
    struct canvas *canvas = &ui->canvas;
    if (!draw_name(ui, area_part(area, 0, 0, NAME_COLUMNS, 1), shown,
                   creature_name(battle_view_member(view, shown.side, shown.member))))
        return;
    card_status(canvas, area.x + NAME_COLUMNS, area.y, STYLE_TEXT, shown.status, shown.hp);
    card_level(canvas, area.x + LEVEL_X, area.y, STYLE_TEXT, shown.level);
    card_hp_bar(canvas, area.x, area.y + 1, BAR_COLUMNS, shown.hp, shown.max_hp);
    canvas_line_format(canvas, area_from(area, BAR_COLUMNS, 1), STYLE_TEXT, " %3d/%d", shown.hp,
                       shown.max_hp);
    if (shown.side == view->side && shown.hp > 0 && has_threats(ui))
        draw_threat(ui, (struct point){area.x + THREAT_X, area.y + 1}, shown);
}

static struct phrase_text title_of(const struct battle_view *view, int side) {
    if (view->is_shared)
        return versus_player_name(side);
    struct phrase_text title = {""};
    /* TRANSLATORS: "Foe" is above the other side's team in a battle; at most 14 columns. */
    sentence_add(title.text, sizeof title.text, "%s", side == view->side ? _("Party") : _("Foe"));
    return title;
}

/* Returns the room that is left. */
static struct area draw_team(struct ui *ui, struct area pane, int side) {
    struct area area = pane_draw(&ui->canvas, pane, title_of(&ui->session.battle, side).text);
    for (int i = 0; i < ui->session.battle.battle->teams[side].count; i++)
        draw_member(ui, area_take_rows(&area, MEMBER_ROWS), portrait_of(ui, side, i));
    return area_from(area, 0, 1);
}

static void draw_in_full(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    struct area own = ui->layout.battle.own_team;
    draw_team(ui, own, view->side);
    if (has_threats(ui))
        pane_draw_footnote(&ui->canvas, own, _("Foe's worst hit"));

    int foe = other_side(view->side);
    struct area rest = draw_team(ui, ui->layout.battle.foe_team, foe);
    int species = battle_log_portrait(&ui->session.battle_log, view, foe).species;
    if (species &&
        species_card_matchup_rows(species, view->battle->inverse, rest.columns) <= rest.rows)
        species_card_matchups(&ui->canvas, &rest, species, view->battle->inverse);
}

static void draw_side_by_side(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    struct area pane = ui->layout.battle.teams;
    struct area area = area_inset(pane, 1, 1), foes = area_from(area, area.columns / 2 + 1, 0);
    pane_draw(&ui->canvas, pane, title_of(view, view->side).text);
    canvas_line_format(&ui->canvas, area_from(foes, -1, -1), STYLE_TITLE, " %s ",
                       title_of(view, other_side(view->side)).text);
    draw_brief(ui, area, view->side);
    draw_brief(ui, foes, other_side(view->side));
}

void benches_draw(struct ui *ui) {
    if (!area_is_empty(ui->layout.battle.own_team))
        draw_in_full(ui);
    else if (!area_is_empty(ui->layout.battle.teams))
        draw_side_by_side(ui);
}
