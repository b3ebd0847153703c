/* drill.h - training a foe's creature: the best moves that it could have, and its part in a plan.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DRILL_H
#define POKEROGUEC_GAME_ADVENTURE_DRILL_H
#include "game/adventure/bosses.h"

/* 0 to 5: three if it could have an opener at that level, one for a finisher, one for an ability.
 */
int drill_fit(const struct plan *plan, const struct creature *creature);
/* Gives it perfect genes, and moves that its species learns by that level or from machines that
 * are fair at that level. `plan` may be NULL. */
void drill_creature(struct creature *creature, const struct plan *plan);

#endif
