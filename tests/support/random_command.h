/* random_command.h - a command picked at random from those that a game is waiting for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TESTS_SUPPORT_RANDOM_COMMAND_H
#define POKEROGUEC_TESTS_SUPPORT_RANDOM_COMMAND_H
#include "game/game.h"

/* The game must not be over. A rule may still refuse the command. */
static inline struct command random_command(const struct game *game, struct rng *rng) {
    struct choices choices = game_choices(game);
    struct choice choice = choices.list[rng_below(rng, choices.count)];
    struct command command = {.kind = choice.kind};
    for (int i = 0; i < COMMAND_ARGUMENTS; i++)
        command.arguments[i] = rng_between(rng, 0, choice.highest[i]);
    return command;
}

#endif
