/* adventure.h - the whole run, and what a screen or the bot may want to know about it. */
#ifndef POKEROGUEC_GAME_ADVENTURE_ADVENTURE_H
#define POKEROGUEC_GAME_ADVENTURE_ADVENTURE_H
#include "game/rules.h"

enum { ADVENTURE_DEFAULT_TRAINERS = 4, STARTER_LEVEL = 5 };

extern const struct rules adventure_rules;

static inline const struct visited_map *adventure_map(const struct adventure *adventure) {
    return &adventure->archive->maps[adventure->map_index];
}

static inline bool adventure_has_badge(const struct adventure *adventure, int gym) {
    return (adventure->badges >> gym & 1) != 0;
}

int adventure_badge_count(const struct adventure *adventure);
int adventure_level_cap(const struct adventure *adventure);
/* The species of which the dex knows at least that much. */
int adventure_dex_count(const struct adventure *adventure, enum dex_entry least);
/* Where to go next: the nearest gym, the League once it is open, or SITE_NONE when all is won. */
int adventure_goal(const struct adventure *adventure);

/* The starter that COMMAND_PICK would give. */
struct creature adventure_starter(const struct game *game, int index);

#endif
