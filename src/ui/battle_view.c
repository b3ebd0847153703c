/* battle_view.c - a battle as one side sees it, which is all that the battle screens know of a
 * game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/battle_view.h"

#include "battle/view.h"
#include "game/adventure/adventure.h"
#include "game/versus/versus.h"
#include "text/opponent_names.h"
#include "text/sentence.h"
#include "text/translate.h"

static enum backdrop backdrop_of(const struct adventure *adventure) {
    return adventure->opponent.kind == OPPONENT_ELITE ? BACKDROP_STADIUM
           : adventure->dungeon.kind == DUNGEON_GYM   ? BACKDROP_HALL
           : adventure->dungeon.kind == DUNGEON_LANDMARK
               ? BACKDROP_RUIN
               : backdrop_of_region((enum region)adventure_map(adventure)->region);
}

static void look_on(struct battle_view *view, const struct game *game, struct game_battle at) {
    bool is_over = game->phase == PHASE_BATTLE_END, on_a_journey = game_has_party(game);
    *view = (struct battle_view){
        .battle = at.battle,
        .side = at.side,
        .number = game->adventure.battles,
        .is_over = is_over,
        .backdrop = on_a_journey ? backdrop_of(&game->adventure) : BACKDROP_STADIUM,
        .earns_experience = on_a_journey,
        .party = is_over && on_a_journey ? game->adventure.player.party
                                         : at.battle->teams[at.side].party,
        .bag = at.bag,
    };
}

void battle_view_update(struct battle_view *view, const struct game *game) {
    struct game_battle at = game_battle(game);
    view->battle = at.battle;
    if (!at.battle)
        return;
    bool is_shared = versus_has_two_players(game);
    at.side = is_shared ? SIDE_PLAYER : at.side;
    look_on(view, game, at);
    view->is_shared = is_shared;
    if (is_shared)
        sentence_add(view->title, sizeof view->title, "%s", _("Player 1 against player 2"));
    else
        opponent_title(game, view->title, sizeof view->title);
}

void battle_view_seat(struct battle_view *view, const struct game *game) {
    look_on(view, game, game_battle(game));
    sentence_add(view->title, sizeof view->title, _("For player %d's eyes"), view->side + 1);
}

/* Nothing records how long a sleep from before the battle has lasted, so its end is always in as
 * much doubt as it can be. */
static struct battle with_sleep_veiled(const struct battle_view *view) {
    struct battle battle = *view->battle;
    struct team *team = &battle.teams[view->side];
    if (view_came_asleep(team)) {
        team->party[team->active].sleep_turns = 1;
        team->sleep_doubts[team->active] = DOUBT_MAX;
    }
    return battle;
}

/* A creature that is held to one move is barred from its stand-in. */
static struct forecast forecast_of(const struct battle_view *view, int move) {
    struct battle battle = with_sleep_veiled(view);
    struct forecast forecast = forecast_move_as_known(&battle, view->side, forecast_stand_in(move));
    return forecast.obstacle == OBSTACLE_BARRED ? forecast_move_as_known(&battle, view->side, move)
                                                : forecast;
}

const struct forecast *battle_view_forecast(struct battle_view *view, struct order order) {
    int move = order_move_id(battle_fighter(view->battle, view->side), order);
    if (!(view->forecasts_made >> order.slot & 1))
        view->forecasts[order.slot] = forecast_of(view, move);
    view->forecasts_made |= 1U << order.slot;
    return &view->forecasts[order.slot];
}

static bool has_shown_all(const struct team *foes) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (!view_knows_move(foes, slot))
            return false;
    return true;
}

const struct threat *battle_view_threat(struct battle_view *view, int member) {
    struct threat *threat = &view->threats[member];
    if (view->threats_made >> member & 1)
        return threat;
    view->threats_made |= 1U << member;
    struct battle battle = with_sleep_veiled(view);
    *threat = threat_hardest(&battle, view->side, member);
    if (threat->move == MOVE_NONE)
        threat->move_is_guess = !has_shown_all(&view->battle->teams[other_side(view->side)]);
    return threat;
}
