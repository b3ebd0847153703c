/* versus_bot.c - the bot in a versus battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/versus_bot.h"

#include "game/game_battle.h"

struct command versus_bot_choose(struct bot *bot, const struct game *game) {
    struct game_battle at = game_battle(game);
    struct order order = choice_make(at.battle, at.side, SKILL_CHAMPION, &bot->rng);
    return order.kind == ORDER_SWITCH ? (struct command){COMMAND_SWITCH, {order.member}}
                                      : (struct command){COMMAND_FIGHT, {order.slot}};
}
