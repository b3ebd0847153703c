/* opponents.h - the teams of trainers, the rival, leaders and the League. */
#ifndef POKEROGUEC_GAME_ADVENTURE_OPPONENTS_H
#define POKEROGUEC_GAME_ADVENTURE_OPPONENTS_H
#include "game/game.h"

struct lineup {
    int count;
    struct creature members[PARTY_MAX];
    struct charms charms;
};

/* By gym, in the order of their level files, and by battle of the League but the last. */
extern const uint8_t gym_types[GYM_COUNT];
extern const uint8_t elite_types[LEAGUE_BATTLES - 1];

/* The usual level of wild creatures on the current map. */
int opponents_local_level(const struct adventure *adventure);
/* For any opponent but a wild one. `index` tells the trainers of a map apart. */
struct lineup opponents_lineup(const struct game *game, struct opponent opponent, int index);
/* What that lineup would come to, without drawing it: its size, and its highest level. */
struct strength {
    int count, level;
};
struct strength opponents_strength(const struct adventure *adventure, struct opponent opponent);
/* The level of the strongest creature that waits at a gym or the League. */
int opponents_site_level(const struct adventure *adventure, int site);
int opponents_prize(struct opponent opponent, const struct team *team);

#endif
