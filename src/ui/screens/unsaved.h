/* unsaved.h - telling the player that the game cannot be saved. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_UNSAVED_H
#define POKEROGUEC_UI_SCREENS_UNSAVED_H
#include "ui/ui.h"

/* Called after all that may have commanded the game: asks what to do once saving starts to fail. */
void unsaved_watch(struct ui *ui);
/* Over any screen, for as long as saving fails. */
void unsaved_draw_warning(struct ui *ui);

#endif
