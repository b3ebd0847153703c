/* viewer.h - watching a replay on the game's own screens. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_VIEWER_H
#define POKEROGUEC_UI_SCREENS_VIEWER_H
#include "play/replay.h"
#include "ui/ui.h"

/* In place of every screen. The replay must outlive the main loop. */
void viewer_open(struct ui *ui, struct replay *replay);
/* From a list over the title menu, to which `reopen` leads back afterwards; or says why it cannot.
 */
void viewer_open_file(struct ui *ui, const char *path, void (*reopen)(struct ui *ui));

#endif
