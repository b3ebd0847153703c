/* party.h - the player's creatures, in the party and in the box. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_PARTY_H
#define POKEROGUEC_GAME_ADVENTURE_PARTY_H
#include "game/game.h"

enum { NICKNAME_CHARACTERS = 10 };

/* The members that have HP. */
int party_able_count(const struct adventure *adventure);
bool party_has_able_type(const struct adventure *adventure, int type);
bool party_has_room(const struct adventure *adventure);
/* Whether the challenges let one join. */
bool party_would_take(const struct adventure *adventure, int species);

void party_heal(struct adventure *adventure);
void party_remove(struct adventure *adventure, int member);
/* A creature in the box, for the caller to change. */
struct creature *party_change_boxed(struct game *game, int index);
/* Into the party, or if that is full as the pending newcomer; or away, if it may not join. */
void party_welcome(struct game *game, const struct creature *creature, struct events *events);

enum refusal party_check_placement(const struct adventure *adventure, int placement);
enum refusal party_check_name(const struct creature *creature, int kept, int32_t character);
/* Whether the party can do without the member. */
enum refusal party_check_parting(const struct adventure *adventure, int member);
enum refusal party_check_deposit(const struct adventure *adventure, int member);
enum refusal party_check_reminder(const struct creature *creature, int move);

/* COMMAND_PLACE, SWAP, NAME, DEPOSIT, WITHDRAW, RELEASE and RELEASE_BOXED, once checked. */
void party_place(struct game *game, int placement, struct events *events);
void party_swap(struct adventure *adventure, int first, int second);
/* False, with no change, if that nickname cannot be had. */
bool party_name(struct creature *creature, int kept, int32_t character);
void party_deposit(struct game *game, int member, struct events *events);
void party_withdraw(struct game *game, int index, struct events *events);
void party_release(struct adventure *adventure, int member, struct events *events);
void party_release_boxed(struct game *game, int index, struct events *events);

#endif
