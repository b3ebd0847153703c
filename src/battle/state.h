/* state.h - a battle as one small value with no pointers. Saves hold every number named here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_STATE_H
#define POKEROGUEC_BATTLE_STATE_H
#include "base/arith.h"
#include "base/markers.h"
#include "battle/creature.h"
#include "dex/charms.h"
#include "dex/items.h"
#include "dex/perks.h"

#include <string.h>

enum { SIDE_PLAYER, SIDE_FOE, SIDE_COUNT };
enum {
    PARTY_MAX = 6,
    STAGE_MAX = 6,
    SHIELD_TURNS = 5, /* of weather and shields */
    SPIKES_MAX = 3,
    STOCKPILE_MAX = 3,
    TOXIC_TURNS_MAX = 15,
    PROTECT_STREAK_MAX = 3,
    STUDIED_MAX = 4,
    DOUBLINGS_MAX = 4, /* of Fury Cutter and Rollout */
    TIMER_TURNS_MAX = 7,
    DOUBT_MAX = 4,
    STORED_DAMAGE_MAX = 9999,
    PAY_DAY_MAX = 65535,
};

enum battle_kind { BATTLE_KIND_WILD, BATTLE_KIND_TRAINER };

enum battle_verdict {
    VERDICT_NONE, /* still going on */
    VERDICT_WON,  /* by SIDE_PLAYER */
    VERDICT_LOST,
    VERDICT_BOTH_FAINTED,
    VERDICT_FLED,   /* either side left a wild battle */
    VERDICT_CAUGHT, /* the foe's active creature */
    VERDICT_OUT_OF_TURNS,
};

enum order_kind {
    ORDER_NONE, /* of a side that the battle is not waiting for */
    ORDER_MOVE,
    ORDER_SWITCH,
    ORDER_ITEM,
    ORDER_RUN,
    ORDER_STRUGGLE, /* when no move can be used */
    ORDER_CONTINUE, /* a move of several turns, or recharging: nothing else is allowed then */
};

struct order {
    uint8_t kind;
    uint8_t slot;   /* the move to use or to refill */
    uint8_t member; /* who comes in, or gets the medicine */
    uint8_t item;
};

/* What is true of a creature until it leaves the field. */
enum fighter_mark {
    MARK_FOCUSED = 1 << 0,
    MARK_SEEDED = 1 << 1,
    MARK_CURSED = 1 << 2,
    MARK_ROOTED = 1 << 3,
    MARK_TRAPPED = 1 << 4,
    MARK_MUD_SPORT = 1 << 5,
    MARK_WATER_SPORT = 1 << 6,
    MARK_IDENTIFIED = 1 << 7,
    MARK_NIGHTMARE = 1 << 8,
    MARK_TORMENTED = 1 << 9,
    MARK_IMPRISONING = 1 << 10,
    MARK_ATTRACTED = 1 << 11,
    MARK_MINIMIZED = 1 << 12,
    MARK_CURLED = 1 << 13,
    MARK_FLASH_FIRE = 1 << 14,
    MARK_TRANSFORMED = 1 << 15,
    MARK_LOAFING = 1 << 16,
    MARK_HAS_ACTED = 1 << 17,
    MARK_RECHARGING = 1 << 18,
    MARK_RAGING = 1 << 19,
    MARK_DESTINY_BOND = 1 << 20,
    MARK_GRUDGE = 1 << 21,
    MARK_PROTECTED = 1 << 22,
    MARK_ENDURING = 1 << 23,
    MARK_FLINCHED = 1 << 24,
    MARK_MAGIC_COAT = 1 << 25,
    MARK_SNATCHING = 1 << 26,
    MARK_JUST_IN = 1 << 27,
    MARK_CUT = 1 << 28, /* landed Fury Cutter */
    MARK_HIT_PHYSICALLY = 1 << 29,
    MARK_HIT_SPECIALLY = 1 << 30,

