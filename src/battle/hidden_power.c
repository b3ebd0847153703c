/* hidden_power.c - the type and power that a creature gives Hidden Power. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/hidden_power.h"

/* One bit from each IV, as a number from 0 to 63. */
static int gather_iv_bits(const struct creature *creature, int bit) {
    static const uint8_t stats[] = {STAT_HP,    STAT_ATTACK,    STAT_DEFENSE,
                                    STAT_SPEED, STAT_SP_ATTACK, STAT_SP_DEFENSE};
    int number = 0;
    for (int i = 0; i < STAT_COUNT; i++)
        number |= (creature->ivs[stats[i]] >> bit & 1) << i;
    return number;
}

static int type_by_ivs(const struct creature *creature) {
    static const uint8_t types[] = {TYPE_FIGHTING, TYPE_FLYING, TYPE_POISON, TYPE_GROUND,
                                    TYPE_ROCK,     TYPE_BUG,    TYPE_GHOST,  TYPE_STEEL,
                                    TYPE_FIRE,     TYPE_WATER,  TYPE_GRASS,  TYPE_ELECTRIC,
                                    TYPE_PSYCHIC,  TYPE_ICE,    TYPE_DRAGON, TYPE_DARK};
    return types[gather_iv_bits(creature, 0) * 15 / 63];
}

int hidden_power_type(const struct creature *creature) {
    return creature->hidden_type == TYPE_NORMAL ? type_by_ivs(creature) : creature->hidden_type;
}

int hidden_power_strength(const struct creature *creature) {
    return gather_iv_bits(creature, 1) * 40 / 63 + 30;
}

void hidden_power_set_type(struct creature *creature, int type) {
    creature->hidden_type = (uint8_t)(type == type_by_ivs(creature) ? TYPE_NORMAL : type);
}
