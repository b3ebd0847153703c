/* giving.c - handing a held item to a creature, starting from either of the two. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/giving.h"

#include "text/battle_text.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/adventure/item_list.h"
#include "ui/screens/adventure/roster.h"

enum { LIST_COLUMNS = 40 };

static void give(struct ui *ui, int item, struct focus to) {
    browser_finish(
        ui, (struct command){to.boxed ? COMMAND_GIVE_BOXED : COMMAND_GIVE, {item, to.member}}, 1);
}

static bool can_be_given(const struct game *game, int item) {
    return game->adventure.player.bag[item] > 0 && item_table[item].kind == ITEM_KIND_HELD;
}

static int collect_items(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    return item_list_collect(game, can_be_given, ids);
}

static void draw_item(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    item_list_draw_line(&ui->canvas, area, style, line.id,
                        item_list_verdict(focus_creature(ui_game(ui), line.focus), line.id));
}

static void choose_item(struct ui *ui, struct browser_line line) { give(ui, line.id, line.focus); }

void giving_open_for_creature(struct ui *ui, struct focus creature) {
    static const struct browser browser = {
        .verb = N_("give"),
        .empty = N_("The bag has nothing for a creature to hold. Marts sell such items."),
        .list_columns = LIST_COLUMNS,
        .collect = collect_items,
        .draw_line = draw_item,
        .draw_detail = item_list_draw_detail,
        .choose = choose_item,
        .matches = item_list_matches};
    browser_open(ui, &browser, creature, _("What should %s hold?"),
                 creature_name(focus_creature(ui_game(ui), creature)));
}

static void draw_member(struct ui *ui, struct area area, enum style style,
                        struct browser_line line) {
    roster_draw_line(ui, area, style, line);
    item_list_draw_verdict(&ui->canvas, area_row(area, 1),
                           &ui_game(ui)->adventure.player.party[line.id], line.focus.item);
}

static void choose_member(struct ui *ui, struct browser_line line) {
    give(ui, line.focus.item, (struct focus){.member = line.id});
}

void giving_open_for_item(struct ui *ui, int item) {
    static const struct browser browser = {ROSTER_OF_PARTY, .draw_line = draw_member,
                                           .choose = choose_member};
    browser_open(ui, &browser, (struct focus){.item = item}, _("Who should hold %s?"),
                 dex_name(DEX_ITEM, item));
    const struct adventure *adventure = &ui_game(ui)->adventure;
    for (int member = adventure->player.party_count - 1; member >= 0; member--)
        if (adventure->player.party[member].item == ITEM_NONE &&
            item_list_suit(&adventure->player.party[member], item))
            ui_scroll(ui)->selected = member;
}