    MARKS_PASSED_ON = MARK_FOCUSED | MARK_SEEDED | MARK_CURSED | MARK_ROOTED | MARK_TRAPPED |
                      MARK_MUD_SPORT | MARK_WATER_SPORT,
    MARKS_UNTIL_NEXT_MOVE = MARK_RECHARGING | MARK_RAGING | MARK_DESTINY_BOND | MARK_GRUDGE,
    MARKS_OF_A_HIT = MARK_HIT_PHYSICALLY | MARK_HIT_SPECIALLY,
    MARKS_OF_ONE_TURN = MARK_PROTECTED | MARK_ENDURING | MARK_FLINCHED | MARK_MAGIC_COAT |
                        MARK_SNATCHING | MARK_JUST_IN | MARK_CUT | MARKS_OF_A_HIT,
};

/* Each counts the ends of turns that are left, and is 0 when not running. */
enum fighter_timer {
    TIMER_BIND,
    TIMER_DISABLE,
    TIMER_ENCORE,
    TIMER_TAUNT,
    TIMER_LOCK_ON,
    TIMER_CHARGE,
    TIMER_YAWN,
    TIMER_PERISH,
    TIMER_COUNT
};

/* The counters that are drawn in secret. Each has a doubt: both sides know that the counter is
 * below the sum of the two, and no more. With a doubt of 0 it is open. */
enum hidden_counter {
    HIDDEN_BIND,
    HIDDEN_DISABLE,
    HIDDEN_ENCORE,
    HIDDEN_CONFUSION,
    HIDDEN_FRENZY, /* a rampage or an uproar */
    HIDDEN_SLEEP,  /* the one that outlasts a switch */
    HIDDEN_COUNT
};

/* The creature on the field, in all that a switch undoes. HP and status stay in the party. */
struct fighter {
    uint64_t points;       /* a bit for each at which it has a perk; fighter_equip keeps this */
    uint64_t charm_points; /* those that come from its team */
    uint8_t timers[TIMER_COUNT];
    int marks;
    uint16_t species; /* what it looks like */
    uint16_t stats[STAT_COUNT];
    uint16_t moves[MOVE_SLOTS];
    uint8_t pp[MOVE_SLOTS];
    uint8_t borrowed_slots; /* a bit for each move that is not the creature's own */
    uint8_t types[2];
    uint8_t ability;
    uint8_t item; /* the creature's, unless that is out of play */
    int8_t stages[STAGED_STAT_COUNT];
    uint8_t doubts[HIDDEN_SLEEP];
    uint16_t choice_move; /* the only one that its item lets it choose */
    uint16_t last_move;
    uint16_t last_move_taken;
    uint16_t binding_move;
    uint16_t disabled_move;
    uint16_t encored_move;
    uint16_t locked_move; /* of several turns, under way */
    uint16_t decoy_hp;
    uint16_t last_damage; /* from the hit in MARKS_OF_A_HIT */
    uint16_t bide_damage;
    uint8_t locked_turns; /* left; for Rollout, done */
    uint8_t confusion_turns;
    uint8_t toxic_turns;
    uint8_t stockpile;
    uint8_t fury_cuts;
    uint8_t protect_streak;
    uint8_t studied; /* hits in a row on a foe that studies */
};

/* Why a side must send in another creature. */
enum vacancy { VACANCY_NONE, VACANCY_FAINT, VACANCY_BATON_PASS };

struct team {
    struct fighter fighter;
    struct order pending; /* given this turn and not yet carried out */
    uint8_t count;
    uint8_t active;
    uint8_t vacancy;
    uint8_t shields[SHIELD_COUNT]; /* turns left */
    uint8_t spikes;                /* layers on its own side */
    uint8_t wish_turns;
    uint8_t future_turns; /* until a delayed move hits this side */
    uint16_t future_move;
    uint16_t future_damage;
    uint8_t used_item;   /* the last that was used up, for Recycle */
    uint8_t knocked_off; /* a bit for each member whose item is out of play */
    uint8_t sleep_doubts[PARTY_MAX];
    struct charms charms;
    uint8_t told_charms;       /* a bit for each that has been seen to act */
    uint8_t counts[PER_COUNT]; /* of those that stay the same throughout */
    uint8_t kin[PARTY_MAX];    /* each member's PER_KIN */
    uint8_t seen_members;      /* by the other side, as are these: */
    uint8_t seen_abilities;
    uint8_t seen_items;
    uint8_t seen_slots[PARTY_MAX];
    struct creature party[PARTY_MAX]; /* all zeros from `count` on */
};

