/* crediting.h - when an adventure in progress enters the profile. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_CREDITING_H
#define POKEROGUEC_PLAY_CREDITING_H
#include "play/play.h"

/* After a command and on resuming, before the scores are entered. */
void crediting_update(struct play *play);
void crediting_on_leaving(struct play *play);

/* Whether its result has entered the profile. */
bool crediting_has_earned(const struct play *play);
/* Whether it is a daily run that another attempt came before. Known once it has a result. */
bool crediting_is_repeat(const struct play *play);

#endif
