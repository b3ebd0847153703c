/* weather.h - the weather changing, and the creatures that change with it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_WEATHER_H
#define POKEROGUEC_BATTLE_TURN_WEATHER_H
#include "battle/turn/battler.h"

/* For `turns` ends of turns, or with 0 for good. */
void weather_begin(struct battler *self, int weather, int turns);
/* Lets either side take the type of the weather in effect, if it is one that does. */
void weather_follow(struct battler *self);

#endif
