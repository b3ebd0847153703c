/* perks.h - what abilities, held items and charms do, as data: at which point, when, and how. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_PERKS_H
#define POKEROGUEC_DEX_PERKS_H
#include "dex/abilities.h"
#include "dex/charms.h"
#include "dex/items.h"

#include <stdbool.h>
#include <stdint.h>

/* The places at which the rules ask. Everything is said of the perk's holder. */
enum perk_point {
    POINT_NONE,

    /* These scale a number by `percent`. Every step rounds down, so a stat has two. */
    POINT_ATTACK, /* the stat that its move attacks with */
    POINT_FOE_ATTACK,
    POINT_FINAL_ATTACK,
    POINT_DEFENSE,
    POINT_FINAL_DEFENSE,
    POINT_POWER,
    POINT_DAMAGE, /* of a hit that goes by the formula */
    POINT_FOE_DAMAGE,
    POINT_ACCURACY,
    POINT_FOE_ACCURACY,
    POINT_WEATHER_SPEED, /* asked only in weather, and before the stage */
    POINT_SPEED,
    POINT_SIDE_EFFECT_CHANCE,
    POINT_WAKING_PACE,
    POINT_FOE_PP_COST,
    POINT_CATCH_RATE,

    /* These add `amount`. */
    POINT_CRITICAL_LEVEL,
    POINT_FOE_CRITICAL_LEVEL,
    POINT_PRIORITY,
    POINT_EXTRA_STAGES, /* when its move raises its stats */

    /* For these it is enough that a perk applies. */
    POINT_AIRBORNE,
    POINT_BLOCKS_AILMENTS, /* `ailments` */
    POINT_BLOCKS_ATTRACTION,
    POINT_BLOCKS_COPYING, /* of the ability, by Role Play and Skill Swap */
    POINT_BLOCKS_CRITICALS,
    POINT_BLOCKS_EXPLOSIONS, /* anyone's */
    POINT_BLOCKS_FORCING_OUT,
    POINT_BLOCKS_ITEM_LOSS,
    POINT_BLOCKS_LOWERING, /* of `stats` */
    POINT_BLOCKS_RECOIL,
    POINT_BLOCKS_SIDE_EFFECTS,
    POINT_BLOCKS_SOUND,   /* that is not aimed at it */
    POINT_BLOCKS_WEATHER, /* for both sides */
    POINT_BLOCKS_WEATHER_DAMAGE,
    POINT_ESCAPES,
    POINT_FOLLOWS_WEATHER,
    POINT_HASTE, /* outruns the foe in a hasty turn */
    POINT_IGNORES_BURN,
    POINT_LOCKS_MOVE,
    POINT_NEVER_MISSES,  /* a foe within reach, but for a one-hit knockout */
    POINT_PASSES_STAGES, /* to whoever it switches with */
    POINT_SPARES,        /* the foe's last HP */
    POINT_SPOILS_DRAINING,
    POINT_STUDIES,  /* a foe that hits it; see PER_STUDY */
    POINT_SURVIVES, /* a fatal hit, `one_in` times */
    POINT_TRAPS_FOE,
    POINT_TRAPS_SELF,

    /* At these the perk's `action` is taken. */
    POINT_ABSORBS, /* a move aimed at it, which then does nothing */
    POINT_ON_ENTRY,
    POINT_AFTER_ENTRY, /* anyone's */
    POINT_ON_LEAVING,
    POINT_ON_HIT,         /* each that it takes itself, not on a Substitute */
    POINT_ON_HITTING,     /* each that it deals */
    POINT_ON_STATUS_MOVE, /* of its own, that has worked */
    POINT_ON_AILMENT,     /* one of `ailments`, from the foe */
    POINT_AT_ONCE,        /* after any hit or move, and twice at the turn's end */
    POINT_TURN_END,

    /* Away from the turn, for perks_of_creature and perks_of_charms. */
    POINT_EXPERIENCE, /* these six scale by `percent` */
    POINT_EFFORT,
    POINT_FRIENDSHIP,
    POINT_PRIZE,
    POINT_BALL_PRICE,
    POINT_INTEREST, /* the money carried, as an addition to a prize */
    POINT_SHARES_EXPERIENCE,
    POINT_BLOCKS_EVOLUTION,
    POINT_FINDS_ITEMS,     /* after `one_in` battles won */
    POINT_RESTS_AFTER_WIN, /* by 1/`amount` of the HP */
    POINT_REGROWS_ITEMS,
    POINT_RAISES_CATCHES,
    POINT_PERFECTS_CATCHES,

    POINT_COUNT
};

/* A set of points is one word, and holds only those of a battle. */
_Static_assert(POINT_EXPERIENCE <= 64, "too many points");
#define POINT_BIT(point) ((uint64_t)((point) < POINT_EXPERIENCE) << (point) % 64)

