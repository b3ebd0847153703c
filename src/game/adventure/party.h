/* party.h - the player's creatures, in the party and in the box. */
#ifndef POKEROGUEC_GAME_ADVENTURE_PARTY_H
#define POKEROGUEC_GAME_ADVENTURE_PARTY_H
#include "game/game.h"

enum { NICKNAME_CHARACTERS = 10 };

/* The members that have HP. */
int party_able_count(const struct adventure *adventure);
/* Even a fainted one counts, so that a battle never leaves the player stranded. */
bool party_has_type(const struct adventure *adventure, int type);
bool party_has_room(const struct adventure *adventure);

void party_heal(struct adventure *adventure);
void party_remove(struct adventure *adventure, int member);
/* Into the party, or if that is full as the pending newcomer. */
void party_welcome(struct game *game, const struct creature *creature, struct events *events);

/* COMMAND_PLACE, SWAP, NAME, DEPOSIT, WITHDRAW, RELEASE, RELEASE_BOXED and REMIND. */
enum refusal party_place(struct game *game, int placement, struct events *events);
enum refusal party_swap(struct adventure *adventure, int first, int second);
enum refusal party_name(struct creature *creature, int kept, int32_t character);
enum refusal party_deposit(struct game *game, int member, struct events *events);
enum refusal party_withdraw(struct game *game, int index, struct events *events);
enum refusal party_release(struct adventure *adventure, int member, struct events *events);
enum refusal party_release_boxed(struct game *game, int index, struct events *events);
enum refusal party_remind(struct adventure *adventure, int member, int move, int slot,
                          struct events *events);

#endif
