/* team_card.c - a team from outside an adventure, in brief or in full. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/team_card.h"

#include "battle/hidden_power.h"
#include "text/battle_text.h"
#include "text/dex_names.h"
#include "ui/widgets/creature_card.h"

enum { NAME_COLUMNS = 13, LEVEL_COLUMNS = 8, INDENT = 1, CELL_COLUMNS = 18, MEMBER_ROWS = 3 };

static void draw_heading(struct canvas *canvas, struct area row, const struct creature *member) {
    enum { TYPES_X = NAME_COLUMNS + LEVEL_COLUMNS };
    canvas_text(canvas, row.x, row.y, NAME_COLUMNS - 1, STYLE_EYE, creature_species_name(member));
    card_level(canvas, row.x + NAME_COLUMNS, row.y, STYLE_TEXT, member->level);
    card_types(canvas, row.x + TYPES_X, row.y, row.columns - TYPES_X, STYLE_TEXT,
               species_table[member->species].types);
}

void team_card_brief(struct canvas *canvas, struct area area, struct party_view team) {
    for (int i = 0; i < team.count; i++)
        draw_heading(canvas, area_row(area, i), &team.members[i]);
}

static struct area cell(struct area area, int column, int row) {
    return area_part(area, INDENT + column * CELL_COLUMNS, 1 + row, CELL_COLUMNS - 1, 1);
}

static void draw_member(struct canvas *canvas, struct area area, const struct creature *member) {
    draw_heading(canvas, area, member);
    if (member->ability != ABILITY_NONE)
        canvas_line(canvas, cell(area, 0, 0), STYLE_HINT, dex_name(DEX_ABILITY, member->ability));
    if (member->item != ITEM_NONE)
        canvas_line(canvas, cell(area, 0, 1), STYLE_HINT, dex_name(DEX_ITEM, member->item));
    for (int slot = 0; slot < MOVE_SLOTS && member->moves[slot] != MOVE_NONE; slot++) {
        int move = member->moves[slot];
        int type = move == MOVE_HIDDEN_POWER ? hidden_power_type(member) : move_table[move].type;
        canvas_line(canvas, cell(area, 1 + slot % 2, slot / 2), card_type_style(type),
                    dex_name(DEX_MOVE, move));
    }
}

void team_card_full(struct canvas *canvas, struct area area, struct party_view team) {
    int rows = MEMBER_ROWS + (area.rows >= (MEMBER_ROWS + 1) * team.count - 1);
    for (int i = 0; i < team.count; i++)
        draw_member(canvas, area_from(area, 0, i * rows), &team.members[i]);
}
