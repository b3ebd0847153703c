/* game_battle.c - the battle that a game is in, whatever its mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/game_battle.h"

#include "game/rules.h"

struct game_battle game_battle(const struct game *game) {
    bool in_battle = game->phase == PHASE_BATTLE || game->phase == PHASE_BATTLE_END;
    return in_battle && rules_of(game)->battle ? rules_of(game)->battle(game)
                                               : (struct game_battle){0};
}

void game_battle_change_luck(struct game *game, struct rng rng) {
    rules_of(game)->change_luck(game, &rng);
}

struct order game_battle_order(const struct battle *battle, int side, struct command command) {
    const int *arguments = command.arguments;
    if (command.kind == COMMAND_SWITCH)
        return order_switch(arguments[0]);
    if (command.kind == COMMAND_USE)
        return order_item(arguments[0], arguments[1], arguments[2]);
    if (command.kind == COMMAND_FLEE)
        return (struct order){.kind = ORDER_RUN};
    struct order orders[ORDERS_MAX];
    bool forced = battle_list_orders(battle, side, orders) > 0 &&
                  (orders[0].kind == ORDER_STRUGGLE || orders[0].kind == ORDER_CONTINUE);
    return forced ? orders[0] : order_move(arguments[0]);
}

enum refusal game_battle_check(const struct battle *battle, int side, struct command command) {
    static const enum refusal by_veto[] = {
        [VETO_NONE] = REFUSAL_NONE,
        [VETO_NOT_NOW] = REFUSAL_NOT_NOW,
        [VETO_NO_PP] = REFUSAL_NO_PP,
        [VETO_MOVE_BARRED] = REFUSAL_MOVE_BARRED,
        [VETO_TRAPPED] = REFUSAL_TRAPPED,
        [VETO_FAINTED] = REFUSAL_FAINTED,
        [VETO_ALREADY_OUT] = REFUSAL_ALREADY_OUT,
        [VETO_NOT_WILD] = REFUSAL_NOT_WILD,
        [VETO_NO_EFFECT] = REFUSAL_NO_EFFECT,
    };
    return by_veto[battle_check_order(battle, side, game_battle_order(battle, side, command))];
}
