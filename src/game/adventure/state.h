/* state.h - all that an adventure adds to a game. Saves hold every number named here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_STATE_H
#define POKEROGUEC_GAME_ADVENTURE_STATE_H
#include "base/events.h"
#include "battle/state.h"
#include "field/trainers.h"
#include "game/adventure/draft_state.h"
#include "game/adventure/dungeon_state.h"
#include "game/adventure/rival_state.h"
#include "game/adventure/thing.h"
#include "game/adventure/traveller.h"
#include "world/region.h"

/* The limits may grow but never shrink. Another gym would renumber the League, and so needs a
 * migration. */
enum {
    GYM_COUNT = 8,
    SITE_LEAGUE = GYM_COUNT, /* a site is a gym or the League */
    SITE_COUNT,
    SITE_NONE = SITE_COUNT,
    BADGES_FOR_LEAGUE = 4,
    LEAGUE_BATTLES = 5, /* the last is against the rival */
    OFFER_COUNT = 3,    /* of starters */
    LESSON_QUEUE_MAX = PARTY_MAX * LESSONS_MAX,
    BOX_MAX = 480,
    STACK_MAX = 99,
    MONEY_MAX = 9999999,
    TALLY_MAX = 1000000000,
};

enum difficulty { DIFFICULTY_CASUAL, DIFFICULTY_ROGUE, DIFFICULTY_NUZLOCKE };
enum { DIFFICULTY_COUNT = DIFFICULTY_NUZLOCKE + 1 };

enum dex_entry { DEX_UNKNOWN, DEX_SEEN, DEX_CAUGHT };

/* COMMAND_PLACE takes these after the members. */
enum placement { PLACE_IN_BOX = PARTY_MAX, PLACE_SET_FREE };

/* Each is given once in a run, when its subject first comes up. */
enum hint_topic {
    HINT_FIRST_STEPS,
    HINT_FORECAST,
    HINT_CATCHING,
    HINT_HEALING,
    HINT_GATES,
    HINT_GYM,
    HINT_LEVEL_CAP,
    HINT_SURFING,
    HINT_FLYING,
    HINT_HELD_ITEMS,
    HINT_FINDS,
    HINT_CACHES,
    HINT_CHARMS,
    HINT_AUTO_BATTLE,
    HINT_LANDMARKS,
    HINT_ENCOUNTERS,
    HINT_NOTEBOOK,
};
enum { HINT_COUNT = HINT_NOTEBOOK + 1 };

/* Battle events also tell of levels, learnt moves and evolution outside a battle. */
enum adventure_event {
    EVENT_HINT = EVENTS_OF_ADVENTURE, /* what: the topic */
    EVENT_MAP_ENTERED,                /* what: the region; amount, after: the map's x and y */
    EVENT_RIVAL_NEAR,
    EVENT_LEGEND_NEAR,
    EVENT_WILD_APPEARED,    /* what: the species */
    EVENT_CHALLENGED,       /* who: the kind of opponent; what: its `which` */
    EVENT_PARTY_EXPERIENCE, /* amount: the most that any member gained */
    EVENT_MONEY_WON,        /* amount */
    EVENT_BADGE_WON,        /* what: the gym; after: the new level cap */
    EVENT_LEAGUE_OPEN,
    EVENT_JOINED,        /* what: the species */
    EVENT_SENT_TO_BOX,   /* what: the species */
    EVENT_RELEASED,      /* what: the species */
    EVENT_LOST_FOR_GOOD, /* what: the species */
    EVENT_BLACKED_OUT,   /* amount: the money lost */
    EVENT_PUT_OUTSIDE,   /* a gym's lives are used up */
    EVENT_HEALED,
    EVENT_ITEM_GAINED,     /* what: the item; amount: how many */
    EVENT_BOUGHT,          /* what: the item; amount: how many; after: the price of them all */
    EVENT_SOLD,            /* likewise */
    EVENT_FLOWN_BACK,      /* to the Center of the same map */
    EVENT_ITEM_STORED,     /* what: the item; amount: how many the bag had no room for */
    EVENT_MONEY_STORED,    /* amount */
    EVENT_ITEM_COLLECTED,  /* from storage. what: the item; amount: how many */
    EVENT_MONEY_COLLECTED, /* amount */
    EVENT_NOW_HOLDS,       /* what: the species; amount: the item */
    EVENT_ITEM_TAKEN,      /* likewise */
    EVENT_ITEM_FOUND,      /* likewise */
    EVENT_CHARM_GAINED,    /* what: the charm */
    EVENT_CHARM_GIVEN_UP,  /* likewise */
    EVENT_TRAINED,         /* what: the species, or SPECIES_NONE for the whole party */
    EVENT_NO_DRAFT_LEFT,
};

