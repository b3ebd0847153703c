/* lifetime_dex.h - every species that any run has seen, caught or taken to the Hall of Fame. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_PROFILE_LIFETIME_DEX_H
#define POKEROGUEC_UI_SCREENS_PROFILE_LIFETIME_DEX_H
#include "ui/ui.h"

/* The profile belongs to the screen below. */
void lifetime_dex_open(struct ui *ui, struct profile *profile);

#endif
