/* battle_view.h - a battle as one side sees it, which is all that the battle screens know of a
 * game. */
#ifndef POKEROGUEC_UI_BATTLE_VIEW_H
#define POKEROGUEC_UI_BATTLE_VIEW_H
#include "game/game.h"

enum { BATTLE_TITLE_BYTES = 256 };

/* It points into the game, and holds until the next command. */
struct battle_view {
    const struct battle *battle; /* NULL while there is none */
    int side;
    int number; /* tells it from the battle before */
    bool is_over;
    char title[BATTLE_TITLE_BYTES];
    /* Its own party. Once the battle is over, this has what the battle has earned. */
    const struct creature *party;
    const uint8_t *bag; /* how many of each item; NULL for a side that has none */
};

void battle_view_update(struct battle_view *view, const struct game *game);

static inline const struct team *battle_view_team(const struct battle_view *view) {
    return &view->battle->teams[view->side];
}

static inline const struct creature *battle_view_member(const struct battle_view *view, int side,
                                                        int member) {
    return side == view->side ? &view->party[member] : &view->battle->teams[side].party[member];
}

static inline int battle_view_stock(const struct battle_view *view, int item) {
    return view->bag ? view->bag[item] : 0;
}

#endif
