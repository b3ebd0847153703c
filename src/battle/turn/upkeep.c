/* upkeep.c - the end of a turn. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/upkeep.h"

#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"
#include "battle/turn/switching.h"
#include "battle/turn/triggers.h"
#include "battle/turn/weather.h"

#include <string.h>

/* Counts a running timer down, and returns whether that ended it. */
static bool runs_out(uint8_t *turns) { return *turns > 0 && --*turns == 0; }

static bool has_shields(const struct team *team) {
    static const uint8_t down[SHIELD_COUNT];
    return memcmp(team->shields, down, SHIELD_COUNT) != 0;
}

static void wear_shields(struct battler *self) {
    for (int shield = 0; shield < SHIELD_COUNT; shield++)
        if (runs_out(&self->team->shields[shield]))
            tell_of(self, BATTLE_EFFECT_ENDED, move_of_shield(shield));
}

static void grant_wish(struct battler *self) {
    if (runs_out(&self->team->wish_turns) && is_standing(self)) {
        tell_of(self, BATTLE_MOVE_TOOK_EFFECT, MOVE_WISH);
        heal(self, hp_share(self, 2));
    }
}

static void suffer_weather(struct battler *self, int weather) {
    int hideout = fighter_hideout(self->fighter);
    bool hardy = weather == WEATHER_HAIL
                     ? has_type(self, TYPE_ICE)
                     : has_type(self, TYPE_ROCK) || has_type(self, TYPE_GROUND) ||
                           has_type(self, TYPE_STEEL);
    if (!hardy && !perk_at(self, POINT_BLOCKS_WEATHER_DAMAGE) && hideout != HIDEOUT_GROUND &&
        hideout != HIDEOUT_WATER)
        hurt(self, hp_share(self, 16), BATTLE_HURT_BY_MOVE,
             weather == WEATHER_HAIL ? MOVE_HAIL : MOVE_SANDSTORM);
}

static void pass_weather(struct battler *self) {
    if (runs_out(&self->battle->weather_turns))
        weather_begin(self, WEATHER_NONE, 0);
    int weather = battle_weather(self->battle);
    if (weather == WEATHER_SAND || weather == WEATHER_HAIL) {
        struct battler *first = faster_of(self);
        suffer_weather(first, weather);
        if (notice_faints(first))
            suffer_weather(first->foe, weather);
    }
}

static void suffer_status(struct battler *self) {
    struct fighter *fighter = self->fighter;
    int status = self->creature->status;
    if (status == AILMENT_TOXIC) {
        fighter->toxic_turns = (uint8_t)int_min(fighter->toxic_turns + 1, TOXIC_TURNS_MAX);
        hurt(self, hp_share(self, 16) * fighter->toxic_turns, BATTLE_HURT_BY_POISON, 0);
    } else if (status == AILMENT_POISON || status == AILMENT_BURN) {
        hurt(self, hp_share(self, 8),
             status == AILMENT_BURN ? BATTLE_HURT_BY_BURN : BATTLE_HURT_BY_POISON, 0);
    }
}

static void suffer_binding(struct battler *self) {
    struct fighter *fighter = self->fighter;
    if (runs_out(&fighter->timers[TIMER_BIND]))
        tell_of(self, BATTLE_EFFECT_ENDED, fighter->binding_move);
    else if (fighter->timers[TIMER_BIND])
        hurt(self, hp_share(self, 16), BATTLE_HURT_BY_MOVE, fighter->binding_move);
}

static void count_down(struct battler *self) {
    struct fighter *fighter = self->fighter;
    uint8_t *timers = fighter->timers;
    int encored = slot_of_move(fighter->moves, fighter->encored_move);
    if (timers[TIMER_ENCORE] && (encored < 0 || fighter->pp[encored] == 0))
        timers[TIMER_ENCORE] = 1;
    if (runs_out(&timers[TIMER_DISABLE]))
        tell_of(self, BATTLE_EFFECT_ENDED, MOVE_DISABLE);
    if (runs_out(&timers[TIMER_ENCORE]))
        tell_of(self, BATTLE_EFFECT_ENDED, MOVE_ENCORE);
    if (runs_out(&timers[TIMER_TAUNT]))
        tell_of(self, BATTLE_EFFECT_ENDED, MOVE_TAUNT);
    runs_out(&timers[TIMER_LOCK_ON]);
    runs_out(&timers[TIMER_CHARGE]);
    if (runs_out(&timers[TIMER_YAWN]))
        ailment_befall(self, AILMENT_SLEEP);
}

