/* battle_view.c - a battle as one side sees it, which is all that the battle screens know of a
 * game. */
#include "ui/battle_view.h"

#include "battle/view.h"
#include "text/opponent_names.h"

void battle_view_update(struct battle_view *view, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    bool is_over = game->phase == PHASE_BATTLE_END;
    if (game->phase != PHASE_BATTLE && !is_over) {
        view->battle = NULL;
        return;
    }
    *view = (struct battle_view){
        .battle = &adventure->battle,
        .side = SIDE_PLAYER,
        .number = adventure->battles,
        .is_over = is_over,
        .party = is_over ? adventure->player.party : adventure->battle.teams[SIDE_PLAYER].party,
        .bag = adventure->player.bag,
    };
    opponent_name(adventure->opponent, view->title, sizeof view->title);
}

const struct forecast *battle_view_forecast(struct battle_view *view, struct order order) {
    int move = order_move_id(battle_fighter(view->battle, view->side), order);
    if (!(view->forecasts_made >> order.slot & 1))
        view->forecasts[order.slot] = forecast_move_as_known(view->battle, view->side, move);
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
    *threat = threat_against(view->battle, view->side, member);
    if (threat->move == MOVE_NONE)
        threat->move_is_guess = !has_shown_all(&view->battle->teams[other_side(view->side)]);
    return threat;
}
