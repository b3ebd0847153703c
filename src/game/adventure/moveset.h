/* moveset.h - how good a creature's four moves are, taken together. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_MOVESET_H
#define POKEROGUEC_GAME_ADVENTURE_MOVESET_H
#include "battle/creature.h"

/* In proportion to the damage that it would do with the move in a turn; 0 for a status move. */
int moveset_attack_worth(const struct creature *creature, int move);
/* The stat behind its best attack. */
int moveset_main_stat(const struct creature *creature);
/* The best that it can do to each type, added up, so that attacks of several types are worth most.
 */
int moveset_attacks_worth(const struct creature *creature);
/* The same, and more for a status move or two that suit it. */
int moveset_worth(const struct creature *creature);

#endif