static void wear_creature(struct battler *self) {
    if (!is_standing(self) || self->battle->verdict != VERDICT_NONE)
        return;
    if (has_mark(self, MARK_ROOTED))
        heal(self, hp_share(self, 16));
    trigger(self, POINT_TURN_END);
    trigger(self, POINT_AT_ONCE);
    if (has_mark(self, MARK_SEEDED) && is_standing(self->foe)) {
        drain(self->foe, hurt(self, hp_share(self, 8), BATTLE_HURT_BY_MOVE, MOVE_LEECH_SEED));
        if (!notice_faints(self))
            return;
    }
    suffer_status(self);
    if (has_mark(self, MARK_NIGHTMARE))
        hurt(self, hp_share(self, 4), BATTLE_HURT_BY_MOVE, MOVE_NIGHTMARE);
    if (has_mark(self, MARK_CURSED))
        hurt(self, hp_share(self, 4), BATTLE_HURT_BY_MOVE, MOVE_CURSE);
    suffer_binding(self);
    if (is_standing(self)) {
        if (fighter_is_in_frenzy(self->fighter))
            move_tire(self);
        if (fighter_has_timers(self->fighter))
            count_down(self);
        trigger(self, POINT_AT_ONCE);
    }
    notice_faints(self);
}

static void meet_future(struct battler *self) {
    struct team *team = self->team;
    if (!runs_out(&team->future_turns) || !is_standing(self) ||
        self->battle->verdict != VERDICT_NONE)
        return;
    move_land_foreseen(self);
    notice_faints(self);
}

static void near_perishing(struct battler *self) {
    uint8_t *turns = &self->fighter->timers[TIMER_PERISH];
    if (*turns == 0 || !is_standing(self) || self->battle->verdict != VERDICT_NONE)
        return;
    if (runs_out(turns))
        hurt(self, self->creature->hp, BATTLE_HURT_BY_MOVE, MOVE_PERISH_SONG);
    else
        tell_amount(self, BATTLE_PERISH_COUNT, 0, *turns);
}

static void break_streaks(struct fighter *fighter) {
    if (!(fighter->protect_streak | fighter->fury_cuts))
        return;
    if (!(fighter->marks & (MARK_PROTECTED | MARK_ENDURING)))
        fighter->protect_streak = 0;
    if (!(fighter->marks & MARK_CUT))
        fighter->fury_cuts = 0;
}

/* Whether there is anything to count down or to suffer. Most turns there is not. */
static inline bool is_eventful(const struct battler *self) {
    enum { WEARING = MARK_ROOTED | MARK_SEEDED | MARK_NIGHTMARE | MARK_CURSED };
    const struct fighter *fighter = self->fighter;
    return (fighter->marks & WEARING) | fighter->locked_move | self->team->future_turns |
           (self->creature->status >= AILMENT_BURN) | fighter_has_timers(fighter) |
           ((fighter->points & (POINT_BIT(POINT_TURN_END) | POINT_BIT(POINT_AT_ONCE))) != 0);
}

void upkeep_run(struct battler pair[SIDE_COUNT]) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        break_streaks(pair[side].fighter);
        if (has_shields(pair[side].team))
            wear_shields(&pair[side]);
        grant_wish(&pair[side]);
    }
    if (pair->battle->weather != WEATHER_NONE) {
        pass_weather(pair);
        notice_faints(pair);
    }
    if (!is_eventful(&pair[0]) && !is_eventful(&pair[1]))
        return;
    struct battler *first = faster_of(pair);
    wear_creature(first);
    wear_creature(first->foe);
    meet_future(first);
    meet_future(first->foe);
    near_perishing(first);
    near_perishing(first->foe);
    notice_faints(first);
}
