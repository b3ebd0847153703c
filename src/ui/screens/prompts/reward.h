/* reward.h - choosing one of three prizes for a big win. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_REWARD_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_REWARD_H
#include "ui/screen.h"

extern const struct screen reward_screen;

#endif
