/* choice.h - how a creature or a trainer picks an order, on either side. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_CHOICE_H
#define POKEROGUEC_BATTLE_CHOICE_H
#include "battle/orders.h"

enum skill {
    SKILL_RANDOM,   /* any legal move or switch */
    SKILL_WILD,     /* any move, though less often one that is plainly no use */
    SKILL_TRAINER,  /* mostly the move that looks best now */
    SKILL_LEADER,   /* plays each order out two turns ahead, and switches when that pays */
    SKILL_CHAMPION, /* searches: sets up, uses status, switches and predicts */
};
enum { SKILL_COUNT = SKILL_CHAMPION + 1 };

/* As the command line has them. */
extern const char *const skill_names[SKILL_COUNT];

/* A legal order other than an item or running; ORDER_NONE if the battle is not waiting for `side`.
 * A leader's and a champion's depend on nothing that battle_view hides. The lesser skills sense the
 * ability and the item of the creature that they face, and no other secret. */
struct order choice_make(const struct battle *battle, int side, enum skill skill, struct rng *rng);

#endif
