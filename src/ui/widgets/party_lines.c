/* party_lines.c - the whole party, a row for each member, under a rule. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/party_lines.h"

#include "ui/widgets/creature_card.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/page.h"

void party_lines_draw(struct ui *ui, int row) {
    const struct adventure *adventure = &ui_game(ui)->adventure;
    struct area area = area_from(ui->layout.sheet, MENU_INDENT, row);
    page_rule(ui, area.y - 1);
    for (int i = 0; i < adventure->player.party_count; i++)
        card_member_line(&ui->canvas, area.x, area.y + i, area.columns, STYLE_TEXT,
                         &adventure->player.party[i]);
}
