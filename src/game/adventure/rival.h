/* rival.h - the rival's own journey, one task after another, in the time that the player spends.
 *
 * Battles away from the player are not played out: each takes its time, and is won. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RIVAL_H
#define POKEROGUEC_GAME_ADVENTURE_RIVAL_H
#include "game/game.h"

/* The rival's pace and strength. The lead is the rival's badges less the player's. */
enum {
    RIVAL_PACE_PERCENT = 70,
    RIVAL_LEVELS_BELOW_CAP = 2, /* where training stops */
    RIVAL_LEVELS_PER_LEAD = 3,
    RIVAL_CHARMS_WHEN_EVEN = 1, /* and one more for each badge of the lead */
    RIVAL_LEAD_LEAST = -1,
    RIVAL_LEAD_MOST = 4,
    RIVAL_LEVELS_FOR_FULL_LEAD = 5, /* besides, or clearing every map would be the safest way */
};

/* Beside the player, who has just taken a starter. */
void rival_set_out(struct game *game, struct events *events);
/* For a run from rules 1: a rival who has followed the player to each badge. */
void rival_catch_up(struct game *game);
/* Call after each command, with the phase that it was given in. It finishes one task at most, so
 * that no command takes long. */
void rival_follow(struct game *game, struct command command, enum phase before,
                  struct events *events);

/* The site that the rival is making for, or waiting at. */
int rival_goal(const struct game *game);
bool rival_is_waiting(const struct game *game);
/* Roughly how long until the rival has won that gym, or reached a site to wait at. */
int rival_steps_to_goal(const struct game *game);

#endif
