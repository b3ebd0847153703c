/* nurse.c - the bot looking after its party's health. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/nurse.h"

#include "battle/medicine.h"

enum { LOW_PP = 2 };

/* The slot of an attack that has all but run out, or -1. */
static int spent_slot(const struct creature *creature) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        if (move_is_damaging(move) && creature->pp[slot] <= LOW_PP &&
            creature->pp[slot] < move_table[move].pp)
            return slot;
    }
    return -1;
}

int nurse_fitness_percent(const struct adventure *adventure) {
    int total = 0;
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
        int handicaps = (creature->status != AILMENT_NONE) + (spent_slot(creature) >= 0);
        total += creature_hp_percent(creature) * (3 - handicaps) / 3;
    }
    return total / int_max(adventure->player.party_count, 1);
}

int nurse_pick_potion(const struct adventure *adventure, const struct creature *creature) {
    int best = ITEM_NONE;
    int best_hp = creature->hp;
    /* The weaker come first, so a stronger one must heal clearly more. */
    for (int item = ITEM_POTION; item <= ITEM_FULL_RESTORE; item++) {
        struct creature healed = *creature;
        if (adventure->player.bag[item] > 0 && medicine_apply(&healed, item, 0) &&
            healed.hp > best_hp) {
            best = item;
            best_hp = healed.hp + creature->stats[STAT_HP] / 8;
        }
    }
    return best;
}

static bool is_called_for(int item, const struct creature *creature) {
    int kind = item_table[item].kind;
    if (kind == ITEM_KIND_REFILLS_MOVE || kind == ITEM_KIND_REFILLS_MOVES)
        return creature->hp > 0 && spent_slot(creature) >= 0;
    return (kind == ITEM_KIND_CURES || kind == ITEM_KIND_REVIVES) &&
           medicine_helps(creature, item, 0);
}

static int pick_medicine(const struct adventure *adventure, const struct creature *creature,
                         enum care care) {
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (adventure->player.bag[item] > 0 && is_called_for(item, creature))
            return item;
    return creature_hp_percent(creature) < (int)care ? nurse_pick_potion(adventure, creature)
                                                     : ITEM_NONE;
}

bool nurse_tend(const struct adventure *adventure, enum care care, struct command *out) {
    for (int member = 0; member < adventure->player.party_count; member++) {
        const struct creature *creature = &adventure->player.party[member];
        int item = pick_medicine(adventure, creature, care);
        *out = (struct command){COMMAND_USE, {item, member, int_max(spent_slot(creature), 0)}};
        if (item != ITEM_NONE)
            return true;
    }
    return false;
}
