/* face_off.h - the classic battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_FACE_OFF_H
#define POKEROGUEC_UI_SCREENS_FACE_OFF_H
#include "ui/screen.h"

extern const struct screen face_off_screen;

#endif
