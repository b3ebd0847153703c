/* versus.c - one battle between the setup's two teams. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/versus/versus.h"

#include "battle/duel.h"
#include "game/game_battle.h"

static bool accepts(const struct setup *setup) { return setup->team_count == SIDE_COUNT; }

/* Whether the battle waits for a person to choose for that side. */
static bool has_choice(const struct game *game, int side) {
    struct order orders[ORDERS_MAX];
    return (side == SIDE_PLAYER || versus_has_two_players(game)) &&
           battle_list_orders(&game->versus.battle, side, orders) > 0 &&
           orders[0].kind != ORDER_CONTINUE;
}

static int side_to_choose(const struct game *game) {
    bool first_is_done =
        game->versus.first_order.kind != ORDER_NONE || !has_choice(game, SIDE_PLAYER);
    return first_is_done && has_choice(game, SIDE_FOE) ? SIDE_FOE : SIDE_PLAYER;
}

/* For a side that no person has chosen for. */
static struct order automatic_order(struct game *game, int side) {
    struct versus *versus = &game->versus;
    if (side == SIDE_FOE && !versus_has_two_players(game))
        return choice_make(&versus->battle, side, game->setup.opponent, &versus->rng);
    struct order orders[ORDERS_MAX] = {{.kind = ORDER_NONE}};
    battle_list_orders(&versus->battle, side, orders);
    return orders[0];
}

static void play(struct game *game, struct order first, struct order second,
                 struct events *events) {
    struct order orders[SIDE_COUNT] = {first, second};
    for (int side = 0; side < SIDE_COUNT; side++)
        if (orders[side].kind == ORDER_NONE)
            orders[side] = automatic_order(game, side);
    battle_play_legal(&game->versus.battle, orders, events);
}

static void play_until_a_choice(struct game *game, struct events *events) {
    const struct battle *battle = &game->versus.battle;
    const struct order none = {.kind = ORDER_NONE};
    while (!battle->verdict && !has_choice(game, SIDE_PLAYER) && !has_choice(game, SIDE_FOE))
        play(game, none, none, events);
    game->phase = battle->verdict ? PHASE_BATTLE_END : PHASE_BATTLE;
}

static void start(struct game *game, struct events *events) {
    struct versus *versus = &game->versus;
    struct named_team teams[SIDE_COUNT] = {game->setup.teams[0], game->setup.teams[1]};
    versus->rng = rng_stream(game->setup.seed, RNG_BATTLES, 0, 0);
    for (int side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < teams[side].count; i++)
            creature_settle_gender(&teams[side].members[i], &versus->rng);
    battle_start(&versus->battle, BATTLE_KIND_TRAINER, named_team_party(&teams[SIDE_PLAYER]),
                 named_team_party(&teams[SIDE_FOE]), (struct rng){rng_next(&versus->rng)}, events);
    versus->battle.turn_limit = DUEL_TEAM_TURN_LIMIT;
    play_until_a_choice(game, events);
}

/* Fleeing is giving up. */
static void list_choices(const struct game *game, struct choices *out) {
    if (game->phase != PHASE_BATTLE)
        return;
    if (battle_wants_orders(&game->versus.battle))
        choices_add(out, (struct choice){COMMAND_FIGHT, {MOVE_SLOTS - 1}});
    choices_add(out, (struct choice){COMMAND_SWITCH, {PARTY_MAX - 1}});
    if (battle_wants_orders(&game->versus.battle))
        choices_add(out, (struct choice){.kind = COMMAND_FLEE});
}

static enum refusal check(const struct game *game, struct command command) {
    return command.kind == COMMAND_FLEE
               ? REFUSAL_NONE
               : game_battle_check(&game->versus.battle, side_to_choose(game), command);
}

static void apply(struct game *game, struct command command, struct events *events) {
    struct versus *versus = &game->versus;
    const struct order none = {.kind = ORDER_NONE}, first = versus->first_order;
    int side = side_to_choose(game);
    struct order order = game_battle_order(&versus->battle, side, command);
    versus->first_order = none;
    if (command.kind == COMMAND_FLEE)
        versus->battle.verdict = side == SIDE_PLAYER ? VERDICT_LOST : VERDICT_WON;
    else if (side == SIDE_FOE)
        play(game, first, order, events);
    else if (has_choice(game, SIDE_FOE))
        versus->first_order = order;
    else
        play(game, order, none, events);
    play_until_a_choice(game, events);
}

static enum result result(const struct game *game) {
    int verdict = game->versus.battle.verdict;
    return verdict == VERDICT_NONE  ? RESULT_UNDECIDED
           : verdict == VERDICT_WON ? RESULT_WON
                                    : RESULT_LOST;
}

/* The first side's knockouts. */
static int score(const struct game *game) {
    const struct team *foes = &game->versus.battle.teams[SIDE_FOE];
    int fainted = 0;
    for (int i = 0; i < foes->count; i++)
        fainted += foes->party[i].hp == 0;
    return fainted;
}

static struct game_battle battle(const struct game *game) {
    return (struct game_battle){&game->versus.battle, side_to_choose(game), NULL,
                                versus_has_two_players(game) ? SKILL_LEADER
                                                             : (enum skill)game->setup.opponent};
}

static void change_luck(struct game *game, struct rng *rng) {
    game->versus.rng.state = rng_next(rng);
    game->versus.battle.rng.state = rng_next(rng);
}

static struct party_view team(const struct game *game, int index) {
    return index < SIDE_COUNT ? named_team_party(&game->setup.teams[index])
                              : (struct party_view){0};
}

static bool may_hold(const struct game *game, struct order order) {
    return (order_is_a_move(order) || order.kind == ORDER_SWITCH) &&
           has_choice(game, SIDE_PLAYER) && has_choice(game, SIDE_FOE) &&
           battle_check_order(&game->versus.battle, SIDE_PLAYER, order) == VETO_NONE;
}

static void versus_codec(struct codec *codec, struct game *game) {
    struct versus *versus = &game->versus;
    codec_u64(codec, &versus->rng.state);
    order_codec(codec, &versus->first_order);
    battle_codec(codec, &versus->battle);
    if (!codec_is_reading(codec) || codec->failed)
        return;
    bool over = versus->battle.verdict != VERDICT_NONE;
    codec_require(codec, game->phase == (over ? PHASE_BATTLE_END : PHASE_BATTLE));
    codec_require(codec, versus->battle.kind == BATTLE_KIND_TRAINER);
    codec_require(codec, over || has_choice(game, side_to_choose(game)));
    codec_require(codec,
                  versus->first_order.kind == ORDER_NONE || may_hold(game, versus->first_order));
}

const struct rules versus_rules = {.is_saved = true,
                                   .lacks_field = true,
                                   .accepts = accepts,
                                   .start = start,
                                   .list_choices = list_choices,
                                   .check = check,
                                   .apply = apply,
                                   .result = result,
                                   .score = score,
                                   .battle = battle,
                                   .change_luck = change_luck,
                                   .team = team,
                                   .codec = versus_codec};
