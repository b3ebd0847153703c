/* traveller.c - someone who walks the world: the player, or the rival. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/traveller.h"

#include "game/adventure/adventure.h"

int traveller_badge_count(const struct traveller *traveller) {
    return bit_count(traveller->badges);
}

int traveller_level_cap(const struct traveller *traveller) {
    return FIRST_LEVEL_CAP + LEVELS_PER_BADGE * traveller_badge_count(traveller);
}

int traveller_top_level(const struct traveller *traveller) {
    int level = 0;
    for (int member = 0; member < traveller->party_count; member++)
        level = int_max(level, traveller->party[member].level);
    return level;
}

int traveller_type_count(const struct traveller *traveller) {
    unsigned types = 0;
    for (int member = 0; member < traveller->party_count; member++)
        types |= species_type_set(traveller->party[member].species);
    return bit_count(types);
}
