/* bindings.h - the page of Settings that lists every action with its keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_BINDINGS_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_BINDINGS_H
#include "ui/ui.h"

void bindings_open(struct ui *ui);

#endif
