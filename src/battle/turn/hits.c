/* hits.c - moves that do damage. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/odds.h"
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"

const struct perk *move_draw_band(struct battler *target) {
    if (!has_perk(target, POINT_SURVIVES))
        return NULL;
    struct perk_search search = perks_search(target->battle, target->side, POINT_SURVIVES, NULL);
    const struct perk *band = perks_next(&search);
    while (band && !draw_one_in(target, band->one_in))
        band = perks_next(&search);
    return band;
}

static int leave_last_hp(struct battler *target, enum battle_event kind) {
    int taken = hurt(target, target->creature->hp - 1, kind, 0);
    tell(target, BATTLE_ENDURED);
    return taken;
}

int move_hurt_by_blow(struct battler *target, int damage, const struct perk *band,
                      enum battle_event kind) {
    if (!band || damage < target->creature->hp)
        return hurt(target, damage, kind, 0);
    announce_perk(target, band);
    return leave_last_hp(target, kind);
}

static int hit_decoy(struct battler *target, int damage) {
    struct fighter *fighter = target->fighter;
    int taken = int_min(damage, fighter->decoy_hp);
    fighter->decoy_hp = (uint16_t)(fighter->decoy_hp - taken);
    tell_amount(target, fighter->decoy_hp ? BATTLE_DECOY_HIT : BATTLE_DECOY_BROKE, 0, taken);
    return taken;
}

int move_deal_damage(struct battler *user, int damage, bool spare, const struct perk *band) {
    struct battler *target = user->foe;
    bool on_decoy = target->fighter->decoy_hp > 0;
    bool hangs_on = (spare || has_mark(target, MARK_ENDURING)) && damage >= target->creature->hp;
    int taken = on_decoy   ? hit_decoy(target, damage)
                : hangs_on ? leave_last_hp(target, BATTLE_HIT)
                           : move_hurt_by_blow(target, damage, band, BATTLE_HIT);
    if (watched_move(user))
        user->probe->result.damage += on_decoy || !is_standing(target) ? damage : taken;
    return taken;
}

static void tell_effectiveness(struct battler *target, const struct strike *strike) {
    if (!target->events || strike_is_fixed(strike))
        return;
    int effectiveness = strike_effectiveness(strike);
    if (effectiveness != EFFECTIVENESS_NORMAL)
        tell(target,
             effectiveness > EFFECTIVENESS_NORMAL ? BATTLE_SUPER_EFFECTIVE : BATTLE_RESISTED);
}

/* Color Change may alter the foe's type before every perk has answered the hit. */
static void note_effectiveness(const struct battler *user, struct strike *strike) {
    if (has_perk(user, POINT_ON_HITTING) || has_perk(user->foe, POINT_ON_HIT))
        strike->effectiveness = (uint8_t)(strike_is_fixed(strike) ? EFFECTIVENESS_NORMAL
                                                                  : strike_effectiveness(strike));
}

/* A player could tell from the damage or the order of moves what has changed them, so the game
 * tells. */
static void reveal_modifiers(struct battler *user, const struct strike *strike) {
    const uint64_t own = POINT_BIT(POINT_ATTACK) | POINT_BIT(POINT_FINAL_ATTACK) |
                         POINT_BIT(POINT_POWER) | POINT_BIT(POINT_DAMAGE) |
                         POINT_BIT(POINT_CRITICAL_LEVEL) | POINT_BIT(POINT_NEVER_MISSES) |
                         POINT_BIT(POINT_SPARES) | (user->fighter->charm_points & POINTS_OF_PACE);
    const uint64_t foes = POINT_BIT(POINT_FOE_ATTACK) | POINT_BIT(POINT_DEFENSE) |
                          POINT_BIT(POINT_FINAL_DEFENSE) | POINT_BIT(POINT_FOE_DAMAGE);
    if (strike_is_fixed(strike) || strike->helper)
        return;
    reveal_perks(user, own, strike);
    reveal_perks(user->foe, foes, strike);
}

