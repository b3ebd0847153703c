/* duel.h - battles that play themselves. */
#ifndef POKEROGUEC_BATTLE_DUEL_H
#define POKEROGUEC_BATTLE_DUEL_H
#include "battle/battle.h"
#include "battle/choice.h"

enum { DUEL_LEVEL = 50, DUEL_TURN_LIMIT = 100, DUEL_TEAM_TURN_LIMIT = 1000 };

struct duel_tally {
    int64_t battles;
    int64_t first_wins;
    int64_t draws;
    int64_t turns;
};

/* Six species at DUEL_LEVEL, each with four random moves that it has learnt by then. */
void duel_draw_team(struct creature team[PARTY_MAX], struct rng *rng);
/* Plays one battle by random choices, and adds it to `tally`. A NULL side is a fresh random team. A
 * creature given without a gender gets either, as far as its species allows. */
void duel_play(const struct creature *first, const struct creature *second, struct rng *rng,
               struct duel_tally *tally);

/* Whether `skill`, playing `side`, beats `other` when both have the same random team. */
bool duel_of_skills(enum skill skill, enum skill other, int side, struct rng *rng);

#endif
