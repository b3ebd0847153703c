/* bot.c - a player for any mode, who uses the same commands as a person. */
#include "bot/bot.h"

#include "bot/adventure/adventurer.h"
#include "bot/classic_bot.h"
#include "bot/level_bot.h"

void bot_start(struct bot *bot, uint64_t seed) {
    *bot = (struct bot){.rng = rng_stream(seed, RNG_BOT, 0, 0)};
}

struct command bot_choose(struct bot *bot, const struct game *game) {
    if (game->phase != PHASE_LEVEL)
        *bot = (struct bot){.rng = bot->rng, .stay = bot->stay, .setbacks = bot->setbacks};
    if (game->setup.mode == MODE_ADVENTURE)
        return adventurer_choose(bot, game);
    if (game->phase == PHASE_WALK)
        return classic_bot_choose(&game->field, &bot->rng);
    if (game->phase == PHASE_LEVEL)
        return level_bot_choose(bot, game);
    return (struct command){.kind = game_choices(game).list[0].kind};
}