/* A map that has been visited. */
struct visited_map {
    struct point map;
    uint8_t region;
    uint8_t site; /* or SITE_NONE */
    bool has_center, has_mart;
    bool catch_made;
    struct dungeon_progress dungeons;
    struct place place;
    int trainer_count;
    struct actor *trainers; /* as they were when the player last left */
    struct things things;   /* likewise */
};

/* What grows with the run and seldom changes. */
struct archive {
    int map_count;
    struct visited_map *maps; /* in the order of their first visits, so map 0,0 is first */
    int box_count;
    struct creature box[BOX_MAX];
    struct dungeon_floor floor;
};

enum opponent_kind {
    OPPONENT_WILD,
    OPPONENT_TRAINER, /* which: the kind of trainer */
    OPPONENT_RIVAL,
    OPPONENT_LEADER, /* which: the gym */
    OPPONENT_ELITE,  /* which: the League's battle, from 0; the last is the rival */
};

struct opponent {
    uint8_t kind;
    uint8_t which;
};

/* The `which` of the wild creature or the trainer who guards a cache. */
enum { WHICH_GUARD = 100, WHICH_FIRST_GUEST };

static inline bool opponent_is_guard(struct opponent opponent) {
    return opponent.which >= WHICH_GUARD;
}

/* A move that a member could learn, but has no free slot for. */
struct offered_move {
    uint8_t member;
    uint16_t move;
};

/* What a battle or an item has left to be decided, in the order in which it is asked. */
struct pending {
    uint8_t encounter;       /* or ENCOUNTER_NONE */
    uint32_t encounter_seed; /* decides which charm, species or item it offers */
    bool has_newcomer;
    struct creature newcomer;
    int lesson_count;
    struct offered_move lessons[LESSON_QUEUE_MAX];
    uint16_t evolves_into[PARTY_MAX];  /* SPECIES_NONE for those that do not; the first is asked */
    uint8_t levels_overdue[PARTY_MAX]; /* gained by each of those since it was first ready */
    uint8_t evolution_item;            /* spent only if the evolution goes ahead */
    struct draft draft;
    uint8_t resume_phase;
};

/* What the bag or the purse had no room for. Any Center hands it over once there is. */
struct storage {
    int money;
    uint16_t items[ITEM_COUNT];
};

struct adventure {
    struct archive *archive;
    struct rng rng;
    uint32_t shuffle; /* of every creature that is met; from the setup, and not saved */
    struct point sites[SITE_COUNT]; /* the map of each */
    uint16_t starters[OFFER_COUNT]; /* Grass, Fire, Water */
    uint8_t starter;                /* the one taken */

    int map_index;        /* of player.map */
    int center_map_index; /* the last Center entered, or beside a gym that was */
    struct point door;    /* on the map, while in a dungeon */
    struct dungeon dungeon;
    struct things things; /* of the map, while on it */
    struct looted looted;

    struct traveller player;
    struct rival rival;
    uint8_t dex[SPECIES_COUNT]; /* enum dex_entry */
    struct storage storage;
    uint8_t league_wins;   /* in this attempt */
    uint8_t league_prizes; /* the members who have paid theirs, in any attempt */
    bool champion;
    uint8_t endless_wins;        /* since the title */
    uint16_t foe_quarter_levels; /* of wild creatures at home; opponents.h has the rest */
    int hints_given;             /* a bit for each topic */
    int steps, battles, catches;
    uint64_t encounters_met; /* a bit for each */
    struct draft_tally drafts;

    /* In PHASE_BATTLE and PHASE_BATTLE_END: */
    struct opponent opponent;
    struct battle battle;
    struct pending pending;
};

#endif
