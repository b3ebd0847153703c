/* team_panes.h - the party, its charms and its bag, in panes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_PANES_TEAM_PANES_H
#define POKEROGUEC_UI_PANES_TEAM_PANES_H
#include "game/game.h"
#include "ui/widgets/canvas.h"

/* Each takes the rows that it needs from the top of `column`. */
void party_pane_draw(struct canvas *canvas, struct area *column, const struct traveller *player,
                     bool is_roomy);
/* It says as much as fits while `spare_rows` are left, and takes those only to name them all. With
 * none to spare it fills the column. */
void charms_pane_draw(struct canvas *canvas, struct area *column, const struct charms *charms,
                      int spare_rows);

void bag_pane_draw(struct canvas *canvas, struct area pane, const struct game *game);

#endif
