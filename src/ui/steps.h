/* steps.h - the step and run keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_STEPS_H
#define POKEROGUEC_UI_STEPS_H
#include "ui/ui.h"

/* The direction of a step or run action; false for any other. */
bool steps_direction(enum action action, enum direction *direction, bool *run);
/* A step or run action in turns, on a map or in a level; false for any other action. */
bool steps_walk(struct ui *ui, enum action action);

#endif
