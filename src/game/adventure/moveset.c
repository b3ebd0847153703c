/* moveset.c - how good a creature's four moves are, taken together. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/moveset.h"

#include "base/arith.h"

enum {
    TYPICAL_POWER = 40, /* of a move whose effect works its power out */
    /* An attack that is never the best still counts this little, for its PP. */
    SPARE_MOVE_SHARE = 8,
    /* There is seldom time for a second status move in one battle. */
    SECOND_STATUS_SHARE = 3,
};

/* Allowing for the hits that a move makes, and the turns or the HP that it costs. */
static int usable_power(const struct move *move) {
    int power = move->power ? move->power : TYPICAL_POWER;
    switch (move->effect) {
    case EFFECT_HITS_2_TO_5:
        return power * 3;
    case EFFECT_HITS_TWICE:
        return power * 2;
    case EFFECT_RECOIL:
    case EFFECT_RAMPAGE:
    case EFFECT_HIDE:
        return power * 4 / 5;
    case EFFECT_WIND_UP:
    case EFFECT_SOLAR_BEAM:
    case EFFECT_SKULL_BASH:
    case EFFECT_RECHARGE:
    case EFFECT_FUTURE:
        return power / 2;
    case EFFECT_EXPLODE:
    case EFFECT_FOCUS_PUNCH:
    case EFFECT_DREAM_EATER:
    case EFFECT_SNORE:
    case EFFECT_SPIT_UP:
    case EFFECT_FAKE_OUT:
    case EFFECT_BIDE:
    case EFFECT_COUNTER:
    case EFFECT_MIRROR_COAT:
        return power / 10;
    default:
        return power;
    }
}

static int attacking_stat(const struct move *move) {
    return type_is_special(move->type) ? STAT_SP_ATTACK : STAT_ATTACK;
}

static int accuracy_percent(const struct move *move) {
    return move->accuracy ? move->accuracy : 100;
}

int moveset_attack_worth(const struct creature *creature, int move) {
    const struct move *row = &move_table[move];
    if (!move_is_damaging(move))
        return 0;
    int worth =
        usable_power(row) * creature->stats[attacking_stat(row)] * accuracy_percent(row) / 100;
    return species_has_type(creature->species, row->type) ? worth * 3 / 2 : worth;
}

int moveset_attacks_worth(const struct creature *creature) {
    int best[TYPE_COUNT] = {0};
    int total = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        int worth = moveset_attack_worth(creature, move);
        total += worth * 2 * TYPE_COUNT / SPARE_MOVE_SHARE;
        for (int type = 0; type < TYPE_COUNT && worth > 0; type++)
            best[type] = int_max(best[type], worth * type_chart[move_table[move].type][type]);
    }
    for (int type = 0; type < TYPE_COUNT; type++)
        total += best[type];
    return total;
}

int moveset_main_stat(const struct creature *creature) {
    int best = creature->moves[0];
    for (int slot = 1; slot < MOVE_SLOTS; slot++)
        if (moveset_attack_worth(creature, creature->moves[slot]) >
            moveset_attack_worth(creature, best))
            best = creature->moves[slot];
    return attacking_stat(&move_table[best]);
}

static int stages_percent(const struct creature *creature, const struct move *move) {
    enum { MAIN_STAT = 32, OTHER_STAT = 8, FOES_STAT = 6 };
    int percent = 0;
    for (int stat = 0; stat < STAGED_STAT_COUNT; stat++) {
        if (!(move->stats >> stat & 1))
            continue;
        if (move->traits & TRAIT_CHANGES_USER)
            percent +=
                move->stages * (stat == moveset_main_stat(creature) ? MAIN_STAT : OTHER_STAT);
        else
            percent -= move->stages * FOES_STAT;
    }
    return percent;
}

/* What a status move adds to the worth of a creature's attacks. */
static int status_percent(const struct creature *creature, int move) {
    static const uint8_t by_ailment[AILMENT_ONE_OF_THREE + 1] = {
        [AILMENT_SLEEP] = 80,  [AILMENT_PARALYSIS] = 40, [AILMENT_BURN] = 50,
        [AILMENT_POISON] = 25, [AILMENT_TOXIC] = 40,     [AILMENT_CONFUSION] = 32};
    static const uint8_t by_effect[EFFECT_COUNT] = {
        [EFFECT_HEAL] = 40,       [EFFECT_SUN_HEAL] = 35,  [EFFECT_LEECH_SEED] = 45,
        [EFFECT_YAWN] = 30,       [EFFECT_CURSE] = 20,     [EFFECT_REST] = 15,
        [EFFECT_BELLY_DRUM] = 15, [EFFECT_SUBSTITUTE] = 8, [EFFECT_SHIELD] = 10};
    const struct move *row = &move_table[move];
    if (move == MOVE_NONE || move_is_damaging(move))
        return 0;
    int percent = by_ailment[row->ailment] + by_effect[row->effect];
    if (row->effect != EFFECT_MEMENTO)
        percent += stages_percent(creature, row);
    return int_max(percent, 0) * accuracy_percent(row) / 100;
}

int moveset_worth(const struct creature *creature) {
    int best = 0, second = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int percent = status_percent(creature, creature->moves[slot]);
        second = int_max(second, int_min(best, percent));
        best = int_max(best, percent);
    }
    int64_t percent = 100 + best + second / SECOND_STATUS_SHARE;
    return (int)(moveset_attacks_worth(creature) * percent / 100);
}
