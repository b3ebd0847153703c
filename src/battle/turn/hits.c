/* hits.c - moves that do damage. */
#include "battle/odds.h"
#include "battle/turn/ailments.h"
#include "battle/turn/moves.h"
#include "battle/turn/triggers.h"

enum { BIDE_TURNS = 2, ROLLOUT_TURNS = DOUBLINGS_MAX + 1, FUTURE_TURNS = 3, COINS_PER_LEVEL = 5 };

/* Whether this turn goes on preparing the move. */
static bool prepares(struct battler *user, int move) {
    struct fighter *fighter = user->fighter;
    int effect = move_table[move].effect;
    bool under_way = fighter->locked_move == move;
    switch (effect) {
    case EFFECT_SOLAR_BEAM:
    case EFFECT_WIND_UP:
    case EFFECT_SKULL_BASH:
    case EFFECT_HIDE:
        fighter->locked_move = MOVE_NONE;
        if (under_way ||
            (effect == EFFECT_SOLAR_BEAM && battle_weather(user->battle) == WEATHER_SUN))
            return false;
        break;
    case EFFECT_BIDE:
        if (under_way && fighter->locked_turns <= 1)
            return false;
        fighter->locked_turns = (uint8_t)(under_way ? fighter->locked_turns - 1 : BIDE_TURNS);
        break;
    default:
        return false;
    }
    fighter->locked_move = (uint16_t)move;
    tell_of(user, BATTLE_PREPARING, move);
    if (effect == EFFECT_SKULL_BASH)
        stages_change(user, 1 << STAT_DEFENSE, 1);
    return true;
}

int move_deal_damage(struct battler *target, int damage, bool spare) {
    struct fighter *fighter = target->fighter;
    if (fighter->decoy_hp) {
        int taken = int_min(damage, fighter->decoy_hp);
        fighter->decoy_hp = (uint16_t)(fighter->decoy_hp - taken);
        tell_amount(target, fighter->decoy_hp ? BATTLE_DECOY_HIT : BATTLE_DECOY_BROKE, 0, taken);
        return taken;
    }
    bool endures = has_mark(target, MARK_ENDURING);
    if (!(endures || spare) || damage < target->creature->hp)
        return hurt(target, damage, BATTLE_HIT, 0);
    int taken = hurt(target, target->creature->hp - 1, BATTLE_HIT, 0);
    tell(target, BATTLE_ENDURED);
    return taken;
}

static int roll_damage(struct battler *user, const struct strike *strike) {
    int one_in = odds_critical_one_in(strike);
    bool critical = one_in > 0 && draw_one_in(user, one_in);
    if (critical)
        tell(user->foe, BATTLE_CRITICAL);
    int roll = ROLL_LOWEST + draw_below(user, ROLL_COUNT);
    return strike_hit_damage(strike, critical, roll);
}

static void bring_side_effect(struct battler *user, const struct move *move, bool on_decoy) {
    int percent = scaled_at(user, POINT_SIDE_EFFECT_CHANCE, move->chance);
    if (draw_below(user, 100) >= percent)
        return;
    if (move->traits & TRAIT_CHANGES_USER)
        stages_change(user, move->stats, move->stages);
    else if (on_decoy || perk_at(user->foe, POINT_BLOCKS_SIDE_EFFECTS))
        return;
    else if (move->ailment)
        ailment_inflict(user->foe, move->ailment);
    else
        stages_inflict(user->foe, move->stats, move->stages);
}

static void take_last_revenge(struct battler *fallen) {
    struct battler *foe = fallen->foe;
    if (has_mark(fallen, MARK_DESTINY_BOND))
        hurt(foe, foe->creature->hp, BATTLE_HURT_BY_MOVE, MOVE_DESTINY_BOND);
    int slot = slot_of_move(foe->fighter->moves, foe->fighter->last_move);
    if (has_mark(fallen, MARK_GRUDGE) && slot >= 0) {
        spend_pp(foe, slot, PP_MAX);
        tell_of(foe, BATTLE_LOST_PP, foe->fighter->last_move);
    }
}

/* What follows from a hit on the creature itself. */
static void react(struct battler *target, const struct strike *strike, int dealt) {
    struct fighter *fighter = target->fighter;
    /* Counter and thawing go by the type in the move's row, which is Normal for Hidden Power. */
    bool special = strike->special && strike->move->effect != EFFECT_HIDDEN_POWER;
    fighter->marks |= special ? MARK_HIT_SPECIALLY : MARK_HIT_PHYSICALLY;
    fighter->last_damage = (uint16_t)dealt;
    if (fighter->locked_move == MOVE_BIDE)
        fighter->bide_damage = (uint16_t)int_min(fighter->bide_damage + dealt, STORED_DAMAGE_MAX);
    if (has_mark(target, MARK_RAGING))
        stages_change(target, 1 << STAT_ATTACK, 1);
    if (target->creature->status == AILMENT_FREEZE && strike->move->type == TYPE_FIRE &&
        is_standing(target))
        ailment_cure_status(target);
    trigger_on(target, POINT_ON_HIT, (struct occasion){.strike = strike});
    if (!is_standing(target))
        take_last_revenge(target);
}

