/* atlas.h - the maps that have been visited, and the sites of the gyms and the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_ATLAS_H
#define POKEROGUEC_GAME_ADVENTURE_ATLAS_H
#include "game/game.h"

enum { NOT_VISITED = -1 };

void atlas_place_sites(struct adventure *adventure, uint64_t seed);
/* SITE_NONE if the map has none. */
int atlas_site_at(const struct adventure *adventure, struct point map);
static inline enum terrain atlas_site_terrain(int site) {
    return site == SITE_LEAGUE ? TERRAIN_LEAGUE : TERRAIN_GYM;
}

/* NOT_VISITED if the map has not been visited. */
int atlas_find(const struct archive *archive, struct point map);
/* The visited map with a Center or a Mart that is nearest to `map`; else NOT_VISITED. */
int atlas_nearest(const struct archive *archive, struct point map, enum terrain building);
/* Sets what a visited map remembers of its terrain. */
void atlas_note_buildings(struct visited_map *visited);
/* The map's index in the archive. It is made, trainers and all, if this is the first visit. */
int atlas_visit(struct game *game, struct point map);
/* Remembers where the trainers and things of the current map are, and who is beaten or gone. */
void atlas_keep_trainers(struct game *game);
void atlas_free(struct archive *archive);

#endif
