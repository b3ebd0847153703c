/* long_moves.c - moves that take several turns. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/odds.h"
#include "battle/turn/ailments.h"
#include "battle/turn/draws.h"
#include "battle/turn/moves.h"

enum { BIDE_TURNS = 2, ROLLOUT_TURNS = DOUBLINGS_MAX + 1, FUTURE_TURNS = 3 };

bool move_prepares(struct battler *user, int move) {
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
        move_change_user(user, 1 << STAT_DEFENSE, 1);
    move_pause_watch(user, PROBE_WAITING);
    return true;
}

void move_interrupt(struct battler *user) {
    struct fighter *fighter = user->fighter;
    fighter->locked_move = MOVE_NONE;
    fighter->locked_turns = 0;
    fighter->bide_damage = 0;
}

void move_keep_going(struct battler *user, int move) {
    struct fighter *fighter = user->fighter;
    bool begins = fighter->locked_move != move;
    fighter->locked_move = (uint16_t)move;
    if (fighter_is_in_frenzy(fighter)) {
        if (begins)
            fighter->locked_turns = draw_hidden_turns(user, HIDDEN_FRENZY, 2);
    } else if (++fighter->locked_turns >= ROLLOUT_TURNS ||
               user->creature->status == AILMENT_SLEEP) {
        move_interrupt(user);
    }
}

void move_tire(struct battler *user) {
    struct fighter *fighter = user->fighter;
    bool spent = fighter->locked_turns <= 1;
    if (!spent && user->creature->status != AILMENT_SLEEP) {
        fighter->locked_turns--;
        return;
    }
    bool rampage = move_table[fighter->locked_move].effect == EFFECT_RAMPAGE;
    move_interrupt(user);
    if (spent && rampage)
        ailment_befall(user, AILMENT_CONFUSION);
}

void move_foresee(struct battler *user, struct strike *strike, int move) {
    struct team *foes = user->foe->team;
    foes->future_turns = FUTURE_TURNS;
    foes->future_move = (uint16_t)move;
    foes->future_damage = (uint16_t)int_min(draw_damage(user, strike), STORED_DAMAGE_MAX);
    tell_of(user, BATTLE_PREPARING, move);
    move_pause_watch(user, PROBE_PUT_OFF);
}

void move_land_foreseen(struct battler *target) {
    struct battler *user = target->foe;
    int move = target->team->future_move;
    if (is_probed(user) && user->probe->result.state == PROBE_PUT_OFF)
        user->probe->result.state = PROBE_WATCHING;
    struct strike strike = strike_of(target->battle, user->side, move);
    tell_of(target, BATTLE_MOVE_TOOK_EFFECT, move);
    target->fighter->marks &= ~MARK_ENDURING;
    if (move_draw_hit(user, &strike)) {
        move_note_working(user);
        move_deal_damage(user, target->team->future_damage, perk_at(user, POINT_SPARES),
                         move_draw_band(target));
    } else {
        tell(target, BATTLE_FAILED);
    }
    move_end_watch(user);
}
