/* medicine.c - items that heal a creature, in a battle or out of one. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/medicine.h"

#include "base/arith.h"

bool item_is_medicine(int item) {
    int kind = item_table[item].kind;
    return kind >= ITEM_KIND_HEALS && kind <= ITEM_KIND_REFILLS_MOVES;
}

bool medicine_cures_everything(int item) {
    const struct item *row = &item_table[item];
    return row->kind == ITEM_KIND_HEALS_AND_CURES ||
           (row->kind == ITEM_KIND_CURES && row->amount == AILMENT_NONE);
}

/* An amount of 0 fills it up. */
static int topped_up(int value, int amount, int most) {
    return amount == 0 ? most : int_min(value + amount, most);
}

static bool heal(struct creature *creature, int amount) {
    if (creature->hp == 0 || creature->hp == creature->stats[STAT_HP])
        return false;
    creature->hp = (uint16_t)topped_up(creature->hp, amount, creature->stats[STAT_HP]);
    return true;
}

static bool cure(struct creature *creature, int ailment) {
    int status = creature->status == AILMENT_TOXIC ? AILMENT_POISON : creature->status;
    if (creature->hp == 0 || !status || (ailment != AILMENT_NONE && ailment != status))
        return false;
    creature_cure(creature);
    return true;
}

static bool revive(struct creature *creature, int percent) {
    if (creature->hp > 0)
        return false;
    creature->hp = (uint16_t)int_max(1, creature->stats[STAT_HP] * percent / 100);
    creature_cure(creature);
    return true;
}

static bool refill(struct creature *creature, int slot, int amount) {
    int most = move_table[creature->moves[slot]].pp;
    if (creature->pp[slot] >= most)
        return false;
    creature->pp[slot] = (uint8_t)topped_up(creature->pp[slot], amount, most);
    return true;
}

bool medicine_apply(struct creature *creature, int item, int slot) {
    int amount = item_table[item].amount;
    bool helped = false;
    switch ((enum item_kind)item_table[item].kind) {
    case ITEM_KIND_HEALS:
        return heal(creature, amount);
    case ITEM_KIND_HEALS_AND_CURES:
        helped = heal(creature, amount);
        return cure(creature, AILMENT_NONE) || helped;
    case ITEM_KIND_CURES:
        return cure(creature, amount);
    case ITEM_KIND_REVIVES:
        return revive(creature, amount);
    case ITEM_KIND_REFILLS_MOVE:
        return slot >= 0 && slot < MOVE_SLOTS && refill(creature, slot, amount);
    case ITEM_KIND_REFILLS_MOVES:
        for (int each = 0; each < MOVE_SLOTS; each++)
            helped |= refill(creature, each, amount);
        return helped;
    case ITEM_KIND_NONE:
    case ITEM_KIND_BALL:
    case ITEM_KIND_EVOLVES:
    case ITEM_KIND_MACHINE:
    case ITEM_KIND_HELD:
        break;
    }
    return false;
}

bool medicine_helps(const struct creature *creature, int item, int slot) {
    struct creature trial = *creature;
    return medicine_apply(&trial, item, slot);
}
