/* reward.c - choosing one of three prizes for a big win. */
#include "ui/screens/prompts/reward.h"

#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/screens/adventure/item_list.h"
#include "ui/send.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

enum { CARD_ROWS = 15, PICTURE_ROWS = 4, TAKERS_ROWS = 2, LINE_BYTES = 512 };

// clang-format off
static const struct picture {
    enum style style;
    const char *rows[PICTURE_ROWS + 1];
} coins = {STYLE_BONUS, {
    "    .---.   ",
    "   (  $  )  ",
    " .-|`---'|-.",
    "(___`---'___)"}},
  ball = {STYLE_TYPE_FIRE, {
    "  .-\"\"\"-.  ",
    " /___ ___\\ ",
    " \\  (O)  / ",
    "  `-...-'  "}},
  bottle = {STYLE_TYPE_POISON, {
    "   [=]   ",
    "  _| |_  ",
    " /~~+~~\\ ",
    " \\_____/ "}},
  stone = {STYLE_TYPE_ICE, {
    "  .____. *",
    " /_/__\\_\\ ",
    " `.\\  /.' ",
    "*  `\\/'   "}},
  pouch = {STYLE_TYPE_GROUND, {
    "   \\\\|//   ",
    "   .=+=.   ",
    "  /  *  \\  ",
    "  `.___.'  "}},
  disc = {STYLE_TEXT, {
    "  .-\"\"\"-.  ",
    " / / _   \\ ",
    " \\  (_) // ",
    "  `-...-'  "}};
// clang-format on

static struct picture picture_of(int item) {
    int kind = item_table[item].kind;
    if (kind == ITEM_KIND_MACHINE) {
        struct picture machine = disc;
        machine.style = card_type_style(move_table[item_table[item].amount].type);
        return machine;
    }
    return item == ITEM_NONE           ? coins
           : kind == ITEM_KIND_BALL    ? ball
           : kind == ITEM_KIND_HELD    ? pouch
           : kind == ITEM_KIND_EVOLVES ? stone
                                       : bottle;
}

static void draw_card(struct ui *ui, int index) {
    struct reward reward = ui_game(ui)->adventure.pending.rewards[index];
    char title[LINE_BYTES] = "", text[DESCRIPTION_BYTES] = "";
    if (reward.item == ITEM_NONE) {
        sentence_add(title, sizeof title, "%s", money_text(reward.count).text);
        sentence_add(text, sizeof text, "%s", _("Money to spend at any Mart."));
    } else {
        sentence_add(title, sizeof title, reward.count > 1 ? "%s ×%d" : "%s",
                     dex_name(DEX_ITEM, reward.item), reward.count);
        describe_item(reward.item, text, sizeof text);
    }
    struct area area = menu_offer(ui, index, CARD_ROWS, title);
    struct picture picture = picture_of(reward.item);
    area.y++;
    canvas_picture(&ui->canvas, area, picture.style, picture.rows);
    canvas_wrapped(&ui->canvas,
                   (struct area){area.x + 1, area.y + PICTURE_ROWS + 1, area.columns - 2,
                                 area.rows - PICTURE_ROWS - 2},
                   STYLE_TEXT, text);
}

/* A machine, a stone or a held item is worth only as much as the party can make of it. */
static void draw_takers(struct ui *ui, int item, struct area area) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    int kind = item_table[item].kind;
    if (kind != ITEM_KIND_MACHINE && kind != ITEM_KIND_EVOLVES && kind != ITEM_KIND_HELD)
        return;
    char names[LINE_BYTES] = "";
    for (int i = 0; i < adventure->player.party_count; i++) {
        const struct creature *member = &adventure->player.party[i];
        if (item_list_suit(member, item))
            sentence_add(names, sizeof names, *names ? "· %s" : "%s", creature_name(member));
    }
    if (kind == ITEM_KIND_MACHINE) {
        int move = item_table[item].amount;
        card_move_heading(&ui->canvas, area.x, area.y - 1, CARD_MOVE_COLUMNS);
        card_move_line(&ui->canvas, area.x, area.y, CARD_MOVE_COLUMNS, STYLE_TEXT, move, -1);
    }
    /* One that does nothing in a fight may still be of use. */
    if (kind == ITEM_KIND_HELD && !*names)
        return;
    char verdict[LINE_BYTES] = "";
    /* TRANSLATORS: %s is a list of creatures that can use an item. */
    sentence_add(verdict, sizeof verdict, _("Suits: %s"), names);
    canvas_wrapped(&ui->canvas, area_part(area, 0, 1, area.columns, TAKERS_ROWS),
                   *names ? STYLE_GOOD : STYLE_WARNING,
                   *names ? verdict : _("Nobody in the party can use it."));
}

static void draw(struct ui *ui) {
    for (int i = 0; i < OFFER_COUNT; i++)
        draw_card(ui, i);
    draw_takers(ui, ui_game(ui)->adventure.pending.rewards[ui_scroll(ui)->selected].item,
                area_from(ui->layout.window, 1, CARD_ROWS + 3));
    menu_page(ui, _("Choose your reward"),
              HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_HELP, _("help")}));
}

static void act(struct ui *ui, enum action action) {
    if (menu_offer_act(ui, action))
        send_command(ui, (struct command){COMMAND_PICK, {ui_scroll(ui)->selected}});
}

const struct screen reward_screen = {.context = CONTEXT_CHOICE, .draw = draw, .act = act};
