/* creature.h - one creature, as it lasts from battle to battle. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_CREATURE_H
#define POKEROGUEC_BATTLE_CREATURE_H
#include "base/codec.h"
#include "base/rng.h"
#include "dex/items.h"
#include "dex/moves.h"
#include "dex/shuffle.h"

enum {
    CREATURE_LEVEL_MAX = 100,
    MOVE_SLOTS = 4,
    IV_MAX = 31,
    EV_MAX = 255,
    FRIENDSHIP_MAX = 255,
    STAT_VALUE_MAX = 999,
    SLEEP_TURNS_MAX = 5,
    NICKNAME_BYTES = 32, /* with the NUL */
};

enum gender { GENDER_NONE, GENDER_MALE, GENDER_FEMALE };

struct creature {
    uint16_t species;
    uint16_t hp;
    uint16_t stats[STAT_COUNT];
    uint16_t moves[MOVE_SLOTS]; /* MOVE_NONE in an empty slot */
    uint8_t pp[MOVE_SLOTS];
    uint8_t level;
    uint8_t status;      /* an ailment up to LAST_STATUS */
    uint8_t sleep_turns; /* attempts to move until it wakes */
    uint8_t ability;
    uint8_t item; /* that it holds: ITEM_NONE, or one of ITEM_KIND_HELD */
    uint8_t nature;
    uint8_t gender;
    uint8_t friendship;
    uint8_t form;        /* enum form_id */
    uint8_t hidden_type; /* see hidden_power.h */
    uint8_t ivs[STAT_COUNT];
    uint8_t evs[STAT_COUNT];
    int experience;
    uint32_t shuffle; /* the deal that gives it its abilities and lessons, or SHUFFLE_NONE */
    char nickname[NICKNAME_BYTES]; /* UTF-8; empty for none */
};

/* As met in the wild: random IVs, nature, ability and gender, and its last four moves. */
struct creature creature_make(int species, int level, struct rng *rng);
/* IVs 31, EVs 0, a neutral nature, its first ability, full friendship, no gender and no moves. */
struct creature creature_standard(int species, int level);
void creature_draw_ability(struct creature *creature, struct rng *rng);
void creature_draw_gender(struct creature *creature, struct rng *rng);
/* One that was written down without a gender gets either, as far as its species allows. */
void creature_settle_gender(struct creature *creature, struct rng *rng);
const uint8_t *creature_base_stats(const struct creature *creature);
/* Gives it its ability and latest moves in that deal, unless it is of that deal already. */
void creature_shuffle(struct creature *creature, uint32_t shuffle);

/* The two that it might have, and the species whose lessons it learns. */
static inline const uint8_t *creature_abilities(const struct creature *creature) {
    return shuffle_abilities(creature->shuffle, creature->species);
}

static inline int creature_tutor(const struct creature *creature) {
    return shuffle_tutor(creature->shuffle, creature->species);
}

/* Works the stats out again after a change to what they depend on. The HP lost stay lost. */
void creature_update_stats(struct creature *creature);
/* Full HP and PP, and no status. */
void creature_restore(struct creature *creature);
void creature_cure(struct creature *creature);

static inline int creature_hp_percent(const struct creature *creature) {
    return 100 * creature->hp / creature->stats[STAT_HP];
}

/* The slot of `move` among `moves`, or -1. MOVE_NONE finds an empty one. */
static inline int slot_of_move(const uint16_t moves[MOVE_SLOTS], int move) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (moves[slot] == move)
            return slot;
    return -1;
}

static inline bool creature_knows(const struct creature *creature, int move) {
    return slot_of_move(creature->moves, move) >= 0;
}

/* With full PP, in place of whatever was there. */
void creature_set_move(struct creature *creature, int slot, int move);
/* Into an empty slot. False if there is none, or if the move is known. */
bool creature_learn(struct creature *creature, int move);
/* Fills the slots with the last four moves of its species up to its level. */
void creature_learn_latest_moves(struct creature *creature);

/* False, with no change, unless `nickname` is UTF-8 that fits and has no control character. */
bool creature_set_nickname(struct creature *creature, const char *nickname);

void held_item_codec(struct codec *codec, uint8_t *item);
void creature_codec(struct codec *codec, struct creature *creature);

#endif
