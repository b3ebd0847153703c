/* rival_team.h - the rival's creatures: catching, training, and picking them for a battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RIVAL_TEAM_H
#define POKEROGUEC_GAME_ADVENTURE_RIVAL_TEAM_H
#include "game/adventure/recruiting.h"

enum { NO_QUARRY = -1 };

/* The starter's, which no other member passes. */
static inline int rival_level(const struct rival *rival) { return rival->self.party[0].level; }

/* With the one on offer that does best against the player's. */
void rival_team_begin(struct rival *rival, const uint16_t offer[OFFER_COUNT], int players_starter);
/* Remembers one of the player's creatures, and picks the party anew. */
void rival_team_notice(struct rival *rival, int species);

/* The index of the wild creature that would do the team most good, or NO_QUARRY. */
int rival_team_quarry(const struct rival *rival, const struct things *things);
void rival_team_catch(struct rival *rival, const struct thing *wild);
/* The battles of one map. */
void rival_team_train(struct rival *rival);
/* For the next leader. */
bool rival_team_is_ready(const struct rival *rival);
void rival_team_shop(struct rival *rival);

/* `usual` is a fair match for the player. The rival's lead in badges moves it, and outside the
 * League it is no more than the rival has. */
struct recipe rival_team_recipe(const struct adventure *adventure, struct recipe usual,
                                bool in_league);
/* The rival's own creatures, at the levels of that recipe. */
struct lineup rival_team_lineup(const struct adventure *adventure, struct recipe recipe,
                                bool in_league);

#endif
