/* bot.c - a player for any mode, who uses the same commands as a person. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/bot.h"

#include "bot/adventure/adventurer.h"
#include "bot/classic_bot.h"
#include "bot/level_bot.h"
#include "bot/versus_bot.h"

#include <string.h>

const char *const bot_skill_names[BOT_SKILL_COUNT] = {"bot",      "blunt",  "masher",
                                                      "careless", "rusher", "hoarder"};

void bot_start(struct bot *bot, uint64_t seed) {
    *bot = (struct bot){.rng = rng_stream(seed, RNG_BOT, 0, 0)};
}

static struct command choose_in_classic(struct bot *bot, const struct game *game) {
    return game->phase == PHASE_WALK ? classic_bot_choose(&game->field, &bot->rng)
                                     : bot_go_on(game);
}

static struct command choose_in_arcade(struct bot *bot, const struct game *game) {
    return game->phase == PHASE_LEVEL ? level_bot_choose(bot, game) : bot_go_on(game);
}

static void forget_level(struct bot *bot) {
    bot->ticks_to_wait = bot->idle_moves = bot->dots_left = bot->visits = 0;
    bot->plan.count = 0;
    memset(bot->last_visit, 0, sizeof bot->last_visit);
}

struct command bot_choose(struct bot *bot, const struct game *game) {
    static struct command (*const by_mode[MODE_COUNT])(struct bot *, const struct game *) = {
        [MODE_CLASSIC] = choose_in_classic,
        [MODE_ARCADE] = choose_in_arcade,
        [MODE_ADVENTURE] = adventurer_choose,
        [MODE_VERSUS] = versus_bot_choose,
    };
    if (game->phase != PHASE_LEVEL)
        forget_level(bot);
    return by_mode[game->setup.mode](bot, game);
}
