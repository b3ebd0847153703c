/* acting.h - the moment that a battle's log has reached, as a scene to draw. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_BATTLE_ACTING_H
#define POKEROGUEC_UI_SCREENS_BATTLE_ACTING_H
#include "picture/scene.h"
#include "ui/battle_log.h"

/* The view's own side has the left stand. */
struct scene acting_scene(const struct battle_log *log, const struct battle_view *view);

#endif
