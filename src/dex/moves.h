/* moves.h - the 354 moves, each a row of numbers and one effect. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_MOVES_H
#define POKEROGUEC_DEX_MOVES_H
#include "dex/conditions.h"
#include "dex/stats.h"
#include "dex/types.h"

/* The numbers are those of the games, and saves hold them. */
enum move_id {
    MOVE_NONE,
#define MOVE(id, ...) MOVE_##id,
#include "data/dex/moves.def"
#undef MOVE
    MOVE_COUNT
};

enum move_effect {
#define EFFECT(id, description) EFFECT_##id,
#include "dex/effects.def"
#undef EFFECT
    EFFECT_COUNT
};

enum move_aim { AIM_FOE, AIM_USER, AIM_FIELD };

enum move_trait {
    TRAIT_DAMAGING = 1 << 0,
    TRAIT_CONTACT = 1 << 1,
    TRAIT_SOUND = 1 << 2,
    TRAIT_HIGH_CRITICAL = 1 << 3,
    TRAIT_CHANGES_USER = 1 << 4, /* the stages are the user's */
    TRAIT_OBEYS_TYPES = 1 << 5,  /* although it does no damage */
    TRAIT_BLOCKABLE = 1 << 6,    /* by Protect */
    TRAIT_BOUNCES = 1 << 7,      /* off Magic Coat */
    TRAIT_SNATCHABLE = 1 << 8,
    TRAIT_PASSES_DECOY = 1 << 9,
    TRAIT_THAWS = 1 << 10,    /* its user */
    TRAIT_TRAMPLES = 1 << 11, /* doubles against Minimize */
    TRAIT_REACHES_SKY = 1 << 12,
    TRAIT_REACHES_GROUND = 1 << 13,
    TRAIT_REACHES_WATER = 1 << 14,
    TRAIT_PUNISHES_HIDING = 1 << 15, /* doubles against a hideout that it reaches */
    TRAIT_NO_METRONOME = 1 << 16,
    TRAIT_NO_ASSIST = 1 << 17,
    TRAIT_NO_SLEEP_TALK = 1 << 18,
    TRAIT_NO_MIRROR = 1 << 19,
    TRAIT_NO_MIMIC = 1 << 20,
    TRAIT_NO_ENCORE = 1 << 21,
    TRAIT_SET_DAMAGE = 1 << 22, /* by a rule, in place of the formula */
    TRAIT_STARTLES = 1 << 23,   /* with King's Rock */
};

struct move {
    uint32_t traits;
    uint8_t type;
    uint8_t power;    /* 0 if it has none, or if the effect works it out */
    uint8_t accuracy; /* percent; 0 skips the roll */
    uint8_t pp;
    int8_t priority;
    uint8_t aim;
    uint8_t effect;
    uint8_t amount;  /* the effect's HP, divisor of recoil, weather, shield or hideout */
    uint8_t ailment; /* given to the foe */
    uint8_t stats;   /* a bit for each stat that changes by `stages` */
    int8_t stages;
    uint8_t chance; /* percent, that a hit brings the ailment or the stages */
};

enum { PP_MAX = 40 };

extern const struct move move_table[MOVE_COUNT];

static inline bool move_is_damaging(int move) { return move_table[move].traits & TRAIT_DAMAGING; }

#endif
