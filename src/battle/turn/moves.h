/* moves.h - the stages of using a move, each in a file of its own. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_MOVES_H
#define POKEROGUEC_BATTLE_TURN_MOVES_H
#include "battle/strike.h"
#include "battle/turn/battler.h"

#define POINTS_OF_PACE                                                                             \
    (POINT_BIT(POINT_WEATHER_SPEED) | POINT_BIT(POINT_SPEED) | POINT_BIT(POINT_PRIORITY))

/* attempt.c: carries out an order to move, unless sleep or the like stops it. */
void move_attempt(struct battler *user, struct order order);

/* long_moves.c: whether this turn goes on preparing the move. */
bool move_prepares(struct battler *user, int move);
/* Cuts a move of several turns short. */
void move_interrupt(struct battler *user);
/* After a hit by a rampage, an uproar or a rolling move. */
void move_keep_going(struct battler *user, int move);
/* The end of a turn of a rampage or an uproar. */
void move_tire(struct battler *user);
/* Settles the damage of a move that lands later, and lets it land on its target. */
void move_foresee(struct battler *user, struct strike *strike, int move);
void move_land_foreseen(struct battler *target);

/* use.c: announces a move, chosen or called by another, and sees it through. */
void move_use(struct battler *user, int move);

/* Rolls for accuracy alone. */
bool move_draw_hit(struct battler *user, const struct strike *strike);

enum aim_result { AIM_LANDS, AIM_BLOCKED, AIM_MISSES, AIM_HAS_NO_EFFECT };
/* Rolls for a move aimed at the foe, and tells of any result but AIM_LANDS. */
enum aim_result move_aim(struct battler *user, const struct strike *strike, int move);

/* hits.c */
void move_attack(struct battler *user, int move);
/* The part of that from aiming on. */
void move_strike(struct battler *user, struct strike *strike, int move);
/* The perk that will leave the target standing, however hard it is hit now, or NULL. */
const struct perk *move_draw_band(struct battler *target);
/* Takes `damage` from the HP, but not the last if there is a `band`. Returns how much was taken. */
int move_hurt_by_blow(struct battler *target, int damage, const struct perk *band,
                      enum battle_event kind);
/* The same for the user's foe: its decoy first, and not the last HP if it endures or `spare`. */
int move_deal_damage(struct battler *user, int damage, bool spare, const struct perk *band);

/* aftereffects.c: what a hit brings besides damage, at once and when all its hits are over. */
void move_after_hit(struct battler *user, const struct strike *strike, int dealt, bool on_decoy);
void move_after_hits(struct battler *user, const struct strike *strike, int move, bool on_decoy);

/* Each of the rest does no damage, and returns false if the move failed. */
bool move_on_user(struct battler *user, int move);  /* own_moves.c */
bool move_on_field(struct battler *user, int move); /* field_moves.c */
bool move_memento(struct battler *user);            /* foe_moves.c */
bool move_on_foe(struct battler *user, int move);   /* foe_moves.c */
/* calls.c: the move that `move` turns into, or MOVE_NONE. */
int move_called_by(struct battler *user, int move);

/* Changes the user's own stages as its move says, or by more if a perk does. */
bool move_change_user(struct battler *user, int stats, int stages);

/* The move that raises a shield. */
int move_of_shield(int shield);

/* For the forecast, around each turn's part of a move. */
static inline void move_begin_watch(struct battler *user) {
    if (is_probed(user) && user->probe->result.state == PROBE_WAITING)
        user->probe->result.state = PROBE_WATCHING;
}

static inline void move_end_watch(struct battler *user) {
    struct move_result *result = watched_move(user);
    if (!result)
        return;
    result->knocked_out = result->worked && !is_standing(user->foe);
    result->state = PROBE_DONE;
    user->probe->dice.settled = true;
}

/* The move will go on in a later turn, as the state `until` it does. */
static inline void move_pause_watch(struct battler *user, enum probe_state until) {
    if (watched_move(user))
        user->probe->result.state = until;
}

static inline void move_note_working(struct battler *user) {
    if (watched_move(user) && is_probed(user))
        user->probe->result.worked = true;
}

#endif
