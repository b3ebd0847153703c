/* charms.h - what charms do in an adventure, before and after its battles. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_CHARMS_H
#define POKEROGUEC_GAME_ADVENTURE_CHARMS_H
#include "battle/perks.h"
#include "game/adventure/state.h"

/* At one of the points away from the turn. */
int charms_scale(const struct charms *charms, enum perk_point point, int value);
/* What a Mart asks of this traveller. */
int charms_price(const struct traveller *traveller, int item);

/* The run's figures that some charms go by, from PER_SPECIES on, for a battle's `counts`. */
void charms_count(const struct adventure *adventure, uint8_t counts[PER_COUNT]);

/* Names the charm that has this perk, as acting on a member of the party. */
void charms_announce(const struct perk *perk, const struct creature *about, int member,
                     struct events *events);

/* Each of these is for the player, and names any charm that acts. */
int charms_prize(const struct adventure *adventure, int prize, struct events *events);
/* `before` is the party as it went into the battle. */
void charms_after_win(struct adventure *adventure, const struct creature *before,
                      struct events *events);
void charms_improve_catch(const struct adventure *adventure, struct creature *caught,
                          struct events *events);

#endif
