/* field_moves.c - moves aimed at the whole field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/moves.h"
#include "battle/turn/weather.h"

#include <string.h>

enum { PERISH_TURNS = 4 };

static bool change_weather(struct battler *user, int weather) {
    if (user->battle->weather == weather)
        return fails_for(user, OBSTACLE_IN_EFFECT);
    weather_begin(user, weather, SHIELD_TURNS);
    return true;
}

static bool lay_spikes(struct battler *target) {
    if (target->team->spikes == SPIKES_MAX)
        return fails_for(target, OBSTACLE_IN_EFFECT);
    target->team->spikes++;
    tell_of(target, BATTLE_EFFECT_BEGAN, MOVE_SPIKES);
    return true;
}

static bool haze(struct battler *user) {
    memset(user->fighter->stages, 0, sizeof user->fighter->stages);
    memset(user->foe->fighter->stages, 0, sizeof user->fighter->stages);
    tell(user, BATTLE_STAGES_RESET);
    return true;
}

static bool hears_perish_song(struct battler *listener) {
    return !is_blocked_by(listener, perk_at(listener, POINT_BLOCKS_SOUND)) &&

           begin_timer(listener, TIMER_PERISH, PERISH_TURNS, MOVE_PERISH_SONG);
}

static bool sing_perish_song(struct battler *user) {
    bool heard = hears_perish_song(user);
    return hears_perish_song(user->foe) || heard;
}

bool move_on_field(struct battler *user, int move) {
    switch (move_table[move].effect) {
    case EFFECT_WEATHER:
        return change_weather(user, move_table[move].amount);
    case EFFECT_SPIKES:
        return lay_spikes(user->foe);
    case EFFECT_HAZE:
        return haze(user);
    case EFFECT_PERISH_SONG:
        return sing_perish_song(user);
    case EFFECT_MUD_SPORT:
        return begin_mark(user, MARK_MUD_SPORT, move);
    case EFFECT_WATER_SPORT:
        return begin_mark(user, MARK_WATER_SPORT, move);
    default:
        return false;
    }
}
