/* pace.h - a battle's animation, which any key completes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_PACE_H
#define POKEROGUEC_UI_SCREENS_BATTLE_PACE_H
#include "ui/ui.h"

/* For the struct screen of each that shows the log. */
int64_t pace_interval_ns(const struct ui *ui);
void pace_tick(struct ui *ui);
bool pace_type(struct ui *ui, int32_t key);

#endif
