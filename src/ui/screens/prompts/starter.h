/* starter.h - choosing the first creature of a run. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_STARTER_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_STARTER_H
#include "ui/screen.h"

extern const struct screen starter_screen;

#endif