static bool can_hit_again(struct battler *user, const struct strike *strike, int first_status) {
    bool dozed_off = user->creature->status == AILMENT_SLEEP && first_status != AILMENT_SLEEP;
    if (!is_standing(user) || !is_standing(user->foe) || dozed_off)
        return false;
    return strike->move->effect != EFFECT_TRIPLE_KICK || move_draw_hit(user, strike);
}

static void land_hits(struct battler *user, struct strike *strike) {
    struct battler *foe = user->foe;
    int hits = strike_take_variant(strike, draw_variant(user, strike));
    if (hits == 0 && !heal(foe, hp_share(foe, 4)))
        tell(foe, BATTLE_NOTHING_HAPPENED);

    int status = user->creature->status;
    bool spare = strike->move->effect == EFFECT_FALSE_SWIPE || perk_at(user, POINT_SPARES);
    const struct perk *band = NULL; /* once it has come up, for the rest of the move */
    for (int hit = 0; hit < hits && (hit == 0 || can_hit_again(user, strike, status)); hit++) {
        strike_begin_hit(strike, hit);
        if (hit == 0)
            reveal_modifiers(user, strike);
        bool on_decoy = foe->fighter->decoy_hp > 0;
        int damage = draw_damage(user, strike);
        band = band ? band : move_draw_band(foe);
        int dealt = move_deal_damage(user, damage, spare, band);
        if (hit == 0)
            tell_effectiveness(foe, strike);
        if (hit == hits - 1)
            move_end_watch(user);
        note_effectiveness(user, strike);
        move_after_hit(user, strike, dealt, on_decoy);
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
        int half = draw_roll(user, strike_damage(strike, false)) / 2;
        hurt(user, int_clamp(half, 1, max_hp(user->foe) / 2), BATTLE_RECOIL, 0);
    }
    if (effect == EFFECT_ROLLOUT || (fighter_is_in_frenzy(user->fighter) && result != AIM_MISSES))
        move_interrupt(user);
}

void move_strike(struct battler *user, struct strike *strike, int move) {
    int effect = strike->move->effect;
    enum aim_result result = move_aim(user, strike, move);
    if (effect == EFFECT_BRICK_BREAK && (result == AIM_LANDS || result == AIM_HAS_NO_EFFECT))
        break_screens(user->foe);
    if (result != AIM_LANDS) {
        fall_short(user, strike, result);
    } else {
        bool on_decoy = user->foe->fighter->decoy_hp > 0;
        move_note_working(user);
        land_hits(user, strike);
        if (has_perk(user->foe, POINT_STUDIES))
            user->fighter->studied = (uint8_t)int_min(user->fighter->studied + 1, STUDIED_MAX);
        move_after_hits(user, strike, move, on_decoy);
    }
    if (effect == EFFECT_EXPLODE)
        hurt(user, user->creature->hp, BATTLE_RECOIL, 0);
    if (effect == EFFECT_SPIT_UP && result != AIM_MISSES)
        user->fighter->stockpile = 0;
}

static void fail(struct battler *user, enum obstacle obstacle) {
    if (obstacle == OBSTACLE_ABILITY) {
        struct battler *holder = has_perk(user, POINT_BLOCKS_EXPLOSIONS) ? user : user->foe;
        is_blocked_by(holder, perk_at(holder, POINT_BLOCKS_EXPLOSIONS));
    }
    fails_for(user, obstacle);
    tell(user, BATTLE_FAILED);
}

void move_attack(struct battler *user, int move) {
    if (move_prepares(user, move))
        return;
    tell_of(user, BATTLE_USED_MOVE, move);
    struct strike strike = strike_of(user->battle, user->side, move);
    enum obstacle obstacle = strike_obstacle(&strike);
    if (obstacle)
        fail(user, obstacle);
    else if (strike.move->effect == EFFECT_FUTURE)
        move_foresee(user, &strike, move);
    else
        move_strike(user, &strike, move);
    if (strike.move->effect == EFFECT_BIDE)
        move_interrupt(user);
}
