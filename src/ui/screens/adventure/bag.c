/* bag.c - using an item outside a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/bag.h"

#include "battle/medicine.h"
#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/giving.h"
#include "ui/screens/adventure/item_list.h"
#include "ui/screens/adventure/moves.h"
#include "ui/screens/adventure/roster.h"
#include "ui/send.h"

#include <stdio.h>

enum { LIST_COLUMNS = 40 };

static void draw_user(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    roster_draw_member(ui, area, style, line);
    area.y++;
    item_list_draw_verdict(&ui->canvas, area, &ui_game(ui)->adventure.player.party[line.id],
                           line.focus.item);
}

/* Returns how many the item would help, and the first of them in `first` if there is one. */
static int count_users(const struct adventure *adventure, int item, int *first) {
    int count = 0;
    for (int member = 0; member < adventure->player.party_count; member++)
        if (item_list_suit(&adventure->player.party[member], item) && count++ == 0)
            *first = member;
    return count;
}

static void use_on(struct ui *ui, struct browser_line line) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    int item = line.focus.item;
    enum item_kind kind = item_table[item].kind;
    bool needs_slot = kind == ITEM_KIND_MACHINE || kind == ITEM_KIND_REFILLS_MOVE;
    if (needs_slot && item_list_suit(&adventure->player.party[line.id], item)) {
        int move = kind == ITEM_KIND_MACHINE ? item_table[item].amount : MOVE_NONE;
        slots_settle(ui, (struct focus){.member = line.id, .item = item, .move = move});
        return;
    }
    bool is_medicine = item_is_medicine(item);
    bool suited = item_list_suit(&adventure->player.party[line.id], item);
    browser_finish(ui, (struct command){COMMAND_USE, {item, line.id}}, is_medicine ? 0 : 1);
    if (!is_medicine || !suited)
        return;
    /* The list stays for as long as there is a dose left and somebody who needs it. */
    int next = 0;
    if (adventure->player.bag[item] == 0 || count_users(adventure, item, &next) == 0)
        ui_close(ui);
    else if (!item_list_suit(&adventure->player.party[line.id], item))
        ui_scroll(ui)->selected = next;
}

static void choose_item(struct ui *ui, struct browser_line line) {
    static const struct browser browser = {ROSTER_OF_PARTY, .draw_line = draw_user,
                                           .choose = use_on};
    if (item_table[line.id].kind == ITEM_KIND_BALL) {
        ui_say(ui, STYLE_MESSAGE, "%s", _("Balls are thrown in battles with wild creatures."));
        return;
    }
    if (item_table[line.id].kind == ITEM_KIND_HELD) {
        giving_open_for_item(ui, line.id);
        return;
    }
    int first = 0;
    int users = count_users(&ui_game(ui)->adventure, line.id, &first);
    /* The bag already shows who can use it, so with no choice to make there is no question. */
    if (users <= 1 && item_is_medicine(line.id) &&
        item_table[line.id].kind != ITEM_KIND_REFILLS_MOVE) {
        send_command(ui, (struct command){COMMAND_USE, {line.id, first}});
        return;
    }
    browser_open(ui, &browser, (struct focus){.item = line.id}, _("Use %s on whom?"),
                 dex_name(DEX_ITEM, line.id));
    ui_scroll(ui)->selected = first;
}

static bool is_held_ball(const struct game *game, int item) {
    return game->adventure.player.bag[item] > 0 && item_table[item].kind == ITEM_KIND_BALL;
}

static bool is_of_use(const struct game *game, int item) {
    return game->adventure.player.bag[item] > 0 && item_table[item].kind != ITEM_KIND_BALL;
}

int bag_collect(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    int count = item_list_collect(game, is_of_use, ids);
    return count + item_list_collect(game, is_held_ball, ids + count);
}

void bag_draw_item(struct canvas *canvas, struct area row, enum style style,
                   const struct game *game, int item) {
    char count[sizeof "×255"];
    snprintf(count, sizeof count, "×%d", game->adventure.player.bag[item]);
    item_list_draw_line(canvas, row, style, item, count);
}

static void draw_item(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    bag_draw_item(&ui->canvas, area, style, ui_game(ui), line.id);
}

void bag_open(struct ui *ui) {
    static const struct browser browser = {.verb = N_("use"),
                                           .empty = N_("Your bag is empty."),
                                           .shows_money = true,
                                           .list_columns = LIST_COLUMNS,
                                           .collect = bag_collect,
                                           .draw_line = draw_item,
                                           .draw_detail = item_list_draw_detail,
                                           .matches = item_list_matches,
                                           .choose = choose_item};
    browser_open(ui, &browser, (struct focus){0}, "%s", _("Bag"));
}
