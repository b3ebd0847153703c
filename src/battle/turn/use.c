/* use.c - announces a move, aims it, and hands it to the code for its kind. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/odds.h"
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"
#include "battle/turn/triggers.h"

bool move_draw_hit(struct battler *user, const struct strike *strike) {
    int percent = odds_hit_percent(strike);
    if (draw_chance(user, percent, 100))
        return true;
    if (percent > 0)
        reveal_perks(user->foe, POINT_BIT(POINT_FOE_ACCURACY), strike);
    return fails_for(user, percent == 0 ? OBSTACLE_OUT_OF_REACH : OBSTACLE_MISS);
}

enum aim_result move_aim(struct battler *user, const struct strike *strike, int move) {
    struct battler *foe = user->foe;
    uint32_t traits = strike->move->traits;
    if (has_mark(foe, MARK_PROTECTED) && traits & TRAIT_BLOCKABLE) {
        tell(foe, BATTLE_PROTECTED);
        fails_for(user, OBSTACLE_PROTECTED);
        return AIM_BLOCKED;
    }
    /* Brick Break must reach a Ghost to break its screens. */
    bool immune = strike_meets_immunity(strike);
    if (immune)
        fails_for(user, OBSTACLE_TYPE);
    if ((!immune || strike->move->effect == EFFECT_BRICK_BREAK) && !move_draw_hit(user, strike)) {
        tell(user, BATTLE_MISSED);
        return AIM_MISSES;
    }
    if (immune) {
        tell(foe, BATTLE_UNAFFECTED);
        return AIM_HAS_NO_EFFECT;
    }
    const struct perk *absorber = perks_find(foe->battle, foe->side, POINT_ABSORBS, strike);
    if (absorber) {
        trigger_absorbing(foe, absorber, strike);
        return AIM_HAS_NO_EFFECT;
    }
    if (traits & TRAIT_BLOCKABLE)
        foe->fighter->last_move_taken = (uint16_t)move;
    return AIM_LANDS;
}

/* By a foe that was waiting for it with `mark`. */
static void take_over(struct battler *user, int move, int mark, int by_move) {
    fails_for(user, OBSTACLE_TAKEN_OVER);
    move_end_watch(user);
    user->foe->fighter->marks &= ~mark;
    tell_of(user->foe, BATTLE_MOVE_TOOK_EFFECT, by_move);
    move_use(user->foe, move);
}

static bool curse_oneself(struct battler *user) {
    bool slowed = stages_change(user, 1 << STAT_SPEED, -1);
    return move_change_user(user, 1 << STAT_ATTACK | 1 << STAT_DEFENSE, 1) || slowed;
}

/* Tells of it unless the move `worked`. */
static void conclude(struct battler *user, bool worked) {
    if (!worked) {
        tell(user, BATTLE_FAILED);
        return;
    }
    move_note_working(user);
    trigger(user, POINT_ON_STATUS_MOVE);
}

/* Soundproof comes before Magic Coat, and that before any roll or immunity. */
static bool bounces_back(const struct battler *user, const struct strike *strike) {
    return has_mark(user->foe, MARK_MAGIC_COAT) && strike->move->traits & TRAIT_BOUNCES &&
           !(strike->move->traits & TRAIT_SOUND && strike_is_absorbed(strike));
}

static void aim_at_foe(struct battler *user, int move) {
    struct strike strike = strike_of(user->battle, user->side, move);
    if (bounces_back(user, &strike)) {
        take_over(user, move, MARK_MAGIC_COAT, MOVE_MAGIC_COAT);
        return;
    }
    if (move_aim(user, &strike, move) != AIM_LANDS)
        return;
    bool screened = user->foe->fighter->decoy_hp && !(strike.move->traits & TRAIT_PASSES_DECOY);
    conclude(user, screened ? fails_for(user, OBSTACLE_DECOY) : move_on_foe(user, move));
}

static void use_status_move(struct battler *user, int move) {
    const struct move *row = &move_table[move];
    if (has_mark(user->foe, MARK_SNATCHING) && row->traits & TRAIT_SNATCHABLE)
        take_over(user, move, MARK_SNATCHING, MOVE_SNATCH);
    else if (row->aim == AIM_USER)
        conclude(user, move_on_user(user, move));
    else if (row->aim == AIM_FIELD)
        conclude(user, move_on_field(user, move));
    else if (row->effect == EFFECT_CURSE && !has_type(user, TYPE_GHOST))
        conclude(user, curse_oneself(user));
    else if (row->effect == EFFECT_MEMENTO)
        conclude(user, move_memento(user));
    else
        aim_at_foe(user, move);
}

void move_use(struct battler *user, int move) {
    if (move_is_damaging(move)) {
        move_attack(user, move);
        return;
    }
    tell_of(user, BATTLE_USED_MOVE, move);
    if (SELDOM(user->fighter->charm_points & POINTS_OF_PACE)) {
        struct strike strike = strike_of(user->battle, user->side, move);
        reveal_perks(user, POINTS_OF_PACE, &strike);
    }
    use_status_move(user, move);
}