struct battle {
    struct rng rng;
    uint16_t turn;       /* how many have begun */
    uint16_t turn_limit; /* ends it with VERDICT_OUT_OF_TURNS */
    uint16_t pay_day;    /* money scattered by SIDE_PLAYER */
    uint8_t kind;
    uint8_t verdict;
    uint8_t weather;
    uint8_t weather_turns; /* left; 0 for no limit */
    uint8_t first_side;    /* to act this turn */
    uint8_t escape_attempts;
    bool upkeep_due;        /* the end of this turn is still to come */
    bool foe_caught_before; /* its species, for the Repeat Ball; the caller sets this */
    bool guards_items;      /* SIDE_FOE cannot take the player's; likewise */
    bool inverse;           /* the type chart is turned over; likewise */
    struct team teams[SIDE_COUNT];
};

static inline int other_side(int side) { return side ^ 1; }

static inline const struct creature *battle_active(const struct battle *battle, int side) {
    return &battle->teams[side].party[battle->teams[side].active];
}

static inline const struct fighter *battle_fighter(const struct battle *battle, int side) {
    return &battle->teams[side].fighter;
}

/* The only way to change either. */
static inline void fighter_equip(struct fighter *fighter, int ability, int item) {
    fighter->ability = (uint8_t)ability;
    fighter->item = (uint8_t)item;
    fighter->points = ability_points[ability] | item_points[item] | fighter->charm_points;
}

/* Whether it has any there, whatever their conditions. perks.h asks those too. */
static inline bool fighter_has_perk(const struct fighter *fighter, enum perk_point point) {
    return SELDOM(fighter->points & POINT_BIT(point));
}

static inline bool battle_has_perk(const struct battle *battle, enum perk_point point) {
    return SELDOM((battle->teams[0].fighter.points | battle->teams[1].fighter.points) &
                  POINT_BIT(point));
}

/* The weather that has any effect. */
static inline int battle_weather(const struct battle *battle) {
    if (battle->weather == WEATHER_NONE || battle_has_perk(battle, POINT_BLOCKS_WEATHER))
        return WEATHER_NONE;
    return battle->weather;
}

static inline bool fighter_has_type(const struct fighter *fighter, int type) {
    return (fighter->types[0] == type) | (fighter->types[1] == type);
}

static inline bool fighter_is_grounded(const struct fighter *fighter) {
    return !fighter_has_type(fighter, TYPE_FLYING) && !fighter_has_perk(fighter, POINT_AIRBORNE);
}

static inline int fighter_hideout(const struct fighter *fighter) {
    const struct move *move = &move_table[fighter->locked_move];
    return move->effect == EFFECT_HIDE ? move->amount : HIDEOUT_NONE;
}

static inline bool fighter_has_timers(const struct fighter *fighter) {
    static const uint8_t stopped[TIMER_COUNT];
    return memcmp(fighter->timers, stopped, TIMER_COUNT) != 0;
}

static inline bool fighter_is_in_frenzy(const struct fighter *fighter) {
    int effect = move_table[fighter->locked_move].effect;
    return effect == EFFECT_RAMPAGE || effect == EFFECT_UPROAR;
}

/* Whether its item holds it to `choice_move`. */
static inline bool fighter_has_chosen(const struct fighter *fighter) {
    return fighter->choice_move && slot_of_move(fighter->moves, fighter->choice_move) >= 0;
}

/* A bit for each member that could come in. */
static inline int team_reserves(const struct team *team) {
    const struct creature *party = team->party;
    int able = (party[0].hp > 0) | (party[1].hp > 0) << 1 | (party[2].hp > 0) << 2 |
               (party[3].hp > 0) << 3 | (party[4].hp > 0) << 4 | (party[5].hp > 0) << 5;
    return able & ~(1 << team->active);
}

static inline int stat_at_stage(int value, int stage) {
    return stage == 0 ? value : value * int_max(2, 2 + stage) / int_max(2, 2 - stage);
}

#endif
