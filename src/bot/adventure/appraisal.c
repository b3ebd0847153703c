/* appraisal.c - what the bot thinks of moves and creatures, from their pages in the dex. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "bot/adventure/appraisal.h"

#include "game/adventure/adventure.h"
#include "game/adventure/moveset.h"
#include "game/adventure/party.h"

enum {
    /* In base stat points: */
    WORTH_PER_LEVEL = 8,
    SHARED_TYPE_COST = 45,
    RECRUIT_MARGIN = 40,
    LEVELS_OF_PROMISE = 20, /* how far ahead an evolution counts */
};

static int moves_worth(const struct creature *creature, enum bot_skill skill) {
    return bot_uses_status_moves(skill) ? moveset_worth(creature) : moveset_attacks_worth(creature);
}

struct lesson_plan appraise_lesson(const struct creature *creature, int move,
                                   enum bot_skill skill) {
    struct lesson_plan plan = {0};
    if (creature_knows(creature, move))
        return plan;
    int before = moves_worth(creature, skill);
    int most = before;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        struct creature taught = *creature;
        taught.moves[slot] = (uint16_t)move;
        int worth = moves_worth(&taught, skill);
        if (worth > most) {
            most = worth;
            plan = (struct lesson_plan){slot, (worth - before) / (before / 100 + 1)};
        }
    }
    return plan;
}

int appraise_match(const struct adventure *adventure, const struct creature *creature, int type) {
    bool inverse = adventure_has(adventure, CHALLENGE_INVERSE);
    int offense = 1;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        if (creature->pp[slot] > 0 && move_is_damaging(move))
            offense = int_max(offense, moveset_attack_worth(creature, move) / 100 *
                                           type_halves(inverse, move_table[move].type, type));
    }
    int bulk = creature->hp * (creature->stats[STAT_DEFENSE] + creature->stats[STAT_SP_DEFENSE]);
    int threat = type_effectiveness(inverse, type, species_table[creature->species].types);
    return creature->hp == 0 ? 0 : 1 + offense * (bulk / (threat + 1));
}

static int form_at(const struct adventure *adventure, int species, int level) {
    const struct evolution *next;
    while ((next = species_next_evolution(species, NULL)) && next->way != EVOLVE_BY_ITEM &&
           next->need <= level && variant_admits(&adventure->player.variant, next->into))
        species = next->into;
    return species;
}

/* To a party that lacks the member `without`. */
static int worth_to_party(const struct adventure *adventure, int species, int level, int without) {
    int grown = form_at(adventure, species, level + LEVELS_OF_PROMISE);
    int worth = (species_stat_total(species) + 2 * species_stat_total(grown)) / 3;
    for (int member = 0; member < adventure->player.party_count; member++)
        if (member != without &&
            species_share_a_type(species, adventure->player.party[member].species))
            worth -= SHARED_TYPE_COST;
    return worth + WORTH_PER_LEVEL * level;
}

static int member_worth(const struct adventure *adventure, int member) {
    const struct creature *creature = &adventure->player.party[member];
    return worth_to_party(adventure, creature->species, creature->level, member);
}

int appraise_weakest(const struct adventure *adventure) {
    int weakest = 0;
    for (int member = 1; member < adventure->player.party_count; member++)
        if (member_worth(adventure, member) < member_worth(adventure, weakest))
            weakest = member;
    return weakest;
}

bool appraise_is_recruit(const struct adventure *adventure, int species, int level) {
    if (!party_would_take(adventure, species))
        return false;
    /* Some types have too few families to fill a party. */
    if (party_has_room(adventure) && adventure_has(adventure, CHALLENGE_MONOTYPE))
        return true;
    for (int member = 0; member < adventure->player.party_count; member++)
        if (form_at(adventure, adventure->player.party[member].species, CREATURE_LEVEL_MAX) ==
            form_at(adventure, species, CREATURE_LEVEL_MAX))
            return false;
    if (party_has_room(adventure))
        return true;
    int weakest = appraise_weakest(adventure);
    return worth_to_party(adventure, species, level, weakest) >
           member_worth(adventure, weakest) + RECRUIT_MARGIN;
}
