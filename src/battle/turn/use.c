/* use.c - announces a move, aims it, and hands it to the code for its kind. */
#include "battle/odds.h"
#include "battle/turn/ailments.h"
#include "battle/turn/moves.h"
#include "battle/turn/triggers.h"

enum aim_result move_aim(struct battler *user, const struct strike *strike, int move) {
    struct battler *foe = user->foe;
    uint32_t traits = strike->move->traits;
    if (has_mark(foe, MARK_PROTECTED) && traits & TRAIT_BLOCKABLE) {
        tell(foe, BATTLE_PROTECTED);
        return AIM_BLOCKED;
    }
    if (strike_meets_immunity(strike)) {
        tell(foe, BATTLE_UNAFFECTED);
        return AIM_HAS_NO_EFFECT;
    }
    if (draw_below(user, 100) >= odds_hit_percent(strike)) {
        tell(user, BATTLE_MISSED);
        return AIM_MISSES;
    }
    if (trigger_absorbing(foe, strike))
        return AIM_HAS_NO_EFFECT;
    if (traits & TRAIT_BLOCKABLE)
        foe->fighter->last_move_taken = (uint16_t)move;
    return AIM_LANDS;
}

/* Whether the foe was waiting with `mark` to take the move over, and has now used it. */
static bool is_taken_over(struct battler *user, int move, int mark, int by_move) {
    if (!has_mark(user->foe, mark))
        return false;
    user->foe->fighter->marks &= ~mark;
    tell_of(user->foe, BATTLE_MOVE_TOOK_EFFECT, by_move);
    move_use(user->foe, move);
    return true;
}

static bool curse_oneself(struct battler *user) {
    bool slowed = stages_change(user, 1 << STAT_SPEED, -1);
    return stages_change(user, 1 << STAT_ATTACK | 1 << STAT_DEFENSE, 1) || slowed;
}

/* A miss tells its own story, so it does not count as failing. */
static bool aim_at_foe(struct battler *user, int move) {
    const struct move *row = &move_table[move];
    if (row->effect == EFFECT_CURSE && !has_type(user, TYPE_GHOST))
        return curse_oneself(user);
    struct strike strike = strike_of(user->battle, user->side, move);
    if (move_aim(user, &strike, move) != AIM_LANDS ||
        (row->traits & TRAIT_BOUNCES &&
         is_taken_over(user, move, MARK_MAGIC_COAT, MOVE_MAGIC_COAT)))
        return true;
    if (user->foe->fighter->decoy_hp && !(row->traits & TRAIT_PASSES_DECOY))
        return false;
    return move_on_foe(user, move);
}

static bool use_status_move(struct battler *user, int move) {
    const struct move *row = &move_table[move];
    if (row->traits & TRAIT_SNATCHABLE && is_taken_over(user, move, MARK_SNATCHING, MOVE_SNATCH))
        return true;
    switch ((enum move_aim)row->aim) {
    case AIM_FOE:
        return aim_at_foe(user, move);
    case AIM_USER:
        return move_on_user(user, move);
    case AIM_FIELD:
        return move_on_field(user, move);
    }
    return false;
}

void move_use(struct battler *user, int move) {
    if (move_is_damaging(move)) {
        move_attack(user, move);
        return;
    }
    tell_of(user, BATTLE_USED_MOVE, move);
    if (!use_status_move(user, move))
        tell(user, BATTLE_FAILED);
}
