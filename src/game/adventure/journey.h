/* journey.h - getting about: steps, gates, flights, and the doors of buildings and gyms. */
#ifndef POKEROGUEC_GAME_ADVENTURE_JOURNEY_H
#define POKEROGUEC_GAME_ADVENTURE_JOURNEY_H
#include "game/game.h"

/* Each puts the player on a map, in PHASE_WALK. */
void journey_begin(struct game *game);
void journey_to_center(struct game *game, int map_index, struct events *events);

/* COMMAND_STEP and REST, on a map and inside a gym or the League; then ENTER, LEAVE and FLY. */
enum refusal journey_walk(struct game *game, struct command command, struct events *events);
enum refusal journey_walk_inside(struct game *game, struct command command, struct events *events);
enum refusal journey_enter(struct game *game, struct events *events);
void journey_leave(struct game *game);
enum refusal journey_fly(struct game *game, int map_index, struct events *events);

/* The costs by which the player's next step goes: whether water is a way. */
enum mover journey_mover(const struct game *game);

#endif
