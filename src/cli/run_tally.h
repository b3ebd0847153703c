/* run_tally.h - what `simulate` counts in an adventure, beyond what the game itself keeps. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CLI_RUN_TALLY_H
#define POKEROGUEC_CLI_RUN_TALLY_H
#include "game/game.h"

/* Start from all zeros. */
struct run_tally {
    int turns;         /* in battle */
    int short_battles; /* over within two turns */
    int status_turns;  /* in which the player used a move that does no damage */
    int drafts;
};

/* Call after each command, with the phase in which it was given and the events that it gave. */
void run_tally_add(struct run_tally *tally, enum phase before, struct command command,
                   const struct game *game, const struct events *events);

/* The adventure's columns, each after a tab. */
void run_tally_print_header(void);
void run_tally_print(const struct run_tally *tally, const struct adventure *adventure);

#endif
