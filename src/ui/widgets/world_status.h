/* world_status.h - the two rows under an adventure's map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_WORLD_STATUS_H
#define POKEROGUEC_UI_WIDGETS_WORLD_STATUS_H
#include "text/world_text.h"
#include "ui/ui.h"

/* Where the player is, who leads the party, and what they have won. */
void world_status_draw_party(struct ui *ui);
/* Where to go next, the seed and the hints. */
void world_status_draw_goal(struct ui *ui);
/* Adds where the player is bound, and how far that is. */
void world_status_describe_goal(const struct game *game, char out[PHRASE_BYTES]);

#endif
