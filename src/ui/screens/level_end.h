/* level_end.h - a level cleared, or the arcade game over. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_LEVEL_END_H
#define POKEROGUEC_UI_SCREENS_LEVEL_END_H
#include "ui/screen.h"

extern const struct screen level_end_screen;

#endif
