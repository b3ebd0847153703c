/* battler.h - one side's handle on a turn in play, and its HP. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_BATTLE_TURN_BATTLER_H
#define POKEROGUEC_BATTLE_TURN_BATTLER_H
#include "base/arith.h"
#include "battle/events.h"
#include "battle/perks.h"
#include "battle/turn/probe.h"

/* As the turns of a timer. */
enum { UNTIL_END_OF_NEXT_TURN = 2 };

/* A pair of these lives for one call into the engine. */
struct battler {
    struct battle *battle;
    struct events *events;
    struct team *team;
    struct fighter *fighter;
    struct creature *creature; /* the active one */
    struct battler *foe;
    int side;
    struct probe *probe; /* NULL in a real turn */
};

static inline void battler_pair(struct battle *battle, struct events *events,
                                struct battler pair[SIDE_COUNT]) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct team *team = &battle->teams[side];
        pair[side] = (struct battler){battle,
                                      events,
                                      team,
                                      &team->fighter,
                                      &team->party[team->active],
                                      &pair[other_side(side)],
                                      side,
                                      NULL};
    }
}

static inline void battler_pair_probed(struct battle *battle, struct probe *probe,
                                       struct battler pair[SIDE_COUNT]) {
    battler_pair(battle, NULL, pair);
    pair[0].probe = pair[1].probe = probe;
}

/* As one has just come in. It is kept out of the compiler's sight, which would otherwise clear the
 * struct with a string instruction that takes several times as long as a copy. */
extern const struct fighter fresh_fighter;

static inline uint8_t active_bit(const struct battler *self) {
    return (uint8_t)(1 << self->team->active);
}

void battler_push_event(const struct battler *self, int member, enum battle_event kind, int what,
                        int amount);

static inline void tell_amount(const struct battler *self, enum battle_event kind, int what,
                               int amount) {
    if (SELDOM(self->events))
        battler_push_event(self, self->team->active, kind, what, amount);
}

static inline void tell_of(const struct battler *self, enum battle_event kind, int what) {
    tell_amount(self, kind, what, 0);
}

static inline void tell(const struct battler *self, enum battle_event kind) {
    tell_amount(self, kind, 0, 0);
}

/* Tells that a perk of its own takes effect, which the foe knows of from then on. */
void announce_perk(const struct battler *self, const struct perk *perk);
void reveal_perks_slowly(const struct battler *self, uint64_t points, const struct strike *strike);

/* The same for any that applies to `strike` at one of `points`, unless that is known
 * already. So a charm that is always at work is named once in a battle. */
static inline void reveal_perks(const struct battler *self, uint64_t points,
                                const struct strike *strike) {
    const struct fighter *fighter = self->fighter;
    bool untold = !(self->team->seen_abilities & active_bit(self)) | (fighter->item != ITEM_NONE) |
                  (fighter->charm_points != 0);
    if (SELDOM(fighter->points & points * untold))
        reveal_perks_slowly(self, points, strike);
}

static inline bool is_probed(const struct battler *self) {
    return SELDOM(self->probe) && self->probe->side == self->side;
}

/* What the forecast is finding out about the move under way, whoever asks; NULL for any other. */
static inline struct move_result *watched_move(const struct battler *self) {
    return SELDOM(self->probe) && self->probe->result.state == PROBE_WATCHING ? &self->probe->result
                                                                              : NULL;
}

/* Gives the forecast the reason, and returns false for the caller to pass on. */
static inline bool fails_for(const struct battler *self, enum obstacle obstacle) {
    struct move_result *result = watched_move(self);
    if (result && !result->obstacle && !result->worked)
        result->obstacle = obstacle;
    return false;
}

void note_blocking_ability(const struct battler *holder);
/* Whether there is such a perk of the holder's. If so, it is announced and given as the reason. */
bool is_blocked_by(const struct battler *holder, const struct perk *perk);

static inline bool is_standing(const struct battler *self) { return self->creature->hp > 0; }
static inline int max_hp(const struct battler *self) { return self->creature->stats[STAT_HP]; }

/* 1/`parts` of the full HP, and at least 1. */
static inline int hp_share(const struct battler *self, int parts) {
    return int_max(1, max_hp(self) / parts);
}

static inline bool has_mark(const struct battler *self, int marks) {
    return self->fighter->marks & marks;
}

static inline bool has_perk(const struct battler *self, enum perk_point point) {
    return fighter_has_perk(self->fighter, point);
}

/* The first that applies at a point which concerns no move, or NULL. */
static inline const struct perk *perk_at(const struct battler *self, enum perk_point point) {
    return perks_find(self->battle, self->side, point, NULL);
}

static inline int scaled_at(const struct battler *self, enum perk_point point, int value) {
    return perks_scale(self->battle, self->side, point, NULL, value);
}

static inline bool has_type(const struct battler *self, int type) {
    return fighter_has_type(self->fighter, type);
}

/* Whether it has yet to act this turn. */
static inline bool is_yet_to_act(const struct battler *self) {
    return self->team->pending.kind != ORDER_NONE;
}

/* Returns the HP really lost. The faint is noticed when the move or effect is over. */
static inline int hurt(struct battler *self, int amount, enum battle_event kind, int what) {
    int lost = int_min(amount, self->creature->hp);
    self->creature->hp = (uint16_t)(self->creature->hp - lost);
    if (lost > 0)
        tell_amount(self, kind, what, lost);
    return lost;
}

/* False if it was full or has fainted. */
bool heal(struct battler *self, int amount);
/* Heals by HP drained from the foe, unless those are Liquid Ooze. */
void drain(struct battler *self, int amount);
void set_pp(struct battler *self, int slot, int pp);
/* Takes up to `amount` PP from a slot. */
void spend_pp(struct battler *self, int slot, int amount);
/* Sets `mark` on behalf of `move`. False if it was set already. */
bool begin_mark(struct battler *self, int mark, int move);
/* Starts `timer` on behalf of `move`. False if it was running already. */
bool begin_timer(struct battler *self, enum fighter_timer timer, int turns, int move);
void become_type(struct battler *self, int type);

#endif
