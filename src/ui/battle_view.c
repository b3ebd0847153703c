/* battle_view.c - a battle as one side sees it, which is all that the battle screens know of a
 * game. */
#include "ui/battle_view.h"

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
        .party = is_over ? adventure->party : adventure->battle.teams[SIDE_PLAYER].party,
        .bag = adventure->bag,
    };
    opponent_name(adventure->opponent, view->title, sizeof view->title);
}
