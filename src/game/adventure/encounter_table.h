/* encounter_table.h - the encounters as they are written, and the words that their rows may use. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_ENCOUNTER_TABLE_H
#define POKEROGUEC_GAME_ADVENTURE_ENCOUNTER_TABLE_H
#include <stdint.h>

enum encounter_id {
    ENCOUNTER_NONE,
#define ENCOUNTER(id, ...) ENCOUNTER_##id,
#include "game/adventure/encounters.def"
#undef ENCOUNTER
    ENCOUNTER_COUNT
};

/* Walking away is not among the options, since every encounter allows it. */
enum { OPTIONS_MAX = 3, STAKES_MAX = 3 };

enum encounter_picture {
    PICTURE_STRANGER,
    PICTURE_STALL,
    PICTURE_SHRINE,
    PICTURE_EGG,
    PICTURE_POOL,
    PICTURE_TREE,
    PICTURE_ROCKS,
    PICTURE_CAMP,
    PICTURE_CHEST,
    PICTURE_SIGNPOST,
    PICTURE_COUNT
};

struct id_list {
    const uint16_t *ids;
    int count;
};

/* All but NEED_VARIETY are asked of the member who steps forward. */
enum need_kind {
    NEED_NOTHING,
    NEED_TYPE,      /* one of the two `among` */
    NEED_MOVE,      /* one of those `among` */
    NEED_MOVE_TYPE, /* an attack of type `what` */
    NEED_STAT,      /* stat `what`, at `amount` percent of what is usual at the level cap */
    NEED_VETERAN,   /* a level within `amount` of the party's highest */
    NEED_VARIETY,   /* `amount` types in the party */
};

struct need {
    enum need_kind kind;
    int what, amount;
    struct id_list among;
};

/* Something that is lost or gained. Where a row lists several things, one of them is drawn before
 * the player chooses. Append only: events hold these numbers. */
enum stake_kind {
    STAKE_NONE,
    /* Costs: */
    STAKE_PAY,       /* `amount`, growing with the badges, or `what` percent of the purse if more */
    STAKE_HAND_OVER, /* `amount` of the first item `among` of which there are enough */
    STAKE_LOSE_HELD, /* the member's item */
    STAKE_LOSE_CHARM, /* any one */
    STAKE_TIME,       /* `amount` steps */
    STAKE_HURT,       /* `amount` percent of the member's HP, which must have more than that */
    STAKE_HURT_ALL,   /* `amount` percent of everyone's, but never the last point */
    STAKE_TIRE_ALL,   /* half of everyone's PP */
    STAKE_AFFLICT,    /* status `what`, for a member that has none */
    STAKE_LOSE_LEVELS,
    STAKE_SAP,  /* the member's genes and effort in stat `what` */
    STAKE_PART, /* the member leaves; no later stake may concern it */
    /* Gains: */
    STAKE_MONEY, /* as STAKE_PAY */
    STAKE_ITEM,  /* `amount` of an item `among` */
    STAKE_CHARM, /* of grade `amount`, and of a family `among` if any are listed */
    STAKE_DRAFT, /* rare if `amount` is 1 */
    STAKE_HEAL,
    STAKE_DELAY_RIVAL, /* by `amount` steps */
    STAKE_CREATURE,    /* a species `among`, `amount` levels from the party's highest */
    STAKE_LEVELS,      /* up to `amount`, within the cap */
    STAKE_TRAIN,       /* perfect genes, and some effort, in stat `what` */
    STAKE_NATURE,      /* one that raises stat `what` at the cost of the lesser attack */
    STAKE_ABILITY,     /* its other one */
    STAKE_TEACH,       /* a move `among` */
    STAKE_EVOLVE,      /* up to `amount` levels early */
    /* These depend on the member, and come to one of the above: */
    STAKE_FITTING_ITEM, /* a held item that suits it */
    STAKE_LATER_MOVE,   /* its best attack of the next `amount` levels */
    STAKE_PEER,         /* a creature `amount` levels above it */
};
enum { LAST_COST = STAKE_PART, LAST_PLAIN_STAKE = STAKE_EVOLVE };

/* In place of a stat: Attack or Sp. Atk, whichever is higher in the member's species. */
enum { STAT_MAIN_ATTACK = 100 };

enum charm_grade { GRADE_PLAIN, GRADE_RARE, GRADE_COSTLY };

struct stake_row {
    enum stake_kind kind;
    int what, amount;
    struct id_list among;
};

/* What is sure comes first, and then what is won or what is lost. */
enum branch { BRANCH_SURE, BRANCH_WON, BRANCH_LOST, BRANCH_COUNT };

struct option {
    const char *label;
    struct need need;
    int percent; /* the chance of winning; 0 if nothing is left to chance */
    /* If it is not STAT_HP, that chance is for a usual member, and goes with this stat. */
    int tested_stat;
    struct stake_row stakes[BRANCH_COUNT][STAKES_MAX];
};

struct encounter {
    int badges; /* the fewest with which it is met */
    enum encounter_picture picture;
    const char *title, *story;
    struct option options[OPTIONS_MAX];
};

extern const struct encounter encounter_table[ENCOUNTER_COUNT];

int encounter_option_count(int encounter);

#endif
