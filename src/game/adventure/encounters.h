/* encounters.h - meeting someone on the road: what is on offer, and taking it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_ENCOUNTERS_H
#define POKEROGUEC_GAME_ADVENTURE_ENCOUNTERS_H
#include "game/adventure/stakes.h"

enum hindrance { HINDRANCE_NONE, HINDRANCE_FAINTED, HINDRANCE_NEED, HINDRANCE_STAKE };

/* An option as it stands for one member. The screen, the bot and the rules all read this, so what
 * is shown is what happens. */
struct terms {
    enum hindrance hindrance;
    struct stake lacking; /* with HINDRANCE_STAKE, the first that cannot be met */
    int percent;          /* 0 if nothing is left to chance */
    int counts[BRANCH_COUNT];
    struct stake stakes[BRANCH_COUNT][STAKES_MAX];
};

/* Enters PHASE_ENCOUNTER with one that this run has not had, if any is left. */
void encounter_meet(struct game *game, struct events *events);
int encounter_count_met(const struct adventure *adventure);

/* The rest are for PHASE_ENCOUNTER. */
static inline const struct option *encounter_option(const struct game *game, int option) {
    return &encounter_table[game->adventure.pending.encounter].options[option];
}

/* Whether one member must step forward. If not, the member is 0. */
bool encounter_takes_member(const struct option *option);
/* The stat, level or number of types that a need comes to in this run. */
int encounter_threshold(const struct adventure *adventure, const struct need *need);
struct terms encounter_terms(const struct game *game, int option, int member);
/* The first member for whom it is open, or -1. */
int encounter_first_taker(const struct game *game, int option);

/* COMMAND_PICK, with an option and a member, and COMMAND_LEAVE. */
void encounter_list_choices(const struct adventure *adventure, struct choices *out);
enum refusal encounter_check(const struct game *game, struct command command);
void encounter_answer(struct game *game, struct command command, struct events *events);

void encounter_codec(struct codec *codec, struct pending *pending);

#endif