static void tell_effectiveness(struct battler *target, const struct strike *strike) {
    if (!target->events || strike_is_fixed(strike))
        return;
    int effectiveness = strike_effectiveness(strike);
    if (effectiveness != EFFECTIVENESS_NORMAL)
        tell(target,
             effectiveness > EFFECTIVENESS_NORMAL ? BATTLE_SUPER_EFFECTIVE : BATTLE_RESISTED);
}

static int land_hit(struct battler *user, const struct strike *strike, bool first) {
    struct battler *foe = user->foe;
    const struct move *move = strike->move;
    bool on_decoy = foe->fighter->decoy_hp > 0;
    int dealt =
        move_deal_damage(foe, roll_damage(user, strike), move->effect == EFFECT_FALSE_SWIPE);
    if (first)
        tell_effectiveness(foe, strike);
    if (move->effect == EFFECT_DRAIN)
        drain(user, int_max(1, dealt / 2));
    if (move->effect == EFFECT_DREAM_EATER)
        heal(user, int_max(1, dealt / 2));
    if (move->chance)
        bring_side_effect(user, move, on_decoy);
    if (!on_decoy)
        react(foe, strike, dealt);
    return dealt;
}

static bool can_hit_again(struct battler *user, const struct strike *strike, int first_status) {
    bool dozed_off = user->creature->status == AILMENT_SLEEP && first_status != AILMENT_SLEEP;
    if (!is_standing(user) || !is_standing(user->foe) || dozed_off)
        return false;
    return strike->move->effect != EFFECT_TRIPLE_KICK ||
           draw_below(user, 100) < odds_hit_percent(strike);
}

/* Returns the damage dealt in all. */
static int land_hits(struct battler *user, struct strike *strike) {
    int variants = strike_variant_count(strike);
    int hits = strike_take_variant(strike, variants > 1 ? draw_below(user, variants) : 0);
    if (hits == 0) {
        if (!heal(user->foe, hp_share(user->foe, 4)))
            tell(user->foe, BATTLE_UNAFFECTED);
        return 0;
    }
    int status = user->creature->status;
    int dealt = 0;
    for (int hit = 0; hit < hits && (hit == 0 || can_hit_again(user, strike, status)); hit++) {
        strike_begin_hit(strike, hit);
        dealt += land_hit(user, strike, hit == 0);
    }
    return dealt;
}

static void lock_into(struct battler *user, int move, int fewest_turns, int most_turns) {
    if (user->fighter->locked_move == move)
        return;
    user->fighter->locked_move = (uint16_t)move;
    user->fighter->locked_turns = draw_turns(user, fewest_turns, most_turns);
}

static void roll_on(struct battler *user, int move) {
    user->fighter->locked_move = (uint16_t)move;
    if (++user->fighter->locked_turns >= ROLLOUT_TURNS || user->creature->status == AILMENT_SLEEP)
        move_interrupt(user);
}

static void wake(struct battler *sleeper) {
    if (sleeper->creature->status == AILMENT_SLEEP && is_standing(sleeper))
        ailment_cure_status(sleeper);
}

static void spin_free(struct battler *user) {
    struct fighter *fighter = user->fighter;
    if (has_mark(user, MARK_SEEDED))
        tell_of(user, BATTLE_EFFECT_ENDED, MOVE_LEECH_SEED);
    if (fighter->timers[TIMER_BIND])
        tell_of(user, BATTLE_EFFECT_ENDED, fighter->binding_move);
    if (user->team->spikes)
        tell_of(user, BATTLE_EFFECT_ENDED, MOVE_SPIKES);
    fighter->marks &= ~MARK_SEEDED;
    fighter->timers[TIMER_BIND] = 0;
    user->team->spikes = 0;
}

static void scatter_coins(struct battler *user) {
    int money = user->battle->pay_day + COINS_PER_LEVEL * user->creature->level;
    if (user->side == SIDE_PLAYER)
        user->battle->pay_day = (uint16_t)int_min(money, PAY_DAY_MAX);
    tell(user, BATTLE_COINS);
}

