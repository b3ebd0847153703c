/* dungeon.h - inside a gym, the League's hall or a landmark, from its door to its exit. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DUNGEON_H
#define POKEROGUEC_GAME_ADVENTURE_DUNGEON_H
#include "field/level_route.h"
#include "game/game.h"

/* In its battles and their questions too. */
static inline bool dungeon_is_inside(const struct adventure *adventure) {
    return adventure->dungeon.kind != DUNGEON_NONE;
}

/* Whether the prize of the map's landmark has been taken. */
static inline bool dungeon_is_finished(const struct visited_map *visited) {
    return visited->dungeons.finished;
}
int dungeon_landmarks_finished(const struct adventure *adventure);
/* Tells apart the floors of a map: the gym's comes after the landmark's. */
int dungeon_floor_number(const struct adventure *adventure);

/* That of the current map. The player comes out on the same cell. */
void dungeon_enter(struct game *game, enum dungeon_kind kind, struct events *events);
/* COMMAND_STEP and REST. */
void dungeon_walk(struct game *game, struct command command, struct events *events);
/* For a battle inside that was not lost. After a legend's the player is outside. */
void dungeon_end_battle(struct game *game, struct events *events);

/* The member who can open a door with needs; NULL if none can. */
const struct creature *dungeon_door_opener(const struct adventure *adventure,
                                           const struct mark *door);
/* Opens those beside the player. */
void dungeon_open_doors(struct game *game, struct events *events);

/* A copy of the floor to plan on, with every door open that the party could open. */
void dungeon_start_trial(const struct game *game, struct level_trial *out);
/* For a move that a route gives. */
static inline struct command dungeon_command(int move) {
    return move == LEVEL_ROUTE_REST ? (struct command){.kind = COMMAND_REST}
                                    : command_step((enum direction)move);
}

#endif
