/* perk_conditions.c - whether a perk's conditions hold, and how often it counts. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/perk_conditions.h"

#include "battle/strike.h"

enum { STAGES_COUNTED_MAX = 5 };

static bool heat_gets_through(const struct perk_search *search) {
    const struct fighter *fighter = battle_fighter(search->battle, search->side);
    int status = battle_active(search->battle, search->side)->status;
    if (search->strike->move->traits & TRAIT_DAMAGING)
        return status != AILMENT_FREEZE;
    return !status && !fighter->decoy_hp && !fighter_has_type(fighter, TYPE_FIRE);
}

/* A hit that meets no type goes by the one in its row. */
static bool is_of_own_type(const struct strike *strike) {
    int type = strike->type != TYPE_NONE ? strike->type : strike->move->type;
    return type != TYPE_NONE &&
           fighter_has_type(battle_fighter(strike->battle, strike->side), type);
}

static int effectiveness_of(const struct strike *strike) {
    return strike->effectiveness ? strike->effectiveness : strike_effectiveness(strike);
}

static bool holds(const struct perk_search *search, enum perk_condition condition) {
    const struct battle *battle = search->battle;
    const struct strike *strike = search->strike;
    int side = search->side;
    int foe = other_side(side);
    switch (condition) {
    case WHEN_DAMAGING:
        return strike->move->traits & TRAIT_DAMAGING;
    case WHEN_PHYSICAL: /* a move that does no damage goes by its type too */
        return !strike->special && !type_is_special(strike->move->type);
    case WHEN_SPECIAL:
        return strike->special;
    case WHEN_CONTACT:
        return strike->move->traits & TRAIT_CONTACT;
    case WHEN_SOUND:
        return strike->move->traits & TRAIT_SOUND;
    case WHEN_STARTLING:
        return strike->move->traits & TRAIT_STARTLES;
    case WHEN_ONE_HIT_KO:
        return strike->move->effect == EFFECT_ONE_HIT_KO;
    case WHEN_TYPED:
        return strike->type != TYPE_NONE;
    case WHEN_OWN_TYPE:
        return is_of_own_type(strike);
    case WHEN_SUPER_EFFECTIVE:
        return effectiveness_of(strike) > EFFECTIVENESS_NORMAL;
    case WHEN_RESISTED:
        return effectiveness_of(strike) < EFFECTIVENESS_NORMAL;
    case WHEN_CRITICAL:
        return strike->critical;
    case WHEN_HEAT_GETS_THROUGH:
        return heat_gets_through(search);
    case WHEN_AILING:
        return battle_active(battle, side)->status != AILMENT_NONE;
    case WHEN_FULL_HP:
        return battle_active(battle, side)->hp >=
               int_max(2, battle_active(battle, side)->stats[STAT_HP]);
    case WHEN_FAINTED:
        return battle_active(battle, side)->hp == 0;
    case WHEN_EMPTY_HANDED:
        return battle_fighter(battle, side)->item == ITEM_NONE;
    case WHEN_JUST_IN:
        return battle_fighter(battle, side)->marks & MARK_JUST_IN;
    case WHEN_FRESH:
        return !(battle_fighter(battle, side)->marks & MARK_HAS_ACTED);
    case WHEN_MOVING_LAST:
        return battle->teams[foe].pending.kind == ORDER_NONE;
    case WHEN_FOE_AILING:
        return battle_active(battle, foe)->status != AILMENT_NONE;
    case WHEN_FOE_HEALTHY:
        return 2 * battle_active(battle, foe)->hp > battle_active(battle, foe)->stats[STAT_HP];
    case WHEN_FOE_FAINTED:
        return battle_active(battle, foe)->hp == 0;
    case WHEN_FOE_GROUNDED:
        return fighter_is_grounded(battle_fighter(battle, foe));
    case WHEN_FOE_STEEL:
        return fighter_has_type(battle_fighter(battle, foe), TYPE_STEEL);
    case WHEN_ANY_WEATHER:
        return battle_weather(battle) != WEATHER_NONE;
    case WHEN_WILD:
        return battle->kind == BATTLE_KIND_WILD;
    }
    return false;
}

/* A hit that meets no type counts as of the type in its row, or else as Normal. */
static int type_of(const struct strike *strike) {
    int type = strike->type != TYPE_NONE ? strike->type : strike->move->type;
    return type != TYPE_NONE ? type : TYPE_NORMAL;
}

static int count_of(const struct perk_search *search, enum perk_count per) {
    const struct team *team = &search->battle->teams[search->side];
    int count = 0;
    if (per == PER_FAINTED) {
        for (int member = 0; member < team->count; member++)
            count += team->party[member].hp == 0;
        return count;
    }
    if (per == PER_STAGE) {
        for (int stat = 0; stat < STAGED_STAT_COUNT; stat++)
            count += int_max(0, team->fighter.stages[stat]);
        return int_min(count, STAGES_COUNTED_MAX);
    }
    if (per == PER_STUDY)
        return battle_fighter(search->battle, other_side(search->side))->studied;
    return per == PER_KIN ? team->kin[team->active] : team->counts[per];
}

int perk_percent(const struct perk_search *search, const struct perk *perk) {
    return perk->per ? int_max(0, 100 + (perk->percent - 100) * count_of(search, perk->per))
                     : perk->percent;
}

bool perk_applies(const struct perk_search *search, const struct perk *perk) {
    const struct battle *battle = search->battle;
    const struct creature *holder = battle_active(battle, search->side);
    const struct fighter *fighter = battle_fighter(battle, search->side);
    const struct fighter *foe = battle_fighter(battle, other_side(search->side));
    if ((perk->types && !(perk->types >> type_of(search->strike) & 1)) ||
        (perk->weather && perk->weather != battle_weather(battle)) ||
        (perk->hp_within && holder->hp * perk->hp_within > holder->stats[STAT_HP]) ||
        (perk->foe_ability && perk->foe_ability != foe->ability) ||
        (perk->species[0] && perk->species[0] != fighter->species &&
         perk->species[1] != fighter->species))
        return false;
    for (uint32_t left = perk->when | perk->unless; left; left &= left - 1) {
        uint32_t condition = left & -left;
        if (holds(search, (enum perk_condition)condition) != ((perk->when & condition) != 0))
            return false;
    }
    return !perk->per || count_of(search, perk->per) > 0;
}
