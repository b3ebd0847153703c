/* rebind.h - asking for an action's new key, and about any clash. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_REBIND_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_REBIND_H
#include "ui/ui.h"

enum rebinding { REBIND_REPLACE, REBIND_ADD, REBIND_RESTORE };

void rebind_open(struct ui *ui, enum action action, enum rebinding how);

#endif
