/* launch_rows.h - the seed, the difficulty and the trainers of the next game, as rows of a menu. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_LAUNCH_ROWS_H
#define POKEROGUEC_UI_SCREENS_LAUNCH_ROWS_H
#include "text/world_text.h"
#include "ui/ui.h"

/* Each row can ask for its value, show it (nothing for the usual one) and step it by -1 or 1. */
void launch_rows_ask_seed(struct ui *ui);
void launch_rows_show_seed(const struct launch_plan *launch, char out[PHRASE_BYTES]);
void launch_rows_change_seed(struct launch_plan *launch, int way);

void launch_rows_ask_difficulty(struct ui *ui);
void launch_rows_show_difficulty(const struct launch_plan *launch, char out[PHRASE_BYTES]);
void launch_rows_change_difficulty(struct launch_plan *launch, int way);

void launch_rows_ask_trainers(struct ui *ui);
void launch_rows_show_trainers(const struct launch_plan *launch, char out[PHRASE_BYTES]);
void launch_rows_change_trainers(struct launch_plan *launch, int way);

#endif