static void follow_through(struct battler *user, int move, int dealt, bool on_decoy) {
    const struct move *row = &move_table[move];
    struct fighter *fighter = user->fighter;
    struct battler *foe = user->foe;
    bool touched = !on_decoy && is_standing(foe);
    switch (row->effect) {
    case EFFECT_RECOIL:
        if (dealt > 0 && !perk_at(user, POINT_BLOCKS_RECOIL))
            hurt(user, int_max(1, dealt / row->amount), BATTLE_RECOIL, 0);
        break;
    case EFFECT_STRUGGLE:
        hurt(user, int_max(1, dealt / 4), BATTLE_RECOIL, 0);
        break;
    case EFFECT_RECHARGE:
        fighter->marks |= MARK_RECHARGING;
        break;
    case EFFECT_RAMPAGE:
        lock_into(user, move, 2, 3);
        break;
    case EFFECT_UPROAR:
        lock_into(user, move, 2, 5);
        wake(user);
        wake(foe);
        break;
    case EFFECT_ROLLOUT:
        roll_on(user, move);
        break;
    case EFFECT_BIND:
        if (touched && begin_timer(foe, TIMER_BIND, draw_turns(user, 3, 6), move))
            foe->fighter->binding_move = (uint16_t)move;
        break;
    case EFFECT_SMELLING_SALTS:
        if (touched && foe->creature->status == AILMENT_PARALYSIS)
            ailment_cure_status(foe);
        break;
    case EFFECT_FURY_CUTTER:
        fighter->fury_cuts = (uint8_t)int_min(fighter->fury_cuts + 1, DOUBLINGS_MAX);
        fighter->marks |= MARK_CUT;
        break;
    case EFFECT_RAGE:
        fighter->marks |= MARK_RAGING;
        break;
    case EFFECT_RAPID_SPIN:
        spin_free(user);
        break;
    case EFFECT_PAY_DAY:
        scatter_coins(user);
        break;
    default:
        break;
    }
}

static void break_screens(struct battler *target) {
    for (int shield = SHIELD_REFLECT; shield <= SHIELD_LIGHT_SCREEN; shield++) {
        if (target->team->shields[shield])
            tell_of(target, BATTLE_EFFECT_ENDED, move_of_shield(shield));
        target->team->shields[shield] = 0;
    }
}

static void fall_short(struct battler *user, const struct strike *strike, enum aim_result result) {
    int effect = strike->move->effect;
    if (effect == EFFECT_CRASH && result != AIM_HAS_NO_EFFECT && strike_effectiveness(strike)) {
        int roll = ROLL_LOWEST + draw_below(user, ROLL_COUNT);
        int half = strike_hit_damage(strike, false, roll) / 2;
        hurt(user, int_clamp(half, 1, max_hp(user->foe) / 2), BATTLE_RECOIL, 0);
    }
    if (effect == EFFECT_ROLLOUT || (effect == EFFECT_RAMPAGE && result != AIM_BLOCKED))
        move_interrupt(user);
}

/* The damage is settled now, and the accuracy when it lands. */
static void foresee(struct battler *user, const struct strike *strike, int move) {
    struct team *foes = user->foe->team;
    foes->future_turns = FUTURE_TURNS;
    foes->future_move = (uint16_t)move;
    foes->future_damage = (uint16_t)int_min(roll_damage(user, strike), STORED_DAMAGE_MAX);
    tell_of(user, BATTLE_PREPARING, move);
}

void move_strike(struct battler *user, struct strike *strike, int move) {
    int effect = strike->move->effect;
    enum aim_result result = move_aim(user, strike, move);
    if (result != AIM_LANDS) {
        fall_short(user, strike, result);
    } else {
        bool on_decoy = user->foe->fighter->decoy_hp > 0;
        if (effect == EFFECT_BRICK_BREAK)
            break_screens(user->foe);
        int dealt = land_hits(user, strike);
        if (effect != EFFECT_HIT)
            follow_through(user, move, dealt, on_decoy);
    }
    if (effect == EFFECT_EXPLODE)
        hurt(user, user->creature->hp, BATTLE_RECOIL, 0);
    if (effect == EFFECT_SPIT_UP)
        user->fighter->stockpile = 0;
}

void move_attack(struct battler *user, int move) {
    if (prepares(user, move))
        return;
    tell_of(user, BATTLE_USED_MOVE, move);
    struct strike strike = strike_of(user->battle, user->side, move);
    if (strike_fails(&strike))
        tell(user, BATTLE_FAILED);
    else if (strike.move->effect == EFFECT_FUTURE)
        foresee(user, &strike, move);
    else
        move_strike(user, &strike, move);
    if (strike.move->effect == EFFECT_BIDE)
        move_interrupt(user);
}
