/* atlas.h - the maps that have been visited, and the sites of the gyms and the League. */
#ifndef POKEROGUEC_GAME_ADVENTURE_ATLAS_H
#define POKEROGUEC_GAME_ADVENTURE_ATLAS_H
#include "game/game.h"

enum { NO_CHART = -1 };

void atlas_place_sites(struct adventure *adventure, uint64_t seed);
/* SITE_NONE if the map has none. */
int atlas_site_at(const struct adventure *adventure, struct point map);
/* NO_CHART if the map has not been visited. */
int atlas_find(const struct archive *archive, struct point map);
/* The map's chart, which is drawn up, trainers and all, if this is the first visit. */
int atlas_visit(struct game *game, struct point map);
/* Remembers where the trainers of the current map are, and who is beaten. */
void atlas_keep_trainers(struct game *game);
void atlas_free(struct archive *archive);

#endif