enum perk_condition {
    /* Of the move in question, whoever uses it. */
    WHEN_DAMAGING = 1 << 0,
    WHEN_PHYSICAL = 1 << 1,
    WHEN_SPECIAL = 1 << 2,
    WHEN_CONTACT = 1 << 3,
    WHEN_SOUND = 1 << 4,
    WHEN_STARTLING = 1 << 5,
    WHEN_ONE_HIT_KO = 1 << 6,
    WHEN_TYPED = 1 << 7,
    WHEN_OWN_TYPE = 1 << 8, /* it is of a type of its user's */
    WHEN_SUPER_EFFECTIVE = 1 << 9,
    WHEN_RESISTED = 1 << 10,
    WHEN_CRITICAL = 1 << 11,
    WHEN_HEAT_GETS_THROUGH = 1 << 12, /* a hit unless frozen, or a burn that would take hold */
    /* Of the holder. */
    WHEN_AILING = 1 << 13,
    WHEN_FULL_HP = 1 << 14, /* and more than one, or Shedinja could never fall */
    WHEN_FAINTED = 1 << 15,
    WHEN_EMPTY_HANDED = 1 << 16,
    WHEN_JUST_IN = 1 << 17, /* this turn */
    WHEN_FRESH = 1 << 18,   /* it has not had a turn to move since it came in */
    WHEN_MOVING_LAST = 1 << 19,
    /* Of its foe, and of the battle. */
    WHEN_FOE_AILING = 1 << 20,
    WHEN_FOE_HEALTHY = 1 << 21, /* over half its HP */
    WHEN_FOE_FAINTED = 1 << 22,
    WHEN_FOE_GROUNDED = 1 << 23,
    WHEN_FOE_STEEL = 1 << 24,
    WHEN_ANY_WEATHER = 1 << 25,
    WHEN_WILD = 1 << 26,
};

/* What a perk may count for each of. */
enum perk_count {
    PER_NOTHING,
    PER_FAINTED, /* member */
    PER_KIN,     /* other member that shares a type with it */
    PER_STAGE,   /* gained, up to five */
    PER_STUDY,   /* of the foe's moves in a row that have hit, up to four */
    PER_TYPE,    /* in the party */
    /* A battle is told these by whoever starts it. */
    PER_SPECIES, /* caught */
    PER_FORTUNE,
    PER_MAP, /* visited */
    PER_COUNT
};

enum perk_source { SOURCE_ABILITY, SOURCE_ITEM, SOURCE_CHARM };

enum perk_action {
    DO_NOTHING,
    DO_AFFLICT_FOE, /* with one of `ailments` */
    DO_ATTRACT_FOE,
    DO_BRING_WEATHER, /* `amount` is which */
    DO_CALL_WEATHER,  /* likewise, for a few turns */
    DO_COPY_ABILITY,
    DO_CURE, /* `ailments` */
    DO_CURE_ATTRACTION,
    DO_FOCUS,
    DO_HEAL,           /* 1/`amount` of its HP, and confuse a nature that lowers one of `stats` */
    DO_HEAL_BY_DAMAGE, /* 1/`amount` of that dealt */
    DO_HURT_FOE,       /* by 1/`amount` of the foe's HP */
    DO_KINDLE,
    DO_LOAF,
    DO_LOWER_FOE, /* `stats`, by `amount` stages */
    DO_MAKE_FLINCH,
    DO_PASS_AILMENT_BACK,
    DO_RAISE,      /* one of `stats`, by `amount` stages */
    DO_RESTORE_HP, /* `amount` */
    DO_RESTORE_PP, /* likewise */
    DO_RESTORE_STAGES,
    DO_TAKE_MOVE_TYPE,
    DO_WOUND_FOE, /* as DO_HURT_FOE, but never the last HP */
    DO_WOUND_SELF,
};

/* A field that is left out asks nothing. */
struct perk {
    uint8_t point;
    uint8_t source;

    /* It applies if all of these hold: */
    uint8_t weather;
    uint8_t hp_within; /* it has at most 1/this of its HP */
    uint32_t when;     /* enum perk_condition */
    uint32_t unless;   /* none of these */
    uint8_t foe_ability;
    uint16_t species[2]; /* it looks like either */
    uint32_t types;      /* a bit for each type that the move may have */

    uint16_t percent;
    uint8_t per;       /* what it adds to 100, or takes away, counts for each of these */
    uint16_t ailments; /* a bit for each */
    uint8_t stats;     /* likewise */
    uint8_t action;
    uint8_t amount;
    uint8_t one_in; /* the action is taken only so often */
    bool used_up;   /* the item, by the action */
};

enum { PERKS_PER_ROW = 3 };

/* Each row's perks, and a bit for each point at which it has one. */
extern const struct perk ability_perks[ABILITY_COUNT][PERKS_PER_ROW];
extern const uint64_t ability_points[ABILITY_COUNT];
extern const struct perk item_perks[ITEM_COUNT][PERKS_PER_ROW];
extern const uint64_t item_points[ITEM_COUNT];
extern const struct perk charm_perks[CHARM_COUNT][PERKS_PER_ROW];
extern const uint64_t charm_points[CHARM_COUNT];

uint64_t charms_points(const struct charms *charms);
/* The charm that a perk from SOURCE_CHARM belongs to. */
int perk_charm(const struct perk *perk);

#endif
