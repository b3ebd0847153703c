/* battle_view.h - a battle as one side sees it, which is all that the battle screens know of a
 * game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_BATTLE_VIEW_H
#define POKEROGUEC_UI_BATTLE_VIEW_H
#include "battle/threat.h"
#include "game/game.h"
#include "picture/backdrop.h"

enum { BATTLE_TITLE_BYTES = 256 };

/* It points into the game, and holds until the next command. */
struct battle_view {
    const struct battle *battle; /* NULL while there is none */
    int side;
    int number; /* tells it from the battle before */
    bool is_over;
    bool is_shared; /* both sides are watching, so the secrets of neither may show */
    bool earns_experience;
    enum backdrop backdrop;
    char title[BATTLE_TITLE_BYTES];
    /* Its own party. Once the battle is over, this has what the battle has earned. */
    const struct creature *party;
    const uint8_t *bag; /* how many of each item; NULL for a side that has none */
    /* Each is worked out when it is first asked for, and then has a bit in its set. */
    struct forecast forecasts[MOVE_SLOTS];
    struct threat threats[PARTY_MAX];
    unsigned forecasts_made, threats_made;
};

void battle_view_update(struct battle_view *view, const struct game *game);
/* Turns a shared view into that of the player who is to choose. */
void battle_view_seat(struct battle_view *view, const struct game *game);

/* Of one of its moves, or of Struggle, which stands in for them all. */
const struct forecast *battle_view_forecast(struct battle_view *view, struct order order);
/* Against an able member; the foe must be standing. */
const struct threat *battle_view_threat(struct battle_view *view, int member);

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
