/* controls.h - handing keys and ticks to the screen on top, or to the bot. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_CONTROLS_H
#define POKEROGUEC_UI_CONTROLS_H
#include "ui/ui.h"

void controls_press(struct ui *ui, int32_t key);
/* The two halves of that. First the key stops the bot, or is seen by the screen's `type`; this
 * returns whether it is still unused. Then comes its action, with any that is passed on. */
bool controls_offer_key(struct ui *ui, int32_t key);
void controls_act(struct ui *ui, enum action action);
/* Whether the screen on top has a use for a key with Shift, Alt or Ctrl. */
bool controls_want(const struct ui *ui, int32_t key);
/* A pasted character goes to a text field, or nowhere. */
void controls_paste(struct ui *ui, int32_t character);
/* How often controls_tick is due; 0 for never. */
int64_t controls_interval_ns(const struct ui *ui);
void controls_tick(struct ui *ui);

#endif
