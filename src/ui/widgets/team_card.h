/* team_card.h - a team from outside an adventure, in brief or in full. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_TEAM_CARD_H
#define POKEROGUEC_UI_WIDGETS_TEAM_CARD_H
#include "battle/battle.h"
#include "ui/widgets/canvas.h"

enum {
    TEAM_CARD_BRIEF_COLUMNS = 38,
    TEAM_CARD_FULL_COLUMNS = 54,
    TEAM_CARD_FULL_ROWS = 3 * PARTY_MAX
};

/* A row for each member, with no more than its foes would see of it. */
void team_card_brief(struct canvas *canvas, struct area area, struct party_view team);
/* Three rows for each, and a gap between them if there is room. */
void team_card_full(struct canvas *canvas, struct area area, struct party_view team);

#endif
