/* charm_fit.c - how well a charm suits a traveller, going by its perks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/charm_fit.h"

#include "game/adventure/moveset.h"

enum {
    /* A battle is fought by about so many members, and a charm serves each. */
    MEMBERS_THAT_FIGHT = 3,
    /* For each of its family that is carried, for the sake of those yet to come. */
    KINDRED_WORTH = 35,
    WORTH_OF_ALL_HP = 800,
    TURNS_IN_A_FIGHT = 3,
    STATUS_TURN_PERCENT = 12,
    MOVE_CONDITIONS =
        WHEN_DAMAGING | WHEN_PHYSICAL | WHEN_SPECIAL | WHEN_CONTACT | WHEN_TYPED | WHEN_OWN_TYPE,
};

/* A perk's worth while it applies, in thousandths of a member's strength: for each percent by which
 * it scales, for each of its amount, or as it is. */
static const struct {
    int16_t per_percent, per_amount, flat;
} worths[POINT_COUNT] = {
    [POINT_DAMAGE] = {.per_percent = 10},
    [POINT_FOE_DAMAGE] = {.per_percent = -11},
    [POINT_WEATHER_SPEED] = {.per_percent = 3},
    [POINT_SPEED] = {.per_percent = 7},
    [POINT_SIDE_EFFECT_CHANCE] = {.flat = 60},
    [POINT_CATCH_RATE] = {.flat = 20},
    [POINT_CRITICAL_LEVEL] = {.per_amount = 65},
    [POINT_FOE_CRITICAL_LEVEL] = {.per_amount = -65},
    [POINT_PRIORITY] = {.per_amount = 300},
    [POINT_EXTRA_STAGES] = {.per_amount = 120},
    [POINT_NEVER_MISSES] = {.flat = 80},
    [POINT_PASSES_STAGES] = {.flat = 30},
    [POINT_SPARES] = {.flat = 50},
    [POINT_SURVIVES] = {.flat = 300},
    [POINT_TRAPS_SELF] = {.flat = -70},
    [POINT_BLOCKS_LOWERING] = {.flat = 20},
    [POINT_EXPERIENCE] = {.per_percent = 2},
    [POINT_PRIZE] = {.per_percent = 1},
    [POINT_BALL_PRICE] = {.flat = -20},
    [POINT_INTEREST] = {.flat = 45},
    [POINT_FINDS_ITEMS] = {.flat = 35},
    [POINT_RESTS_AFTER_WIN] = {.flat = 70},
    [POINT_REGROWS_ITEMS] = {.flat = 40},
    [POINT_RAISES_CATCHES] = {.flat = 45},
    [POINT_PERFECTS_CATCHES] = {.flat = 25},
};

/* What a party and its charms bring about for a charm to feed on. */
struct habits {
    const struct traveller *traveller;
    int weather_percent, ailing_percent, critical_percent; /* of the time */
    int stages_tenths;                                     /* that a member has gained */
    int type_count;
};

static bool move_meets(const struct perk *perk, const struct creature *creature, int move) {
    const struct move *row = &move_table[move];
    unsigned facts = (type_is_special(row->type) ? WHEN_SPECIAL : WHEN_PHYSICAL) | WHEN_TYPED;
    facts |= move_is_damaging(move) ? WHEN_DAMAGING : 0;
    facts |= row->traits & TRAIT_CONTACT ? WHEN_CONTACT : 0;
    facts |= species_has_type(creature->species, row->type) ? WHEN_OWN_TYPE : 0;
    return move != MOVE_NONE && (!perk->types || perk->types >> row->type & 1) &&
           !(perk->when & MOVE_CONDITIONS & ~facts) && !(perk->unless & facts);
}

static bool raises_stats(const struct move *move) {
    return !(move->traits & TRAIT_DAMAGING) && move->aim == AIM_USER && move->stages > 0;
}

static bool can_set_up(const struct creature *creature) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (raises_stats(&move_table[creature->moves[slot]]))
            return true;
    return false;
}

/* The percent of its turns in which its own move meets the perk's conditions. */
static int move_percent(const struct perk *perk, const struct creature *creature) {
    bool needs_status_move = perk->point == POINT_ON_STATUS_MOVE || perk->unless & WHEN_DAMAGING;
    if (perk->point == POINT_EXTRA_STAGES)
        return can_set_up(creature) ? 100 : 0;
    if (perk->point == POINT_ON_HIT || perk->point == POINT_FOE_DAMAGE)
        return perk->when & WHEN_CONTACT ? 50 : 100;
    if (!needs_status_move && !perk->types && !((perk->when | perk->unless) & MOVE_CONDITIONS))
        return 100;
    int64_t met = 0, total = 1;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        if (needs_status_move && move != MOVE_NONE && !move_is_damaging(move))
            return STATUS_TURN_PERCENT;
        /* Squared, since it mostly uses its best. */
        int64_t worth = moveset_attack_worth(creature, move);
        worth *= worth;
        total += worth;
        met += !needs_status_move && move_meets(perk, creature, move) ? worth : 0;
    }
    return (int)(100 * met / total);
}

