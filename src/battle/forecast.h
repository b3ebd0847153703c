/* forecast.h - what an order would do, found by playing it out every way that it can go. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_FORECAST_H
#define POKEROGUEC_BATTLE_FORECAST_H
#include "battle/obstacles.h"
#include "battle/orders.h"

/* Holds for a move that is ordered now, up to the turn in which it takes effect, if the foe stays
 * in. A foe that is held to one move uses that; any other, a harmless one of no priority. The
 * chances count all that can go wrong, lost turns too; 0 and 1000 mean never and always. */
struct forecast {
    bool damaging;
    bool futile;       /* it cannot work */
    bool awaits_foe;   /* it hangs on what the foe does, so there are no chances and no range */
    bool guess;        /* an ability, item or move that is not known may change it */
    bool at_decoy;     /* the damage goes to a Substitute first */
    int type;          /* that it has now */
    int effectiveness; /* in quarters: 0, 1, 2, 4, 8 or 16 */
    int works_permille;
    int hit_percent; /* the same, rounded */
    /* The likeliest reason, other than a miss, for its not working, or working only in part. */
    enum obstacle obstacle;
    int obstacle_ability; /* of OBSTACLE_ABILITY */
    bool obstacle_is_guess;
    /* The damage of all its hits together if it works; the last is not capped by the foe's HP.
     * A foe that heals between hits may take more than a `most` that would have knocked it out. */
    int least;
    int most;          /* with no critical hit */
    int most_critical; /* if every hit is */
    int knockout_permille;
};

/* Each is for a battle that waits for orders. The user need not know the move. This one uses the
 * foe's ability and item, known or not. */
struct forecast forecast_move(const struct battle *battle, int side, int move);
/* This one uses only what `side` knows. */
struct forecast forecast_move_as_known(const struct battle *battle, int side, int move);

enum foe_conduct {
    FOE_AS_EXPECTED,
    FOE_IS_HARMLESS,  /* even if it is held to a move */
    FOE_HAS_SWITCHED, /* the same, and it has spent the first turn on coming in */
};
/* Over `count` equally likely battles. */
struct forecast forecast_move_over(const struct battle *battles, int count, int side, int move,
                                   enum foe_conduct conduct);

/* The mean damage of a damaging move as things stand, with misses but no critical hits. It plays
 * nothing out, and so is cheap enough for looking ahead. */
int forecast_mean_damage(const struct battle *battle, int side, int move);

/* The move that this one always turns into; else itself. */
int forecast_stand_in(int move);

/* The order of a side that is held to one move and stays in; else ORDER_NONE. */
struct order forecast_forced_order(const struct battle *battle, int side);

/* The chance that `side` acts first with this legal order, against such a foe as above. */
int forecast_first_permille(const struct battle *battle, int side, struct order order);
/* The same in short, and using only what `side` knows. */
enum forecast_first { FIRST_IS_FOE = -1, FIRST_IS_EITHER, FIRST_IS_OWN };
enum forecast_first forecast_first(const struct battle *battle, int side, struct order order);
/* Whether the priority of one of the foe's moves would overturn that. */
enum forecast_upset { UPSET_BY_NONE, UPSET_BY_LIKELY_MOVE, UPSET_BY_SHOWN_MOVE };
enum forecast_upset forecast_upset(const struct battle *battle, int side, struct order order);

int forecast_catch_permille(const struct battle *battle, int ball);
int forecast_escape_permille(const struct battle *battle);

/* `part` of `whole`, rounded, but never to 0 or 1000 from in between. */
int forecast_permille(int64_t part, int64_t whole);

#endif
