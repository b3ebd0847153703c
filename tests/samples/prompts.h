/* prompts.h - the kinds of prompt at which an adventure can be saved. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SAMPLES_PROMPTS_H
#define POKEROGUEC_TESTS_SAMPLES_PROMPTS_H
#include "battle/orders.h"
#include "game/game.h"

/* Each phase, and after them a battle that waits for a replacement. */
enum { PROMPT_REPLACEMENT = PHASE_COUNT, PROMPT_COUNT };

static inline int prompt_of(const struct game *game) {
    bool replacing = game->phase == PHASE_BATTLE &&
                     battle_prompt(&game->adventure.battle) == BATTLE_WANTS_REPLACEMENT;
    return replacing ? PROMPT_REPLACEMENT : game->phase;
}

/* Its sample is prompts/NAME.run. NULL if an adventure never waits there. */
static inline const char *prompt_name(int prompt) {
    static const char *const names[PROMPT_COUNT] = {
        [PHASE_WALK] = "walk",
        [PHASE_LEVEL] = "gym",
        [PHASE_STARTER] = "starter",
        [PHASE_BATTLE] = "battle",
        [PHASE_BATTLE_END] = "battle-end",
        [PHASE_NEWCOMER] = "newcomer",
        [PHASE_LESSONS] = "lessons",
        [PHASE_EVOLUTION] = "evolution",
        [PHASE_REWARD] = "reward",
        [PHASE_CENTER] = "center",
        [PHASE_MART] = "mart",
        [PHASE_INTERLUDE] = "interlude",
        [PHASE_HALL_OF_FAME] = "hall-of-fame",
        [PHASE_ENCOUNTER] = "encounter",
        [PROMPT_REPLACEMENT] = "replacement",
    };
    return names[prompt];
}

#endif
