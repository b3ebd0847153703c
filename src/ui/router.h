/* router.h - which screen the game on show calls for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_ROUTER_H
#define POKEROGUEC_UI_ROUTER_H
#include "ui/ui.h"

/* Makes that the first screen, or the title menu if there is no game. It runs after each key and
 * tick, so no screen needs to know the one that comes next. */
void router_follow(struct ui *ui);

#endif
