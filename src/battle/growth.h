/* growth.h - experience, levels, new moves and evolution. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_GROWTH_H
#define POKEROGUEC_BATTLE_GROWTH_H
#include "battle/creature.h"
#include "dex/perks.h"

enum { EXPERIENCE_MAX = 1640000, EV_TOTAL_MAX = 510 };

/* `gain` as its ability or item changes it, at one of the points away from the turn. */
int growth_scale(const struct creature *creature, enum perk_point point, int gain);

/* The total that a creature of `species` has on reaching `level`. */
int growth_experience_at(int species, int level);
/* With the experience that goes with it. Its stats and moves stay as they are. */
void growth_set_level(struct creature *creature, int level);
/* What each of `sharers` creatures earns for defeating `foe`. */
int growth_experience_for(const struct creature *foe, int sharers, bool against_trainer);
/* Adds experience, but no more than reaches `level_cap`. Returns the levels gained. */
int growth_gain_experience(struct creature *creature, int amount, int level_cap);
/* Adds the EVs for a defeated `species`. They show in the stats from the next level. */
void growth_gain_effort(struct creature *creature, int species);

/* The moves that it does not know and learns above `old_level`, up to its own. With 0, that is
 * all that it can be reminded of. Returns how many. */
int growth_new_moves(const struct creature *creature, int old_level, uint16_t moves[LESSONS_MAX]);

/* What it is ready to become by using `item`, or by its level for ITEM_NONE; else SPECIES_NONE. */
int growth_evolution(const struct creature *creature, int item);
struct due_evolution {
    int into;           /* SPECIES_NONE if there is none */
    int levels_overdue; /* gained since it was first ready */
};
/* The evolution that it would have come to first, growing a level at a time from `first_level`. */
struct due_evolution growth_due_evolution(const struct creature *creature, int first_level);
void growth_evolve(struct creature *creature, int species);
/* Call on a creature that has just evolved. True if it left a second one, `shell`, behind. */
bool growth_shed(const struct creature *evolved, struct creature *shell);

#endif
