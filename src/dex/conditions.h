/* conditions.h - the states that moves put a creature or the field in. Saves hold the numbers. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_DEX_CONDITIONS_H
#define POKEROGUEC_DEX_CONDITIONS_H

/* Those up to LAST_STATUS are the major statuses, of which a creature has at most one. */
enum ailment {
    AILMENT_NONE,
    AILMENT_SLEEP,
    AILMENT_FREEZE,
    AILMENT_PARALYSIS,
    AILMENT_BURN,
    AILMENT_POISON,
    AILMENT_TOXIC,
    AILMENT_CONFUSION,
    AILMENT_FLINCH,
    AILMENT_ONE_OF_THREE, /* freeze, paralysis or burn */
};
enum { LAST_STATUS = AILMENT_TOXIC };

enum weather { WEATHER_NONE, WEATHER_SUN, WEATHER_RAIN, WEATHER_SAND, WEATHER_HAIL };
enum { WEATHER_COUNT = WEATHER_HAIL + 1 };

/* What covers a whole team for five turns. */
enum shield { SHIELD_REFLECT, SHIELD_LIGHT_SCREEN, SHIELD_SAFEGUARD, SHIELD_MIST };
enum { SHIELD_COUNT = SHIELD_MIST + 1 };

/* Where a creature spends the first turn of Fly, Bounce, Dig or Dive. */
enum hideout { HIDEOUT_NONE, HIDEOUT_SKY, HIDEOUT_GROUND, HIDEOUT_WATER };

#endif
