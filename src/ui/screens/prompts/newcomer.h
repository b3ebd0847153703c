/* newcomer.h - finding a place for a catch when the party is full. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_NEWCOMER_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_NEWCOMER_H
#include "ui/screen.h"

extern const struct screen newcomer_screen;

#endif
