/* shop.c - the counter of an adventure's Center or Mart. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/shop.h"

#include "game/adventure/race.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/moves.h"
#include "ui/screens/adventure/pages.h"
#include "ui/screens/adventure/party.h"
#include "ui/screens/adventure/trade.h"
#include "ui/screens/popup.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/overview.h"
#include "ui/widgets/page.h"

enum { FOOTER_ROWS = 1, PICTURE_ROW = 2, POPUP_X = 46, POPUP_ROW = 4, PARTY_ROW = 13, MARGIN = 2 };

static void leave(struct ui *ui) { send_command(ui, (struct command){.kind = COMMAND_LEAVE}); }

static const struct command healing = {.kind = COMMAND_HEAL};

static const struct {
    enum phase phase;
    const char *name;
    void (*choose)(struct ui *ui);
} services[] = {
    {PHASE_CENTER, N_("Take from the box"), box_open},
    {PHASE_CENTER, N_("Put in the box"), deposit_open},
    {PHASE_CENTER, N_("Move reminder"), reminder_open},
    {PHASE_CENTER, N_("Party"), party_open},
    {PHASE_CENTER, N_("Leave"), leave},
    {PHASE_MART, N_("Buy"), buying_open},
    {PHASE_MART, N_("Sell"), selling_open},
    {PHASE_MART, N_("Leave"), leave},
};

/* It comes first, where it has a price; elsewhere it is done at the door. */
enum { SERVICE_HEALING = COUNT_OF(services) };

static void add_healing(const struct game *game, struct popup *popup) {
    int steps = race_price(game, healing);
    char label[PHRASE_BYTES] = "";
    /* TRANSLATORS: At most 27 columns. Time is counted in steps; there are always many. */
    sentence_add(label, sizeof label, _("Heal (takes %d steps)"), steps);
    if (game->phase == PHASE_CENTER && steps > 0 && game_check(game, healing) != REFUSAL_NO_HEALING)
        popup_add(popup, SERVICE_HEALING, label);
}

static struct list layout(const struct ui *ui, struct popup *popup) {
    *popup = (struct popup){0};
    add_healing(ui_game(ui), popup);
    for (int i = 0; i < COUNT_OF(services); i++)
        if (services[i].phase == ui_game(ui)->phase)
            popup_add(popup, i, _(services[i].name));
    struct area sheet = ui->layout.sheet;
    return (struct list){
        area_part(sheet, POPUP_X, POPUP_ROW, sheet.columns - POPUP_X - MARGIN, popup->count),
        popup->count, true};
}

static void draw(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    enum terrain building = ui_game(ui)->phase == PHASE_MART ? TERRAIN_MART : TERRAIN_CENTER;
    page_draw(ui, terrain_name(building), FOOTER_ROWS,
              HINTS({ACTION_LEAVE_BUILDING, _("leave")}, {ACTION_CONFIRM, _("choose")},
                    {ACTION_PARTY, _("party")}, {ACTION_BAG, _("bag")}, {ACTION_HELP, _("help")}));
    browser_draw_money(ui);
    struct area picture =
        area_part(ui->layout.sheet, 0, PICTURE_ROW, POPUP_X - MARGIN, PARTY_ROW - 1 - PICTURE_ROW);
    drawing_show(&ui->canvas, picture, drawing_of_counter(building));
    for (int i = 0; i < adventure->player.party_count; i++) {
        const struct creature *member = &adventure->player.party[i];
        struct area row = area_from(ui->layout.sheet, MARGIN, PARTY_ROW + i);
        card_member_line(&ui->canvas, row.x, row.y, CARD_MEMBER_COLUMNS, STYLE_TEXT, member);
        card_types(&ui->canvas, row.x + CARD_MEMBER_COLUMNS, row.y,
                   row.columns - CARD_MEMBER_COLUMNS, STYLE_TEXT,
                   species_table[member->species].types);
    }
    if (building == TERRAIN_CENTER && race_is_on(ui_game(ui)))
        overview_draw_race(&ui->canvas, area_from(ui->layout.sheet, MARGIN, PARTY_ROW + PARTY_MAX),
                           ui_game(ui));
    struct popup popup;
    struct list list = layout(ui, &popup);
    popup_draw_lines(ui, list.area, &popup);
    notice_draw_in_footer(ui);
}

static void serve(struct ui *ui, int service) {
    if (service == SERVICE_HEALING)
        send_command(ui, healing);
    else
        services[service].choose(ui);
}

static void act(struct ui *ui, enum action action) {
    struct scroll *scroll = ui_scroll(ui);
    struct popup popup;
    struct list list = layout(ui, &popup);
    if (action == ACTION_LEAVE_BUILDING || action == ACTION_BACK)
        leave(ui);
    else if (!pages_act(ui, action) && menu_act(ui, list, action))
        serve(ui, popup.lines[scroll->selected].id);
}

const struct screen shop_screen = {
    .context = CONTEXT_SHOP, .room = ROOM_SHEET, .draw = draw, .act = act};
