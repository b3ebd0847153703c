/* member_picker.h - choosing who comes in, by choice or after a faint. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_MEMBER_PICKER_H
#define POKEROGUEC_UI_SCREENS_BATTLE_MEMBER_PICKER_H
#include "ui/screen.h"

/* After a faint, or opened over the fight. */
extern const struct screen member_picker_screen;

#endif
