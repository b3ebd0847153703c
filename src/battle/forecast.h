/* forecast.h - what an order would do, worked out by the code that plays the turn. */
#ifndef POKEROGUEC_BATTLE_FORECAST_H
#define POKEROGUEC_BATTLE_FORECAST_H
#include "battle/orders.h"

/* Holds if the move is carried out against the foe as it stands now, whether this turn or, for a
 * move that needs preparing, a later one. */
struct forecast {
    bool damaging;
    bool futile;       /* it would fail, be absorbed or meet an immunity */
    bool at_decoy;     /* the damage goes to a Substitute first */
    int type;          /* that it has now */
    int effectiveness; /* in quarters: 0, 1, 2, 4, 8 or 16 */
    int hit_percent;
    /* The damage of all its hits together if it lands, not capped by the foe's HP. */
    int least;
    int most;          /* with no critical hit */
    int most_critical; /* if every hit is */
    /* Counts misses and critical hits. 0 and 1000 mean never and always, not nearly so. */
    int knockout_permille;
};

struct forecast forecast_move(const struct battle *battle, int side, int move);
/* The mean damage of a damaging move, with misses but no critical hits. Much cheaper. */
int forecast_mean_damage(const struct battle *battle, int side, int move);

enum forecast_first { FIRST_IS_FOE = -1, FIRST_IS_EITHER, FIRST_IS_OWN };
/* Who acts first if `side` gives this legal order and the other uses a move of no priority. */
enum forecast_first forecast_first(const struct battle *battle, int side, struct order order);

int forecast_catch_permille(const struct battle *battle, int ball);
int forecast_escape_permille(const struct battle *battle);

#endif
