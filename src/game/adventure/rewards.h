/* rewards.h - the choice of three rewards for a big win. */
#ifndef POKEROGUEC_GAME_ADVENTURE_REWARDS_H
#define POKEROGUEC_GAME_ADVENTURE_REWARDS_H
#include "game/game.h"

/* Leaves the choice pending. */
void rewards_offer(struct adventure *adventure);
void rewards_take(struct adventure *adventure, int index, struct events *events);

#endif
