/* variant.h - what sets one adventure apart: its rank, its challenges and its starters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_VARIANT_H
#define POKEROGUEC_GAME_ADVENTURE_VARIANT_H
#include "battle/creature.h"

enum { RANK_MAX = 15, STARTERS_MAX = 3, STARTER_BUDGET = 10 };

enum challenge_id {
#define CHALLENGE(id, ...) CHALLENGE_##id,
#include "game/adventure/challenges.def"
#undef CHALLENGE
    CHALLENGE_COUNT
};

struct challenge {
    const char *word; /* as options spell it */
    int score_percent;
    const char *name, *rule; /* untranslated */
};

extern const struct challenge challenge_table[CHALLENGE_COUNT];

/* All zeros are the plain game. */
struct variant {
    uint8_t rank;
    uint8_t monotype;                /* the type, under that challenge */
    uint16_t challenges;             /* a bit for each */
    uint16_t starters[STARTERS_MAX]; /* SPECIES_NONE after the last; with none, three are offered */
};

static inline bool variant_has(const struct variant *variant, int challenge) {
    return (variant->challenges >> challenge & 1) != 0;
}

int variant_starter_count(const struct variant *variant);
/* What its rank and its challenges make of a score. */
int variant_score_percent(const struct variant *variant);
/* Whether its challenges let the player have one. */
bool variant_admits(const struct variant *variant, int species);
/* As growth_evolution, but only into what it admits. */
int variant_evolution(const struct variant *variant, const struct creature *creature, int item);

void variant_codec(struct codec *codec, struct variant *variant);

#endif
