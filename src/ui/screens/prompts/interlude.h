/* interlude.h - the pause before each battle of the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_INTERLUDE_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_INTERLUDE_H
#include "ui/screen.h"

extern const struct screen interlude_screen;

#endif
