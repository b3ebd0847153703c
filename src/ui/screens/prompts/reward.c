/* reward.c - a draft: one of three rewards, a little money, or three others at a price. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/reward.h"

#include "game/adventure/draft.h"
#include "game/adventure/reward_fit.h"
#include "text/display.h"
#include "text/reward_text.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/adventure/browser.h"
#include "ui/screens/adventure/charms.h"
#include "ui/screens/adventure/party.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/drawings.h"
#include "ui/widgets/menu.h"

enum { PICTURE_ROWS = 4, PICTURE_COLUMNS = 15, CARD_ROWS = PICTURE_ROWS + 2, TOP_ROW = 2 };
enum { LINE_PASS = DRAFT_CARDS, LINE_REROLL, LINE_COUNT };

static struct drawing drawing_of_reward(struct reward reward) {
    return reward.kind == REWARD_ITEM ? drawing_of_item(reward.which)
           : reward.kind == REWARD_CHARM
               ? drawing_of_charm(reward.which)
               : drawing_of(reward.kind == REWARD_MONEY ? DRAWING_COINS : DRAWING_WEIGHTS);
}

/* With its pointer and its key, and no wider than its text. */
static void draw_line(struct ui *ui, struct area row, int line, enum style own, const char *text) {
    bool selected = ui_player_drives(ui) && line == ui_scroll(ui)->selected;
    enum style style = selected ? STYLE_SELECTION : STYLE_TEXT;
    row.columns = int_min(row.columns, MENU_INDENT + display_columns(text) + 1);
    canvas_fill(&ui->canvas, row, style, ' ');
    hotspots_add_line(&ui->canvas.hotspots, row, HOTSPOT_CHOOSES, line);
    if (selected) {
        canvas_line(&ui->canvas, row, style, ">");
        ui->canvas.cursor = area_corner(row);
    }
    popup_draw_key(ui, row.x + 2, row.y, style, line);
    canvas_line(&ui->canvas, area_from(row, MENU_INDENT, 0), card_part_style(style, own), text);
}

/* Under a new ability stands the one that is lost, which is no gain. */
static enum style fit_style(const struct traveller *player, struct reward reward) {
    if (reward.kind == REWARD_ABILITY)
        return STYLE_HINT;
    return reward_fit(player, reward).is_of_use ? STYLE_GOOD : STYLE_WARNING;
}

static void draw_card(struct ui *ui, int index) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct canvas *canvas = &ui->canvas;
    struct reward reward = adventure->pending.draft.cards[index];
    struct reward_text text = reward_text(&adventure->player, reward);
    struct area sheet = ui->layout.sheet;
    struct area box = area_part(sheet, 0, TOP_ROW + index * CARD_ROWS, sheet.columns, CARD_ROWS);
    canvas_frame(canvas, box, NULL);
    hotspots_add_line(&canvas->hotspots, box, HOTSPOT_CHOOSES, index);

    char sort[PHRASE_BYTES] = "";
    sentence_add(sort, sizeof sort, " %s ", text.sort);
    struct area edge = area_part(box, 1, 0, box.columns - 3, 1);
    edge.columns -= canvas_right(canvas, edge, charms_rarity_style(reward.rarity), sort);
    draw_line(ui, edge, index, STYLE_TITLE, text.title);

    /* The picture makes way for words that need its room. */
    struct area words = area_part(box, 2, 1, box.columns - 4, PICTURE_ROWS);
    int beside = words.columns - PICTURE_COLUMNS + 1;
    if (display_rows(text.effect, beside) + display_rows(text.fit, beside) <= words.rows) {
        drawing_show(canvas, area_part(box, 1, 1, PICTURE_COLUMNS, PICTURE_ROWS),
                     drawing_of_reward(reward));
        words = area_from(words, words.columns - beside, 0);
    }
    int used = canvas_wrapped(canvas, words, STYLE_TEXT, text.effect);
    canvas_wrapped(canvas, area_from(words, 0, used), fit_style(&adventure->player, reward),
                   text.fit);
}

static void draw_alternatives(struct ui *ui) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct area sheet = ui->layout.sheet;
    struct area row =
        area_part(sheet, 1, TOP_ROW + DRAFT_CARDS * CARD_ROWS, sheet.columns / 2 - 1, 1);
    char pass[PHRASE_BYTES] = "", reroll[PHRASE_BYTES] = "";
    /* TRANSLATORS: In this and the next, %s is an amount of money; at most 26 columns besides. */
    sentence_add(pass, sizeof pass, _("Take %s instead"),
                 money_text(draft_pass_money(adventure)).text);
    sentence_add(reroll, sizeof reroll, _("Pay %s for three others"),
                 money_text(draft_reroll_price(adventure)).text);
    draw_line(ui, row, LINE_PASS, STYLE_TEXT, pass);
    row.x += row.columns;
    bool affordable = send_would_be_taken(ui, (struct command){.kind = COMMAND_REROLL});
    draw_line(ui, row, LINE_REROLL, affordable ? STYLE_TEXT : STYLE_HINT, reroll);
}

static void draw_grade(struct ui *ui) {
    /* TRANSLATORS: How good an offer of three rewards is; at most 20 columns. */
    static const char *const names[DRAFT_GRADES] = {N_("Plain draft"), N_("Fine draft"),
                                                    N_("Rare draft"), N_("Draft of charms")};
    int grade = ui_game(ui)->adventure.pending.draft.grade;
    canvas_centred(&ui->canvas, ui->layout.page.title,
                   charms_rarity_style(int_min(grade, RARITY_RARE)), _(names[grade]));
}

static void draw(struct ui *ui) {
    for (int i = 0; i < DRAFT_CARDS; i++)
        draw_card(ui, i);
    draw_alternatives(ui);
    menu_page(ui, _("Choose your reward"),
              HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_INSPECT, _("party")},
                    {ACTION_CHARMS, _("charms")}, {ACTION_HELP, _("help")}));
    browser_draw_money(ui);
    draw_grade(ui);
    if (message_line_is_empty(&ui->message))
        charms_draw_drafts_left(ui);
}

static void choose(struct ui *ui, int line, enum action action) {
    if (line < DRAFT_CARDS && draft_needs_room(&ui_game(ui)->adventure, line)) {
        charms_ask_for_room(ui, line);
        return;
    }
    /* Taking a card gives up the others. */
    if (!menu_is_confirmed(ui, action))
        return;
    struct command command = line == LINE_PASS     ? (struct command){.kind = COMMAND_GO_ON}
                             : line == LINE_REROLL ? (struct command){.kind = COMMAND_REROLL}
                                                   : (struct command){COMMAND_PICK, {line}};
    /* So that a second Enter does not pay again. */
    if (send_command(ui, command) == REFUSAL_NONE)
        ui_scroll(ui)->selected = 0;
}

static void act(struct ui *ui, enum action action) {
    struct list list = {{.rows = LINE_COUNT}, LINE_COUNT, true};
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        action = action == ACTION_LEFT ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN;
    if (action == ACTION_INSPECT)
        party_open(ui);
    else if (menu_act(ui, list, action))
        choose(ui, ui_scroll(ui)->selected, action);
}

const struct screen reward_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_SHEET, .draw = draw, .act = act};
