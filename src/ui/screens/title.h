/* title.h - the title menu. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_TITLE_H
#define POKEROGUEC_UI_SCREENS_TITLE_H
#include "ui/screen.h"

extern const struct screen title_screen;

#endif
