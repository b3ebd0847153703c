/* progress.h - how members of the party grow: levels, moves and evolution. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_PROGRESS_H
#define POKEROGUEC_GAME_ADVENTURE_PROGRESS_H
#include "game/game.h"

/* Unless all have fainted, every member gains for each foe that has, or that has been caught. */
void progress_share_experience(struct adventure *adventure, struct events *events);
/* Teaches what fits, and leaves other moves and any evolution pending. */
void progress_note_levels(struct adventure *adventure, int member, int old_level,
                          struct events *events);
/* Into an empty slot if there is one, else in place of `slot`. */
void progress_teach(struct adventure *adventure, int member, int move, int slot,
                    struct events *events);
/* Likewise, but the move is as worn as the one that it replaces, or reminders would be a rest. */
void progress_remind(struct adventure *adventure, int member, int move, int slot,
                     struct events *events);
/* Into an empty slot if there is one, else as a pending lesson. */
void progress_offer_move(struct adventure *adventure, int member, int move, struct events *events);
void progress_drop_lesson(struct pending *pending, int lesson);
void progress_forget_member(struct pending *pending, int member);

/* The member that PHASE_EVOLUTION asks about; PARTY_MAX if none. */
int progress_evolving_member(const struct pending *pending);
/* COMMAND_LEARN and COMMAND_EVOLVE. */
void progress_learn(struct adventure *adventure, int lesson, int slot, struct events *events);
void progress_evolve(struct game *game, bool allowed, struct events *events);

#endif
