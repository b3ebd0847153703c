/* moves.h - the stages of using a move, each in a file of its own. */
#ifndef POKEROGUEC_BATTLE_TURN_MOVES_H
#define POKEROGUEC_BATTLE_TURN_MOVES_H
#include "battle/strike.h"
#include "battle/turn/battler.h"

/* attempt.c: carries out an order to move, unless sleep or the like stops it. */
void move_attempt(struct battler *user, struct order order);
/* Cuts a move of several turns short. */
void move_interrupt(struct battler *user);

/* use.c: announces a move, chosen or called by another, and sees it through. */
void move_use(struct battler *user, int move);

enum aim_result { AIM_LANDS, AIM_BLOCKED, AIM_MISSES, AIM_HAS_NO_EFFECT };
/* Rolls for a move aimed at the foe, and tells of any result but AIM_LANDS. */
enum aim_result move_aim(struct battler *user, const struct strike *strike, int move);

/* hits.c */
void move_attack(struct battler *user, int move);
/* The part of that from aiming on. */
void move_strike(struct battler *user, struct strike *strike, int move);
/* Takes `damage` from the decoy or the HP, short of a faint if the target is braced. Returns how
 * much was taken. */
int move_deal_damage(struct battler *target, int damage, bool spare);

/* Each of the rest does no damage, and returns false if the move failed. */
bool move_on_user(struct battler *user, int move);  /* own_moves.c */
bool move_on_field(struct battler *user, int move); /* field_moves.c */
bool move_on_foe(struct battler *user, int move);   /* foe_moves.c */
/* calls.c: the move that `move` turns into, or MOVE_NONE. */
int move_called_by(struct battler *user, int move);

/* The move that raises a shield. */
int move_of_shield(int shield);

#endif
