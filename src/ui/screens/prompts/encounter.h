/* encounter.h - an encounter: its story, its options, and the terms of the highlighted one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_ENCOUNTER_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_ENCOUNTER_H
#include "ui/screen.h"

extern const struct screen encounter_screen;

#endif
