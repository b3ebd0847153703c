/* recruiting.h - putting a foe's team together. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_RECRUITING_H
#define POKEROGUEC_GAME_ADVENTURE_RECRUITING_H
#include "game/adventure/bosses.h"

struct lineup {
    int count;
    struct charms charms;
    struct creature members[PARTY_MAX];
};

/* The last member is the ace, at `level`. */
struct recipe {
    int types; /* a bit for each */
    int count;
    int level;
    int ace_lead;  /* in levels over the others */
    int auditions; /* each member is the best of this many */
    bool drilled;
    const struct plan *plan; /* that a drilled team follows, or NULL */
    int holders;             /* how many hold an item, counting back from the ace */
    int dearest;             /* the most that such an item costs */
    uint32_t shuffle;
};

int recruiting_team_size(struct recipe recipe);
int recruiting_level(struct recipe recipe, bool is_ace);
/* Gives a member the moves and the training that the recipe asks for. */
void recruiting_prepare(struct creature *creature, struct recipe recipe);
struct lineup recruiting_lineup(struct recipe recipe, struct rng *rng);

#endif
