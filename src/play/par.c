/* par.c - what the bot scores on an adventure. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/par.h"

#include "base/memory.h"
#include "bot/bot.h"

/* Several times the usual run. In casual the bot could go on losing for ever. */
enum { COMMANDS_MAX = 20000 };

int par_score(const struct setup *setup) {
    struct {
        struct game game;
        struct bot bot;
    } *run = memory_zeroed(1, sizeof *run);
    struct setup without_levels = *setup;
    without_levels.level_count = 0;
    game_start(&run->game, &without_levels, NULL);
    bot_start(&run->bot, setup->seed);
    for (int i = 0; i < COMMANDS_MAX && game_result(&run->game) == RESULT_UNDECIDED; i++)
        game_apply(&run->game, bot_choose(&run->bot, &run->game), NULL);
    int score = game_score(&run->game);
    game_free(&run->game);
    free(run);
    return score;
}
