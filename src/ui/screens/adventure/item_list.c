/* item_list.c - the parts of a browser whose lines are items. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/item_list.h"

#include "battle/medicine.h"
#include "game/adventure/bag.h"
#include "game/adventure/item_worth.h"
#include "text/battle_text.h"
#include "text/dex_descriptions.h"
#include "text/dex_names.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/drawings.h"

enum { OTHER_ROWS = 3, BAR_COLUMNS = 12, MEMBER_MOST_COLUMNS = 40 };

static bool is_machine(int item) { return item_table[item].kind == ITEM_KIND_MACHINE; }
static bool is_held(int item) { return item_table[item].kind == ITEM_KIND_HELD; }

int item_list_collect(const struct game *game, bool (*is_listed)(const struct game *game, int item),
                      int *ids) {
    int count = 0;
    for (int machines = 0; machines <= 1; machines++)
        for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
            if (is_machine(item) == machines && is_listed(game, item))
                ids[count++] = item;
    return count;
}

bool item_list_matches(int item, const char *typed) {
    const char *language = translate_language();
    return dex_name_has(language, DEX_ITEM, item, typed) ||
           (is_machine(item) && dex_name_has(language, DEX_MOVE, item_table[item].amount, typed));
}

void item_list_draw_line(struct canvas *canvas, struct area area, enum style style, int item,
                         const char *figures) {
    int room = area.columns - display_columns(figures);
    int move = item_table[item].amount, used = 0;
    const char *name = dex_name(DEX_ITEM, item);
    const char *move_name = is_machine(item) ? dex_name(DEX_MOVE, move) : NULL;
    /* Without room for both, a machine's move says more than its number. */
    if (!move_name || display_columns(name) + display_columns(move_name) + 2 <= room)
        used = 1 + canvas_text(canvas, area.x, area.y, room - 1, style, name);
    if (move_name)
        canvas_text(canvas, area.x + used, area.y, room - used - 1,
                    card_part_style(style, card_type_style(move_table[move].type)), move_name);
    canvas_text(canvas, area.x + room, area.y, area.columns, style, figures);
}

static bool knows_move_of(const struct creature *creature, int item) {
    return is_machine(item) && creature_knows(creature, item_table[item].amount);
}

bool item_list_suit(const struct creature *creature, int item) {
    if (is_held(item))
        return item_worth(creature, item) > 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (bag_check_fit(creature, item, slot) == REFUSAL_NONE)
            return true;
    return false;
}

const char *item_list_verdict(const struct creature *creature, int item) {
    if (!item_list_suit(creature, item))
        /* TRANSLATORS: Beside a creature, of a machine's move; at most 16 columns. */
        return knows_move_of(creature, item) ? _("knows it") : "";
    if (is_held(item))
        /* TRANSLATORS: Of an item that would serve a creature in battle; at most 10 columns. */
        return _("suits it");
    /* TRANSLATORS: Beside a creature, of an item or a machine's move; at most 16 columns. */
    return _("can use it");
}

void item_list_draw_verdict(struct canvas *canvas, struct area area,
                            const struct creature *creature, int item) {
    canvas_right(canvas, area, item_list_suit(creature, item) ? STYLE_GOOD : STYLE_HINT,
                 item_list_verdict(creature, item));
}

static void draw_member(struct canvas *canvas, struct area area, const struct creature *creature,
                        int item) {
    int hp = creature->hp, max_hp = creature->stats[STAT_HP];
    canvas_text(canvas, area.x, area.y, area.columns,
                item_list_suit(creature, item) ? STYLE_TEXT : STYLE_HINT, creature_name(creature));
    item_list_draw_verdict(canvas, area, creature, item);
    if (is_held(item) && creature->item != ITEM_NONE)
        canvas_line_format(canvas, area_from(area, 2, 1), STYLE_HINT, _("Holds: %s"),
                           dex_name(DEX_ITEM, creature->item));
    if (!item_is_medicine(item))
        return;
    card_hp_bar(canvas, area.x, ++area.y, BAR_COLUMNS, hp, max_hp);
    int x = area.x + BAR_COLUMNS + 1;
    x += 1 + canvas_format(canvas, x, area.y, area.columns, STYLE_HINT, "%d/%d", hp, max_hp);
    card_status(canvas, x, area.y, STYLE_TEXT, creature->status, hp);
}

void item_list_draw_detail(struct ui *ui, struct area side, struct area below,
                           struct browser_line line) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct canvas *canvas = &ui->canvas;
    int item = line.id;
    int rows = int_clamp(side.rows / PARTY_MAX, 2, 3);
    /* A ball is for nobody in the party. */
    if (item_table[item].kind != ITEM_KIND_BALL) {
        struct area members = side;
        members.columns = int_min(side.columns, MEMBER_MOST_COLUMNS);
        for (int i = 0; i < adventure->player.party_count; i++)
            draw_member(canvas, area_row(members, i * rows), &adventure->player.party[i], item);
        side = area_from(side, members.columns + 1, 0);
    }
    drawing_show(canvas, side, drawing_of_item(item));

    char description[DESCRIPTION_BYTES];
    canvas_format(canvas, below.x, below.y + below.rows - 1, below.columns, STYLE_HINT,
                  _("In the bag: %d"), adventure->player.bag[item]);
    if (is_machine(item)) {
        card_move_heading(canvas, below.x, below.y++, CARD_MOVE_COLUMNS);
        card_move_line(canvas, below.x, below.y++, CARD_MOVE_COLUMNS, STYLE_TEXT,
                       item_table[item].amount, -1);
        describe_move(item_table[item].amount, description, sizeof description);
    } else {
        canvas_text(canvas, below.x, below.y++, below.columns, STYLE_TITLE,
                    dex_name(DEX_ITEM, item));
        describe_item(item, description, sizeof description);
        if (is_held(item))
            canvas_right(canvas, area_part(below, 0, -1, below.columns - 1, 1), STYLE_HINT,
                         _("For a creature to hold"));
    }
    below.rows -= OTHER_ROWS;
    canvas_wrapped(canvas, below, STYLE_TEXT, description);
}
