/* gym.h - the level inside a gym, the League or a landmark. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_GYM_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_GYM_H
#include "ui/screen.h"

extern const struct screen gym_screen;

#endif
