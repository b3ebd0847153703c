/* interlude.c - the pause before each battle of the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/interlude.h"

#include "game/adventure/journey.h"
#include "game/adventure/opponents.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/popup.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/party_lines.h"

enum {
    LADDER_ROW = 2,
    LADDER_X = 30,
    LADDER_COLUMNS = 46,
    CHARM_X = 26,
    BOSS_ROW = 10,
    PARTY_ROW = 15,
    NAME_BYTES = 256,
};

static void draw_ladder(struct canvas *canvas, struct area area, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    int wins = adventure->league_wins;
    int first = adventure_is_past_the_end(adventure) ? 0 : adventure_first_league_battle(adventure);
    for (int i = first; i < LEAGUE_BATTLES; i++) {
        char name[NAME_BYTES];
        struct opponent member = {OPPONENT_ELITE, (uint8_t)i};
        opponent_name(member, name, sizeof name);
        enum style own = i < LEAGUE_BATTLES - 1 ? card_type_style(elite_types[i]) : STYLE_RIVAL;
        enum style style = i < wins ? STYLE_HINT : i == wins ? STYLE_SELECTION : own;
        if (i == wins)
            canvas_fill(canvas, area_row(area, i), style, ' ');
        canvas_line_format(canvas, area_row(area, i), style, "[%c] %s",
                           i < wins    ? 'x'
                           : i == wins ? '>'
                                       : ' ',
                           name);
        canvas_line_format(canvas, area_part(area, CHARM_X, i, area.columns - CHARM_X, 1), style,
                           "%s", opponent_charm_name(game->setup.seed, member));
    }
}

static void draw(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct area ladder =
        area_part(ui->layout.sheet, LADDER_X, LADDER_ROW, LADDER_COLUMNS, LEAGUE_BATTLES);
    drawing_show(canvas,
                 area_part(ui->layout.sheet, 0, LADDER_ROW, LADDER_X, BOSS_ROW - LADDER_ROW),
                 drawing_of(DRAWING_TROPHY));
    draw_ladder(canvas, ladder, ui_game(ui));
    canvas_wrapped(canvas, area_part(ladder, 0, ladder.rows + 1, ladder.columns, 2), STYLE_HINT,
                   _("Heal your team and choose who leads before you go in."));
    char next[SENTENCE_BYTES_MAX] = "";
    opponent_describe(ui_game(ui), (struct opponent){OPPONENT_ELITE, adventure->league_wins}, next);
    canvas_wrapped(canvas,
                   area_part(ui->layout.sheet, 1, BOSS_ROW, ui->layout.sheet.columns - 2,
                             PARTY_ROW - 1 - BOSS_ROW),
                   STYLE_MESSAGE, next);
    party_lines_draw(ui, PARTY_ROW);
    char title[NAME_BYTES] = "";
    if (adventure_is_past_the_end(adventure))
        sentence_add(
            title, sizeof title, _("Endless: battle %d, with foes of up to level %d"),
            adventure->endless_wins + 1,
            opponents_strength(adventure, (struct opponent){OPPONENT_ELITE, adventure->league_wins})
                .level);
    menu_page(ui, *title ? title : _("League"),
              HINTS({ACTION_CONFIRM, _("fight")}, {ACTION_PARTY, _("party")},
                    {ACTION_BAG, _("bag")}, {ACTION_LEAVE_BUILDING, _("leave")},
                    {ACTION_HELP, _("help")}));
}

static void leave_if_sure(struct ui *ui, struct focus focus, int sure) {
    (void)focus;
    if (sure)
        send_command(ui, (struct command){.kind = COMMAND_LEAVE});
}

static void ask_about_leaving(struct ui *ui) {
    popup_ask(ui, (struct popup){.chosen = leave_if_sure}, _("Leave the League?"), _("Stay"),
              _("Leave, and give up the wins so far"));
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM)
        send_command(ui, (struct command){.kind = COMMAND_GO_ON});
    else if (action == ACTION_LEAVE_BUILDING && journey_leaving_forfeits(ui_game(ui)) &&
             game_allows(ui_game(ui), (struct command){.kind = COMMAND_LEAVE}))
        ask_about_leaving(ui);
    else if (action == ACTION_LEAVE_BUILDING)
        send_command(ui, (struct command){.kind = COMMAND_LEAVE});
    else
        pages_act(ui, action);
}

const struct screen interlude_screen = {
    .context = CONTEXT_SHOP, .room = ROOM_SHEET, .draw = draw, .act = act};
