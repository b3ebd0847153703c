/* draft_state.h - a reward, and a draft of three. Saves hold every number named here. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_ADVENTURE_DRAFT_STATE_H
#define POKEROGUEC_GAME_ADVENTURE_DRAFT_STATE_H
#include <stdbool.h>
#include <stdint.h>

enum { DRAFT_CARDS = 3 };

enum reward_kind {
    REWARD_ITEM,    /* which: the item; amount: how many */
    REWARD_MONEY,   /* amount */
    REWARD_CHARM,   /* which */
    REWARD_EFFORT,  /* member; which: the stat; amount: the effort */
    REWARD_NATURE,  /* member; which */
    REWARD_ABILITY, /* member, who changes to the other of its species */
    REWARD_CAMP,    /* as REWARD_EFFORT, for every member */
};
enum { REWARD_KINDS = REWARD_CAMP + 1 };

enum rarity { RARITY_COMMON, RARITY_UNCOMMON, RARITY_RARE };
enum { RARITY_COUNT = RARITY_RARE + 1 };

struct reward {
    uint8_t kind;
    uint8_t which;
    uint16_t amount;
    uint8_t member;
    uint8_t rarity;
};

enum draft_grade {
    DRAFT_PLAIN,  /* an ordinary trainer's */
    DRAFT_FINE,   /* the rival's, the League's, or a leader's for whoever comes second */
    DRAFT_RARE,   /* a cache's, or a leader's for whoever comes first */
    DRAFT_CHARMS, /* three charms */
};
enum { DRAFT_GRADES = DRAFT_CHARMS + 1 };

struct draft {
    bool is_open;
    bool is_dealt; /* only once it is asked, since the party may change until then */
    uint8_t grade;
    uint8_t charm; /* that is to be among the first three cards, or CHARM_NONE */
    uint8_t rerolls;
    struct reward cards[DRAFT_CARDS];
};

/* What keeps drafts finite. */
struct draft_tally {
    uint8_t from_trainers;
};

#endif
