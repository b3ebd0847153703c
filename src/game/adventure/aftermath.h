/* aftermath.h - what follows from a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_AFTERMATH_H
#define POKEROGUEC_GAME_ADVENTURE_AFTERMATH_H
#include "game/game.h"

/* Hands out what the battle has earned, and enters PHASE_BATTLE_END. */
void aftermath_begin(struct game *game, struct events *events);
/* Leaves PHASE_BATTLE_END: for the first thing pending, or to bear a loss. */
void aftermath_go_on(struct game *game, struct events *events);

/* Whether the phase asks about something pending, and whether there is any such thing. */
bool aftermath_is_question(enum phase phase);
bool aftermath_has_to_ask(const struct pending *pending, enum phase question);
/* The phase that asks about the first thing pending, else the one to resume. */
enum phase aftermath_next_phase(const struct pending *pending);
/* Enters that phase, or the next battle if another trainer is waiting. */
void aftermath_settle(struct game *game, struct events *events);

#endif
