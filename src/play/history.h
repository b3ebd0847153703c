/* history.h - the adventures among the saves that have been won or lost. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_HISTORY_H
#define POKEROGUEC_PLAY_HISTORY_H
#include "store/saves.h"

/* As saves_list. */
bool history_list(struct saves *out, struct diag *diag);

#endif
