/* ending.h - the Hall of Fame, and the summary of a run that is won or lost. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_ENDING_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_ENDING_H
#include "ui/screen.h"

extern const struct screen hall_of_fame_screen;
extern const struct screen run_summary_screen;

#endif