/* The percent of the time in which all of its conditions hold. */
static int chance_percent(const struct habits *habits, const struct perk *perk,
                          const struct creature *creature) {
    const struct {
        uint32_t condition;
        int percent;
    } odds[] = {
        {WHEN_SUPER_EFFECTIVE, 16 + 2 * habits->type_count},
        {WHEN_RESISTED, 22},
        {WHEN_CRITICAL, habits->critical_percent},
        {WHEN_AILING, 12},
        {WHEN_FULL_HP, 40},
        {WHEN_FAINTED, 20},
        {WHEN_EMPTY_HANDED, creature->item == ITEM_NONE ? 60 : 20},
        {WHEN_JUST_IN, 6},
        {WHEN_FRESH, 28},
        {WHEN_MOVING_LAST, 18},
        {WHEN_FOE_AILING, habits->ailing_percent},
        {WHEN_FOE_FAINTED, 45},
        {WHEN_ANY_WEATHER, habits->weather_percent},
        {WHEN_WILD, 20},
    };
    int percent = move_percent(perk, creature);
    for (int i = 0; i < COUNT_OF(odds); i++) {
        if (perk->when & odds[i].condition)
            percent = percent * odds[i].percent / 100;
        if (perk->unless & odds[i].condition)
            percent = percent * (100 - odds[i].percent) / 100;
    }
    if (perk->point == POINT_PASSES_STAGES && habits->stages_tenths == 0)
        return 0;
    percent = perk->weather ? percent * habits->weather_percent / 100 : percent;
    percent = perk->hp_within ? 2 * percent / (3 * perk->hp_within) : percent;
    return percent / int_max(perk->one_in, 1);
}

static int kin_of(const struct traveller *traveller, const struct creature *creature) {
    int kin = -1;
    for (int member = 0; member < traveller->party_count; member++)
        kin += species_share_a_type(creature->species, traveller->party[member].species);
    return kin;
}

/* The percent by which it scales. Some counts are known, and the others are what is usual. */
static int change_percent(const struct habits *habits, const struct perk *perk,
                          const struct creature *creature) {
    const int tenths[PER_COUNT] = {
        [PER_NOTHING] = 10,
        [PER_FAINTED] = 10,
        [PER_KIN] = perk->per == PER_KIN ? 10 * kin_of(habits->traveller, creature) : 0,
        [PER_STAGE] = habits->stages_tenths,
        [PER_TYPE] = 10 * habits->type_count,
        [PER_SPECIES] = 100,
        [PER_FORTUNE] = 10,
        [PER_MAP] = 120,
    };
    return perk->percent ? (perk->percent - 100) * tenths[perk->per] / 10 : 0;
}

static int action_worth(const struct perk *perk) {
    bool each_turn = perk->point != POINT_ON_ENTRY && perk->point != POINT_ON_LEAVING;
    int times_tenths = each_turn ? 10 * TURNS_IN_A_FIGHT : perk->point == POINT_ON_ENTRY ? 10 : 4;
    switch (perk->action) {
    case DO_HEAL:
    case DO_WOUND_FOE:
        return WORTH_OF_ALL_HP * times_tenths / 10 / perk->amount;
    case DO_WOUND_SELF:
        return -WORTH_OF_ALL_HP * times_tenths / 10 / perk->amount;
    case DO_HEAL_BY_DAMAGE:
        return WORTH_OF_ALL_HP / perk->amount;
    case DO_RAISE:
    case DO_LOWER_FOE:
        return (perk->stats == 1 << STAT_SPEED ? 5 : 12) * times_tenths * perk->amount;
    case DO_AFFLICT_FOE:
        return 14 * times_tenths;
    case DO_CALL_WEATHER:
        return 16 * times_tenths;
    case DO_NOTHING:
        return 0;
    default:
        return 2 * times_tenths;
    }
}

static int perk_worth(const struct habits *habits, const struct perk *perk,
                      const struct creature *creature) {
    int worth = worths[perk->point].per_percent * change_percent(habits, perk, creature) +
                worths[perk->point].per_amount * perk->amount + worths[perk->point].flat +
                action_worth(perk);
    return worth == 0 ? 0 : worth * chance_percent(habits, perk, creature) / 100;
}

