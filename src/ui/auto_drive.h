/* auto_drive.h - the bot playing at a pace that can be watched. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_AUTO_DRIVE_H
#define POKEROGUEC_UI_AUTO_DRIVE_H
#include "ui/ui.h"

void auto_drive_start(struct ui *ui);
void auto_drive_stop(struct ui *ui);
/* While the bot drives, these stand in for the screen's own. */
int64_t auto_drive_interval_ns(const struct ui *ui);
void auto_drive_tick(struct ui *ui);

#endif
