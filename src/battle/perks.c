/* perks.c - asking which perks apply at a point. */
#include "battle/perks.h"

#include "battle/strike.h"

static bool heat_gets_through(const struct perk_search *search) {
    const struct fighter *fighter = battle_fighter(search->battle, search->side);
    int status = battle_active(search->battle, search->side)->status;
    if (search->strike->move->traits & TRAIT_DAMAGING)
        return status != AILMENT_FREEZE;
    return !status && !fighter->decoy_hp && !fighter_has_type(fighter, TYPE_FIRE);
}

static bool holds(const struct perk_search *search, enum perk_condition condition) {
    const struct strike *strike = search->strike;
    const struct fighter *foe = battle_fighter(search->battle, other_side(search->side));
    switch (condition) {
    case WHEN_DAMAGING:
        return strike->move->traits & TRAIT_DAMAGING;
    case WHEN_PHYSICAL: /* a move that does no damage goes by its type too */
        return !strike->special && !type_is_special(strike->move->type);
    case WHEN_SPECIAL:
        return strike->special;
    case WHEN_STARTLING:
        return strike->move->traits & TRAIT_STARTLES;
    case WHEN_CONTACT:
        return strike->move->traits & TRAIT_CONTACT;
    case WHEN_SOUND:
        return strike->move->traits & TRAIT_SOUND;
    case WHEN_ONE_HIT_KO:
        return strike->move->effect == EFFECT_ONE_HIT_KO;
    case WHEN_NOT_SUPER_EFFECTIVE:
        return strike->type != TYPE_NONE && strike_effectiveness(strike) <= EFFECTIVENESS_NORMAL;
    case WHEN_HEAT_GETS_THROUGH:
        return heat_gets_through(search);
    case WHEN_AILING:
        return battle_active(search->battle, search->side)->status != AILMENT_NONE;
    case WHEN_SETTLED:
        return !(battle_fighter(search->battle, search->side)->marks & MARK_JUST_IN);
    case WHEN_FOE_GROUNDED:
        return fighter_is_grounded(foe);
    case WHEN_FOE_STEEL:
        return fighter_has_type(foe, TYPE_STEEL);
    }
    return false;
}

/* A hit that meets no type counts as of the type in its row, or else as Normal. */
static int type_of(const struct strike *strike) {
    int type = strike->type != TYPE_NONE ? strike->type : strike->move->type;
    return type != TYPE_NONE ? type : TYPE_NORMAL;
}

static bool applies(const struct perk_search *search, const struct perk *perk) {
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
    for (int left = perk->when; left; left &= left - 1)
        if (!holds(search, (enum perk_condition)(left & -left)))
            return false;
    return true;
}

const struct perk *perks_next(struct perk_search *search) {
    for (;;) {
        while (search->next < search->end) {
            const struct perk *perk = search->next++;
            if (search->points & POINT_BIT(perk->point) && applies(search, perk))
                return perk;
        }
        if (!search->item_row)
            return NULL;
        search->next = search->item_row;
        search->end = search->next + PERKS_PER_ROW;
        search->item_row = NULL;
    }
}

const struct perk *perks_find_slowly(const struct battle *battle, int side, enum perk_point point,
                                     const struct strike *strike) {
    struct perk_search search = perks_search(battle, side, point, strike);
    return perks_next(&search);
}

int perks_scale_slowly(const struct battle *battle, int side, enum perk_point point,
                       const struct strike *strike, int value) {
    struct perk_search search = perks_search(battle, side, point, strike);
    for (const struct perk *perk; (perk = perks_next(&search));)
        value = value * perk->percent / 100;
    return value;
}

const struct perk *perks_for_ailment(const struct battle *battle, int side, enum perk_point point,
                                     int ailment) {
    struct perk_search search = perks_search(battle, side, point, NULL);
    const struct perk *perk = perks_next(&search);
    while (perk && !(perk->ailments >> ailment & 1))
        perk = perks_next(&search);
    return perk;
}

const struct perk *perks_of_creature(const struct creature *creature, enum perk_point point) {
    const struct perk *rows[] = {ability_perks[creature->ability], item_perks[creature->item]};
    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int i = 0; i < PERKS_PER_ROW; i++)
            if (rows[row][i].point == point)
                return &rows[row][i];
    return NULL;
}
