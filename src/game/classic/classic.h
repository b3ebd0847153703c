/* classic.h - one map, whose trainers are beaten by facing them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_CLASSIC_CLASSIC_H
#define POKEROGUEC_GAME_CLASSIC_CLASSIC_H
#include "game/rules.h"

enum { CLASSIC_DEFAULT_TRAINERS = 10 };

extern const struct rules classic_rules;

int classic_beaten_count(const struct game *game);

#endif
