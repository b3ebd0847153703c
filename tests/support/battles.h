/* battles.h - adventures set up for a battle or a prompt, whatever the seed and the balance. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_BATTLES_H
#define POKEROGUEC_TESTS_SUPPORT_BATTLES_H
#include "play/play.h"
#include "tests/support/pty.h"

/* A standard creature that knows only these moves. */
struct creature battles_creature(int species, int level, const int moves[MOVE_SLOTS]);
#define CREATURE(species, level, ...)                                                              \
    battles_creature(SPECIES_##species, level, (const int[MOVE_SLOTS]){__VA_ARGS__})

/* On the first map with nobody else, an empty bag, no hints to come, and a party of one. */
struct play *battles_adventure(struct creature lead);
void battles_add_member(struct play *play, struct creature member);
/* Stands a wild creature one step south of the player. */
void battles_place_wild(struct play *play, int species, int level);
/* Starts a wild battle against exactly that creature. */
void battles_meet(struct play *play, struct creature foe);

/* Writes the game as it stands to a new run file, and ends the play. */
void battles_save(struct play *play, const char *path);

/* The programs that are started from now on have fast animation. */
void battles_hurry(void);
#define BATTLES_RUN "battle.run"
/* Saves the game as BATTLES_RUN, in place of any earlier one, and continues it on a terminal,
 * hurried. */
struct pty *battles_show(struct play *play);
struct pty *battles_resume(void);
/* Closes the program, and returns what it has saved, without the archive. */
struct adventure battles_saved_by(struct pty *pty);

#endif
