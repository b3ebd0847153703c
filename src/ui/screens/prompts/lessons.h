/* lessons.h - the moves that members could learn in place of one that they know. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_LESSONS_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_LESSONS_H
#include "ui/screen.h"

extern const struct screen lessons_screen;

#endif