static void note_perk(struct habits *habits, const struct perk *perk,
                      const struct creature *creature) {
    int share = move_percent(perk, creature) / habits->traveller->party_count;
    if (perk->action == DO_CALL_WEATHER || perk->action == DO_BRING_WEATHER)
        habits->weather_percent += 2 * share;
    if (perk->action == DO_AFFLICT_FOE || perk->point == POINT_SIDE_EFFECT_CHANCE)
        habits->ailing_percent += share / 4;
    if (perk->point == POINT_CRITICAL_LEVEL)
        habits->critical_percent += perk->amount * share / 14;
    if (perk->action == DO_RAISE || perk->point == POINT_EXTRA_STAGES)
        habits->stages_tenths += share / 10;
}

static void note_move(struct habits *habits, const struct move *move) {
    bool is_attack = move->traits & TRAIT_DAMAGING;
    habits->weather_percent += move->effect == EFFECT_WEATHER ? 10 : 0;
    if (move->ailment != AILMENT_NONE && move->ailment <= LAST_STATUS)
        habits->ailing_percent += is_attack ? 1 : 4;
    habits->critical_percent += (move->traits & TRAIT_HIGH_CRITICAL) != 0;
    habits->stages_tenths += raises_stats(move) ? 2 : 0;
}

static struct habits habits_of(const struct traveller *traveller, const struct charms *charms) {
    struct habits habits = {traveller, .critical_percent = 6,
                            .type_count = traveller_type_count(traveller)};
    for (int member = 0; member < traveller->party_count; member++) {
        const struct creature *creature = &traveller->party[member];
        for (int slot = 0; slot < MOVE_SLOTS; slot++)
            note_move(&habits, &move_table[creature->moves[slot]]);
        note_perk(&habits, ability_perks[creature->ability], creature);
        for (int i = 0; i < charms->count; i++)
            note_perk(&habits, charm_perks[charms->list[i]], creature);
    }
    habits.weather_percent = int_min(habits.weather_percent, 70);
    habits.ailing_percent = int_min(habits.ailing_percent, 35);
    habits.critical_percent = int_min(habits.critical_percent, 50);
    return habits;
}

static int total_worth(const struct traveller *traveller, const struct charms *charms) {
    struct habits habits = habits_of(traveller, charms);
    int total = 0;
    for (int i = 0; i < charms->count; i++)
        for (int row = 0; row < PERKS_PER_ROW; row++)
            for (int member = 0; member < traveller->party_count; member++)
                total += perk_worth(&habits, &charm_perks[charms->list[i]][row],
                                    &traveller->party[member]);
    return total * MEMBERS_THAT_FIGHT / traveller->party_count;
}

int charm_fit_kindred(const struct charms *charms, int charm) {
    int count = 0;
    for (int i = 0; i < charms->count; i++)
        count += charms->list[i] != charm &&
                 charm_table[charms->list[i]].family == charm_table[charm].family;
    return count;
}

int charm_fit_worth(const struct traveller *traveller, const struct charms *charms) {
    int worth = total_worth(traveller, charms);
    for (int i = 0; i < charms->count; i++)
        worth += KINDRED_WORTH * charm_fit_kindred(charms, charms->list[i]) / 2;
    return worth;
}

int charm_fit_members(const struct traveller *traveller, int charm) {
    struct habits habits = habits_of(traveller, &traveller->charms);
    int members = 0;
    for (int member = 0; member < traveller->party_count; member++)
        for (int row = 0; row < PERKS_PER_ROW; row++)
            members |=
                (perk_worth(&habits, &charm_perks[charm][row], &traveller->party[member]) > 0)
                << member;
    return members;
}

int charm_fit_damage_percent(const struct traveller *traveller, int charm, int member, int move) {
    const struct creature *creature = &traveller->party[member];
    struct habits habits = habits_of(traveller, &(struct charms){0});
    int percent = 100;
    for (int row = 0; row < PERKS_PER_ROW; row++) {
        const struct perk *perk = &charm_perks[charm][row];
        bool is_certain =
            !((perk->when | perk->unless) & ~(unsigned)MOVE_CONDITIONS) && !perk->hp_within &&
            !perk->weather &&
            (perk->per == PER_NOTHING || perk->per == PER_KIN || perk->per == PER_TYPE);
        if (perk->point == POINT_DAMAGE && is_certain && move_meets(perk, creature, move))
            percent = percent * (100 + change_percent(&habits, perk, creature)) / 100;
    }
    return percent - 100;
}
