/* drill.h - training a foe's creature: the best moves that it could have, and its part in a plan.
 */
#ifndef POKEROGUEC_GAME_ADVENTURE_DRILL_H
#define POKEROGUEC_GAME_ADVENTURE_DRILL_H
#include "game/adventure/bosses.h"

/* How many of an opener, a finisher and an ability of the plan it could have at that level. */
int drill_fit(const struct plan *plan, int species, int level);
/* Gives it perfect genes, and moves that its species learns by that level or from machines that
 * are fair at that level. `plan` may be NULL. */
void drill_creature(struct creature *creature, const struct plan *plan);

#endif
