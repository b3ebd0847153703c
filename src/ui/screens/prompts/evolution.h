/* evolution.h - letting a member evolve, or stopping it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROMPTS_EVOLUTION_H
#define POKEROGUEC_UI_SCREENS_PROMPTS_EVOLUTION_H
#include "ui/screen.h"

extern const struct screen evolution_screen;

#endif
