/* trip_keys.h - what a key does while the player is being walked somewhere. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_TRIP_KEYS_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_TRIP_KEYS_H
#include "ui/ui.h"

/* A screen's `type` and `act`. A key only stops the walk, unless it is the one that quits. */
bool trip_keys_type(struct ui *ui, int32_t key);
void trip_keys_act(struct ui *ui, enum action action);

#endif
