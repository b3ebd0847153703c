/* journey.h - getting about: steps, gates, flights, and the doors of buildings and gyms. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_JOURNEY_H
#define POKEROGUEC_GAME_ADVENTURE_JOURNEY_H
#include "game/adventure/adventure.h"
#include "game/game.h"

/* Each puts the player on a map, in PHASE_WALK. */
void journey_begin(struct game *game);
void journey_to_center(struct game *game, int map_index, struct events *events);

/* Whether anyone in the party could carry the player through the air. */
bool journey_can_fly(const struct adventure *adventure);
enum refusal journey_check_flight(const struct adventure *adventure, int map_index);
enum refusal journey_check_step(const struct game *game, enum direction direction);
enum refusal journey_check_entry(const struct game *game);

/* COMMAND_STEP and REST, on a map; then ENTER and LEAVE. */
void journey_walk(struct game *game, struct command command, struct events *events);
void journey_enter(struct game *game, struct events *events);
void journey_leave(struct game *game);

/* Whether COMMAND_LEAVE would give up wins in the League, so that a player should be asked first.
 */
static inline bool journey_leaving_forfeits(const struct game *game) {
    return game->phase == PHASE_INTERLUDE &&
           game->adventure.league_wins > adventure_first_league_battle(&game->adventure);
}

/* Sets whether water is a way for the player on this map, as the party now stands. */
void journey_update_mover(struct game *game);

#endif
