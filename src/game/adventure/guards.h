/* guards.h - who guards a cache. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_GUARDS_H
#define POKEROGUEC_GAME_ADVENTURE_GUARDS_H
#include "game/adventure/opponents.h"

/* Saves hold these numbers. */
enum guard_kind { GUARD_ELITE, GUARD_OUTSIZED };
enum { GUARD_KINDS = GUARD_OUTSIZED + 1 };

/* What can be told of a guard from afar. It keeps pace with the badges. */
struct guard {
    enum guard_kind kind;
    int type;
    int charm; /* or CHARM_NONE */
    struct strength strength;
};

struct thing guards_cache(struct rng *rng);
/* For a cache on that map. */
struct guard guards_describe(const struct adventure *adventure, struct point map,
                             const struct thing *cache);
enum { GUARD_NO_GUEST = -1 };
/* Which of the setup's teams guards it. */
int guards_guest(const struct game *game, const struct thing *cache);
struct lineup guards_lineup(const struct game *game, struct point map, const struct thing *cache);
void guards_meet(struct game *game, struct thing *cache, struct events *events);

#endif
