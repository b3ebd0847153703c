/* presets.h - choosing a ready set of keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_PRESETS_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_PRESETS_H
#include "text/world_text.h"
#include "ui/ui.h"

/* The name of the set that was chosen, or words for keys of the player's own. */
struct phrase_text presets_in_use(const struct ui *ui);
void presets_ask(struct ui *ui);

#endif
