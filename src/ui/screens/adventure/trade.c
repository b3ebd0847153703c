/* trade.c - buying and selling in a Mart. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/trade.h"

#include "game/adventure/bag.h"
#include "game/adventure/charms.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/item_list.h"
#include "ui/send.h"

enum { LIST_COLUMNS = 44, PRICE_COLUMNS = 7 };

/* The selected line has the quantity, and the price of them all. */
static void draw_offer(struct ui *ui, struct area area, enum style style, struct browser_line line,
                       int price) {
    struct phrase_text total = money_text(price * int_max(line.quantity, 1));
    char figures[PHRASE_BYTES] = "";
    if (line.quantity > 0)
        sentence_add(figures, sizeof figures, "< %d >", line.quantity);
    sentence_add(figures, sizeof figures, "%*s%s",
                 int_max(PRICE_COLUMNS - display_columns(total.text), 0), "", total.text);
    item_list_draw_line(&ui->canvas, area, style, line.id, figures);
}

static int collect_wares(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    return item_list_collect(game, bag_is_on_sale, ids);
}

static int most_to_buy(const struct game *game, int item) {
    return bag_most_to_buy(&game->adventure, item);
}

static void draw_ware(struct ui *ui, struct area area, enum style style, struct browser_line line) {
    bool out_of_reach = style == STYLE_TEXT && most_to_buy(ui_game(ui), line.id) == 0;
    draw_offer(ui, area, out_of_reach ? STYLE_HINT : style, line,
               charms_price(&ui->session.game->adventure.player, line.id));
}

static void buy(struct ui *ui, struct browser_line line) {
    send_command(ui, (struct command){COMMAND_BUY, {line.id, line.quantity}});
}

void buying_open(struct ui *ui) {
    static const struct browser browser = {.verb = N_("buy"),
                                           .shows_money = true,
                                           .list_columns = LIST_COLUMNS,
                                           .collect = collect_wares,
                                           .draw_line = draw_ware,
                                           .draw_detail = item_list_draw_detail,
                                           .matches = item_list_matches,
                                           .choose = buy,
                                           .most = most_to_buy};
    browser_open(ui, &browser, (struct focus){0}, "%s", _("Buy"));
}

static int most_to_sell(const struct game *game, int item) {
    return game->adventure.player.bag[item];
}

static bool is_saleable(const struct game *game, int item) {
    return most_to_sell(game, item) > 0 && bag_sale_price(item) > 0;
}

static int collect_saleable(const struct game *game, struct focus focus,
                            int ids[BROWSER_LINES_MAX]) {
    (void)focus;
    return item_list_collect(game, is_saleable, ids);
}

static void draw_saleable(struct ui *ui, struct area area, enum style style,
                          struct browser_line line) {
    draw_offer(ui, area, style, line, bag_sale_price(line.id));
}

static void sell(struct ui *ui, struct browser_line line) {
    send_command(ui, (struct command){COMMAND_SELL, {line.id, line.quantity}});
}

void selling_open(struct ui *ui) {
    static const struct browser browser = {.verb = N_("sell"),
                                           .empty = N_("You have nothing to sell."),
                                           .shows_money = true,
                                           .list_columns = LIST_COLUMNS,
                                           .collect = collect_saleable,
                                           .draw_line = draw_saleable,
                                           .draw_detail = item_list_draw_detail,
                                           .matches = item_list_matches,
                                           .choose = sell,
                                           .most = most_to_sell};
    browser_open(ui, &browser, (struct focus){0}, "%s", _("Sell"));
}
