/* member_picker.c - choosing who comes in, by choice or after a faint. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/member_picker.h"

#include "text/dex_names.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/battle/arena.h"
#include "ui/screens/battle/figures.h"
#include "ui/screens/battle/inspect.h"
#include "ui/screens/battle/outlook.h"
#include "ui/screens/battle/pace.h"
#include "ui/screens/battle/panel.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { DEALS_X = 57, TAKES_X = 65, KNOCKOUT_X = 74, NOTE_BYTES = 512 };

static const struct team *own_team(const struct ui *ui) {
    return battle_view_team(&ui->session.battle);
}

static bool is_forced(const struct ui *ui) { return own_team(ui)->vacancy != VACANCY_NONE; }

static void highlight_first_reserve(struct ui *ui) {
    int reserves = team_reserves(own_team(ui));
    while (reserves && !(reserves >> ui_scroll(ui)->selected & 1))
        ui_scroll(ui)->selected++;
}

static bool can_face_foe(const struct battle_view *view, int member) {
    return battle_view_team(view)->party[member].hp > 0 &&
           battle_active(view->battle, other_side(view->side))->hp > 0;
}

static void draw_matchup(struct ui *ui, int member, enum style style) {
    struct canvas *canvas = &ui->canvas;
    struct battle_view *view = &ui->session.battle;
    const struct threat *threat = battle_view_threat(view, member);
    struct forecast forecast = threat->forecast;
    forecast.guess |= threat->move_is_guess;
    struct answer answer = threat_answer(view->battle, view->side, member);
    int used = figure_factor(canvas, DEALS_X, member, style, answer.effectiveness, true);
    figure_guess(canvas, DEALS_X + used, member, style, answer.guess);
    if (forecast.awaits_foe) {
        figure_guess(canvas, TAKES_X, member, style, true);
        return;
    }
    figure_damage(canvas, TAKES_X, member, style, &forecast);
    figure_knockout(canvas, KNOCKOUT_X, member, style, &forecast, false);
}

/* The move that the highlighted member's figures are for, and what else the turn costs it. */
static void draw_threat(struct ui *ui, struct area notes, int member) {
    const struct threat *threat = battle_view_threat(&ui->session.battle, member);
    const char *name = threat->move ? dex_name(DEX_MOVE, threat->move) : _("none");
    arena_announce(ui, &notes, STYLE_HINT, _("Foe's worst hit"));
    figure_threat_move(&ui->canvas,
                       area_centred(arena_note(ui, &notes), display_columns(name) + 1, 1), threat);
    if (!is_forced(ui))
        outlook_draw_toll(ui, &notes, member);
}

static void write_note(const struct creature *member, char out[NOTE_BYTES]) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (member->moves[slot] != MOVE_NONE)
            sentence_add(out, NOTE_BYTES, *out ? "· %s" : "%s",
                         dex_name(DEX_MOVE, member->moves[slot]));
    if (member->item != ITEM_NONE) {
        sentence_add(out, NOTE_BYTES, "%s", "·");
        sentence_add(out, NOTE_BYTES, _("Holds: %s"), dex_name(DEX_ITEM, member->item));
    }
}

static void draw(struct ui *ui) {
    const struct battle_view *view = &ui->session.battle;
    const struct team *team = own_team(ui);
    arena_draw(ui, 0);
    if (battle_log_current(&ui->session.battle_log)) {
        panel_draw(ui, 0, "", HINTS({ACTION_HELP, _("help")}));
        return;
    }
    struct scroll *scroll = ui_scroll(ui);
    struct area notes = arena_notes(ui);
    arena_announce(ui, &notes, STYLE_TITLE, _("Who goes in?"));
    if (can_face_foe(view, scroll->selected))
        draw_threat(ui, notes, scroll->selected);

    char note[NOTE_BYTES] = "";
    write_note(&team->party[scroll->selected], note);
    panel_draw(ui, team->count, note,
               HINTS({ACTION_CONFIRM, _("choose")},
                     is_forced(ui) ? (struct hint){ACTION_HELP, _("help")}
                                   : (struct hint){ACTION_BACK, _("back")},
                     {ACTION_INSPECT, _("view")}));
    /* TRANSLATORS: Above how well a creature's attacks suit the foe; at most 7 columns. */
    panel_heading(ui, DEALS_X, TAKES_X - DEALS_X - 1, _("Deals"));
    /* TRANSLATORS: Above the damage of the foe's worst hit on a creature; at most 8 columns. */
    panel_heading(ui, TAKES_X, KNOCKOUT_X - TAKES_X - 1, _("Takes"));
    panel_heading(ui, KNOCKOUT_X + 1, ui->layout.battle.panel.columns - KNOCKOUT_X - 1, _("KO"));

    struct list list = panel_list(ui, team->count);
    list_begin(&ui->canvas, list, scroll);
    for (int i = 0; i < team->count; i++) {
        enum style style = menu_line(ui, list, i);
        card_member_line(&ui->canvas, MENU_INDENT, i, DEALS_X - MENU_INDENT - 1, style,
                         &team->party[i]);
        if (can_face_foe(view, i))
            draw_matchup(ui, i, style);
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    struct scroll *scroll = ui_scroll(ui);
    int before = scroll->selected;
    if (menu_act(ui, panel_list(ui, own_team(ui)->count), action)) {
        int chosen = scroll->selected;
        /* A digit that is refused leaves the highlight where Enter is of use. */
        scroll->selected = before;
        panel_order(ui, (struct command){COMMAND_SWITCH, {chosen}});
    } else if (action == ACTION_INSPECT) {
        inspect_open(ui);
    } else if (action == ACTION_BACK && !is_forced(ui)) {
        ui_close(ui);
    }
}

const struct screen member_picker_screen = {.context = CONTEXT_CHOICE,
                                            .open = highlight_first_reserve,
                                            .draw = draw,
                                            .act = act,
                                            .type = pace_type,
                                            .interval_ns = pace_interval_ns,
                                            .tick = pace_tick};
