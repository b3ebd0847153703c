/* traveller.c - someone who walks the world: the player, or the rival. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/traveller.h"

#include "game/adventure/adventure.h"

int traveller_badge_count(const struct traveller *traveller) {
    int count = 0;
    for (int gym = 0; gym < GYM_COUNT; gym++)
        count += traveller_has_badge(traveller, gym);
    return count;
}

int traveller_level_cap(const struct traveller *traveller) {
    return FIRST_LEVEL_CAP + LEVELS_PER_BADGE * traveller_badge_count(traveller);
}
