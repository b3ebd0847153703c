/* weather.c - the weather changing, and the creatures that change with it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/turn/weather.h"

static void follow(struct battler *self) {
    static const uint8_t types[WEATHER_COUNT] = {TYPE_NORMAL, TYPE_FIRE, TYPE_WATER, TYPE_NORMAL,
                                                 TYPE_ICE};
    if (!perk_at(self, POINT_FOLLOWS_WEATHER))
        return;
    int type = types[battle_weather(self->battle)];
    if (!has_type(self, type))
        become_type(self, type);
}

void weather_follow(struct battler *self) {
    follow(self);
    follow(self->foe);
}

void weather_begin(struct battler *self, int weather, int turns) {
    static const uint16_t news[WEATHER_COUNT] = {BATTLE_WEATHER_ENDED, BATTLE_SUN_BEGAN,
                                                 BATTLE_RAIN_BEGAN, BATTLE_SAND_BEGAN,
                                                 BATTLE_HAIL_BEGAN};
    self->battle->weather = (uint8_t)weather;
    self->battle->weather_turns = (uint8_t)turns;
    tell(self, news[weather]);
    weather_follow(self);
}
