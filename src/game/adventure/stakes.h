/* stakes.h - one cost or gain of an encounter, worked out for this party, and then carried out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_STAKES_H
#define POKEROGUEC_GAME_ADVENTURE_STAKES_H
#include "game/adventure/encounter_table.h"
#include "game/game.h"

enum encounter_event {
    EVENT_ENCOUNTER_MET = EVENTS_OF_ENCOUNTERS, /* what: the encounter, or ENCOUNTER_NONE */
    EVENT_LUCK,                                 /* what: whether it was good */
    EVENT_STAKE, /* who: the kind; what and amount as in the stake; after: the member's species */
};

/* A row with nothing left open. Its kind is at most LAST_PLAIN_STAKE. */
struct stake {
    enum stake_kind kind;
    int what;   /* the item, charm, species, move, status, stat, nature or ability */
    int amount; /* of money, items, steps, HP, levels or stat points; a new creature's level */
};

static inline bool stake_is_cost(struct stake stake) { return (int)stake.kind <= LAST_COST; }
bool stake_concerns_member(enum stake_kind kind);

/* False if the cost cannot be borne, or the gain would be none; `out` then has what is known. The
 * same list gives the same draw throughout an encounter. */
bool stake_work_out(const struct game *game, const struct stake_row *row, int member,
                    struct stake *out);
/* A creature that it concerns, as it would be afterwards, but for a new move or form. */
struct creature stake_result(const struct creature *creature, struct stake stake);
/* After a STAKE_LOSE_CHARM. */
struct charms stake_charms_left(struct charms charms, struct stake loss);
/* May leave questions pending. */
void stake_settle(struct game *game, struct stake stake, int member, struct events *events);

#endif
