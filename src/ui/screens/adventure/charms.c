/* charms.c - the charms that are carried: listing them, and giving one up for a ninth. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/charms.h"

#include "game/adventure/draft.h"
#include "text/charm_text.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/reward_text.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/reference.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/page.h"

enum { FOOTER_ROWS = 1, NAME_X = 1, TEXT_X = 24, LEAST_ROWS = 2, LIST_COLUMNS = 26 };

enum style charms_rarity_style(int rarity) {
    static const enum style styles[RARITY_COUNT] = {STYLE_TEXT, STYLE_TYPE_WATER,
                                                    STYLE_TYPE_PSYCHIC};
    return styles[rarity];
}

void charms_draw_drafts_left(struct ui *ui) {
    int left = draft_count_left(&ui_game(ui)->adventure);
    if (left == 0) {
        canvas_line_format(&ui->canvas, page_footer(ui, FOOTER_ROWS), STYLE_HINT, "%s",
                           _("Trainers have no more drafts for you until your next badge."));
        return;
    }
    canvas_line_format(&ui->canvas, page_footer(ui, FOOTER_ROWS), STYLE_HINT,
                       ngettext("Trainers have %d more draft for you. Each badge opens more.",
                                "Trainers have %d more drafts for you. Each badge opens more.",
                                (unsigned)left),
                       left);
}

static int rows_of(int charm, int columns) {
    return int_max(display_rows(charm_description(charm), columns - TEXT_X), LEAST_ROWS);
}

/* On the pad from row `y`, or only measuring if `canvas` is NULL. Returns the next free row. */
static int lay_out(struct canvas *canvas, const struct charms *charms, int y, int columns) {
    for (int i = 0; i < charms->count; i++) {
        int charm = charms->list[i], rows = rows_of(charm, columns);
        if (canvas) {
            canvas_text(canvas, NAME_X, y, TEXT_X - NAME_X - 1,
                        charms_rarity_style(charm_table[charm].rarity), dex_name(DEX_CHARM, charm));
            canvas_text(canvas, NAME_X + 1, y + 1, TEXT_X - NAME_X - 2, STYLE_HINT,
                        charm_family_name(charm_table[charm].family));
            canvas_wrapped(canvas, (struct area){TEXT_X, y, columns - TEXT_X, rows}, STYLE_TEXT,
                           charm_description(charm));
        }
        y += rows;
    }
    return y;
}

/* Likewise. The foe's come first, since they are the news. */
static int lay_out_all(const struct ui *ui, struct canvas *canvas) {
    const struct battle_view *view = &ui->session.battle;
    const struct charms *own = &ui_game(ui)->adventure.player.charms;
    int columns = ui->layout.sheet.columns, y = 0;
    if (view->battle) {
        const struct charms *foes = &view->battle->teams[other_side(view->side)].charms;
        if (canvas)
            canvas_text(canvas, 0, y, columns, STYLE_TITLE,
                        foes->count > 0 ? _("The foe's charms") : _("The foe has no charm."));
        y = lay_out(canvas, foes, y + 1, columns) + 1;
    }
    if (canvas)
        canvas_format(canvas, 0, y, columns, STYLE_TITLE, _("Your charms: %d of %d"), own->count,
                      CHARMS_MAX);
    if (canvas && own->count == 0)
        canvas_wrapped(canvas, (struct area){NAME_X, y + 1, columns - NAME_X, LEAST_ROWS},
                       STYLE_HINT,
                       _("A charm changes a rule for the whole party. Gym leaders offer theirs."));
    return own->count == 0 ? y + 1 + LEAST_ROWS : lay_out(canvas, own, y + 1, columns);
}

static struct list layout(const struct ui *ui) {
    return (struct list){page_body(ui, FOOTER_ROWS), lay_out_all(ui, NULL), false};
}

static void draw(struct ui *ui) {
    page_draw(ui, _("Charms"), FOOTER_ROWS,
              HINTS({ACTION_CONFIRM, _("all charms and held items")}, {ACTION_BACK, _("back")}));
    charms_draw_drafts_left(ui);
    list_begin(&ui->canvas, layout(ui), ui_scroll(ui));
    lay_out_all(ui, &ui->canvas);
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    if (action == ACTION_CONFIRM)
        reference_open(ui);
    else
        page_scroll_or_close(ui, layout(ui), action);
}

void charms_open(struct ui *ui) {
    static const struct screen screen = {
        .context = CONTEXT_MENU, .room = ROOM_TALL, .draw = draw, .act = act};
    if (ui_game(ui) && game_has_party(ui_game(ui)))
        ui_open(ui, &screen);
}

/* In this browser the focus's item is the card that is wanted. */

static int collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    return browser_count_up(game->adventure.player.charms.count, ids);
}

static void draw_line(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    int charm = ui_game(ui)->adventure.player.charms.list[line.id];
    canvas_line(&ui->canvas, area,
                card_part_style(style, charms_rarity_style(charm_table[charm].rarity)),
                dex_name(DEX_CHARM, charm));
}

static void draw_detail(struct ui *ui, struct area side, struct area below,
                        struct browser_line line) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    int wanted = adventure->pending.draft.cards[line.focus.item].which;
    reference_draw_charm(ui, side, adventure->player.charms.list[line.id]);
    reference_draw_charm(ui, below, wanted);
}

static void give_up(struct ui *ui, struct browser_line line) {
    browser_finish(ui, (struct command){COMMAND_PICK, {line.focus.item, line.id + 1}}, 1);
}

void charms_ask_for_room(struct ui *ui, int card) {
    static const struct browser browser = {.verb = N_("give it up"),
                                           .keyed = true,
                                           .is_final = true,
                                           .list_columns = LIST_COLUMNS,
                                           .collect = collect,
                                           .draw_line = draw_line,
                                           .draw_detail = draw_detail,
                                           .choose = give_up};
    /* TRANSLATORS: %s is a charm. */
    browser_open(ui, &browser, (struct focus){.item = card}, _("Give up which charm for %s?"),
                 dex_name(DEX_CHARM, ui_game(ui)->adventure.pending.draft.cards[card].which));
}
