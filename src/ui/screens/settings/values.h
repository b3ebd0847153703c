/* values.h - showing and changing the value of a plain setting. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_VALUES_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_VALUES_H
#include "text/world_text.h"
#include "ui/ui.h"

struct phrase_text values_label(const struct settings *settings, enum setting setting);
/* Left and right go through the values. So does confirming, unless the value is typed. */
void values_change(struct ui *ui, enum setting setting, enum action action);

#endif
