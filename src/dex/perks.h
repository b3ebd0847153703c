/* perks.h - what abilities and held items do, as data: at which point, when, and how. */
#ifndef POKEROGUEC_DEX_PERKS_H
#define POKEROGUEC_DEX_PERKS_H
#include "dex/abilities.h"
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
    POINT_ACCURACY,
    POINT_FOE_ACCURACY,
    POINT_SPEED,
    POINT_STAGED_SPEED,
    POINT_SIDE_EFFECT_CHANCE,
    POINT_WAKING_PACE,
    POINT_FOE_PP_COST,
    POINT_CRITICAL_LEVEL, /* this one adds `amount` */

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
    POINT_SPOILS_DRAINING,
    POINT_SURVIVES, /* a fatal hit, `one_in` times */
    POINT_TRAPS_FOE,

    /* At these the perk's `action` is taken. */
    POINT_ABSORBS, /* a move aimed at it, which then does nothing */
    POINT_ON_ENTRY,
    POINT_AFTER_ENTRY, /* anyone's */
    POINT_ON_LEAVING,
    POINT_ON_HIT,     /* each that it takes itself, not on a Substitute */
    POINT_ON_HITTING, /* each that it deals */
    POINT_ON_AILMENT, /* one of `ailments`, from the foe */
    POINT_AT_ONCE,    /* after any hit or move, and twice at the turn's end */
    POINT_TURN_END,

    /* Away from the turn, for perks_of_creature. */
    POINT_EXPERIENCE, /* these four scale by `percent` */
    POINT_EFFORT,
    POINT_FRIENDSHIP,
    POINT_PRIZE,
    POINT_SHARES_EXPERIENCE,
    POINT_BLOCKS_EVOLUTION,
    POINT_FINDS_ITEMS, /* after `one_in` battles won */

    POINT_COUNT
};

#define POINT_BIT(point) (UINT64_C(1) << (point))

enum perk_condition {
    /* Of the move in question, whoever uses it. */
    WHEN_DAMAGING = 1 << 0,
    WHEN_PHYSICAL = 1 << 1,
    WHEN_SPECIAL = 1 << 2,
    WHEN_CONTACT = 1 << 3,
    WHEN_SOUND = 1 << 4,
    WHEN_STARTLING = 1 << 5,
    WHEN_ONE_HIT_KO = 1 << 6,
    WHEN_NOT_SUPER_EFFECTIVE = 1 << 7,
    WHEN_HEAT_GETS_THROUGH = 1 << 8, /* a hit unless frozen, or a burn that would take hold */
    /* Of the creatures. */
    WHEN_AILING = 1 << 9,
    WHEN_SETTLED = 1 << 10, /* it has not come in this turn */
    WHEN_FOE_GROUNDED = 1 << 11,
    WHEN_FOE_STEEL = 1 << 12,
};

enum perk_action {
    DO_NOTHING,
    DO_AFFLICT_FOE, /* with one of `ailments` */
    DO_ATTRACT_FOE,
    DO_BRING_WEATHER, /* `amount` is which */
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
};

/* A field that is left out asks nothing. */
struct perk {
    uint8_t point;
    bool of_item;

    /* It applies if all of these hold: */
    uint8_t weather;
    uint8_t hp_within; /* it has at most 1/this of its HP */
    uint16_t when;     /* enum perk_condition */
    uint8_t foe_ability;
    uint16_t species[2]; /* it looks like either */
    uint32_t types;      /* a bit for each type that the move may have */

    uint16_t percent;
    uint16_t ailments; /* a bit for each */
    uint8_t stats;     /* likewise */
    uint8_t action;
    uint8_t amount;
    uint8_t one_in; /* the action is taken only so often */
    bool used_up;   /* the item, by the action */
};

enum { PERKS_PER_ROW = 2 };

/* Each row's perks, and a bit for each point at which it has one. */
extern const struct perk ability_perks[ABILITY_COUNT][PERKS_PER_ROW];
extern const uint64_t ability_points[ABILITY_COUNT];
extern const struct perk item_perks[ITEM_COUNT][PERKS_PER_ROW];
extern const uint64_t item_points[ITEM_COUNT];

#endif
