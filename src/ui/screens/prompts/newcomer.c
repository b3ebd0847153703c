/* newcomer.c - finding a place for a catch when the party is full. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/prompts/newcomer.h"

#include "text/battle_text.h"
#include "text/translate.h"
#include "ui/send.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"

/* The choice that loses nothing comes first. */
enum { LINE_BOX, LINE_FIRST_MEMBER, LINE_SET_FREE = LINE_FIRST_MEMBER + PARTY_MAX, LINE_COUNT };
enum { CARD_ROW = 2, CARD_X = ART_COLUMNS + 1, MENU_ROW = 12, MEMBER_X = 20 };

static struct list layout(const struct ui *ui) {
    struct area sheet = ui->layout.sheet;
    return (struct list){area_part(sheet, 0, MENU_ROW, sheet.columns, LINE_COUNT), LINE_COUNT,
                         true};
}

static void draw_newcomer(struct canvas *canvas, struct area area,
                          const struct creature *newcomer) {
    struct area card = area_from(area, CARD_X, 0);
    art_draw(canvas, area_part(area, 0, 0, ART_COLUMNS, ART_ROWS), newcomer->species, true);
    card_member_line(canvas, card.x, card.y, card.columns, STYLE_TEXT, newcomer);
    card_types(canvas, card.x, card.y + 1, card.columns, STYLE_TEXT,
               species_table[newcomer->species].types);
    card_move_heading(canvas, card.x, card.y + 3, CARD_MOVE_COLUMNS);
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        card_move_line(canvas, card.x, card.y + 4 + slot, CARD_MOVE_COLUMNS, STYLE_TEXT,
                       newcomer->moves[slot], newcomer->pp[slot]);
}

static void draw(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    const struct adventure *adventure = &ui_game(ui)->adventure;
    menu_page(ui, _("Your party is full"),
              HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_BACK, _("to the box")}));
    struct list menu = layout(ui);
    draw_newcomer(canvas, area_from(ui->layout.sheet, 0, CARD_ROW), &adventure->pending.newcomer);
    canvas_line(canvas, area_row(menu.area, -1), STYLE_HINT,
                _("A member that it replaces goes to the box."));
    list_begin(canvas, menu, ui_scroll(ui));
    for (int line = 0; line < LINE_COUNT; line++) {
        enum style style = menu_line(ui, menu, line);
        if (line == LINE_BOX || line == LINE_SET_FREE) {
            canvas_text(canvas, MENU_INDENT, line, menu.area.columns - MENU_INDENT, style,
                        line == LINE_BOX ? _("Send it to the box") : _("Set it free"));
            continue;
        }
        /* TRANSLATORS: A member of the party follows; at most 14 columns. */
        canvas_text(canvas, MENU_INDENT, line, MEMBER_X - MENU_INDENT - 1, style, _("Replace"));
        card_member_line(canvas, MEMBER_X, line, menu.area.columns - MEMBER_X, style,
                         &adventure->player.party[line - LINE_FIRST_MEMBER]);
    }
    canvas_end_pad(canvas);
}

static void act(struct ui *ui, enum action action) {
    if (action != ACTION_BACK && !menu_act(ui, layout(ui), action))
        return;
    int line = action == ACTION_BACK ? LINE_BOX : ui_scroll(ui)->selected;
    int placement = line == LINE_BOX        ? PLACE_IN_BOX
                    : line == LINE_SET_FREE ? PLACE_SET_FREE
                                            : line - LINE_FIRST_MEMBER;
    if (line != LINE_SET_FREE || menu_is_confirmed(ui, action))
        send_command(ui, (struct command){COMMAND_PLACE, {placement}});
}

const struct screen newcomer_screen = {
    .context = CONTEXT_CHOICE, .room = ROOM_SHEET, .draw = draw, .act = act};
