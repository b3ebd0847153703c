/* opponents.c - the teams of trainers, the rival, leaders and the League. */
#include "game/adventure/opponents.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/item_worth.h"
#include "game/adventure/wildlife.h"
#include "world/world.h"

#include <string.h>

enum {
    WILD_LEVEL_MAX = 70,
    ANY_TYPE = (1 << TYPE_COUNT) - 1,
    /* Below this a starter may have only Normal moves, which cannot touch a Ghost. */
    FIRST_GHOST_LEVEL = 9,
    /* A drilled creature is taught moves of up to this power for each of its levels. */
    POWER_PER_LEVEL = 3,
    RELIABLE_ACCURACY = 90,
    /* With each spare badge the League falls this far behind the level cap. A team that is at the
     * cap and cannot win has no other way to grow. */
    LEAGUE_LAG_PER_BADGE = 3,
    BADGES_FOR_TRAINERS_ITEMS = 2,
};

const uint8_t gym_types[GYM_COUNT] = {TYPE_ROCK,    TYPE_WATER, TYPE_ELECTRIC, TYPE_GRASS,
                                      TYPE_PSYCHIC, TYPE_FIRE,  TYPE_ICE,      TYPE_GHOST};
const uint8_t elite_types[LEAGUE_BATTLES - 1] = {TYPE_FIGHTING, TYPE_DARK, TYPE_STEEL, TYPE_DRAGON};

static const int favourite_types[TRAINER_KINDS] = {
    [TRAINER_HIKER] = 1 << TYPE_ROCK | 1 << TYPE_GROUND | 1 << TYPE_FIGHTING,
    [TRAINER_RIVAL] = ANY_TYPE,
    [TRAINER_PACER] = 1 << TYPE_NORMAL | 1 << TYPE_ELECTRIC | 1 << TYPE_FIRE,
    [TRAINER_WANDERER] = 1 << TYPE_GRASS | 1 << TYPE_BUG | 1 << TYPE_POISON,
    [TRAINER_SENTRY] = 1 << TYPE_STEEL | 1 << TYPE_PSYCHIC | 1 << TYPE_DARK | 1 << TYPE_GHOST,
    [TRAINER_EXPLORER] = 1 << TYPE_FLYING | 1 << TYPE_ICE | 1 << TYPE_DRAGON,
    [TRAINER_SWIMMER] = 1 << TYPE_WATER,
};

/* How a team is put together. The last member is the ace, at `level`. */
struct recipe {
    int types; /* a bit for each */
    int count;
    int level;
    int ace_lead;  /* in levels over the others */
    int auditions; /* each member is the strongest of this many */
    bool drilled;
    int holders; /* how many hold an item, counting back from the ace */
    int dearest; /* the most that such an item costs */
};

static int distance_from_home(const struct adventure *adventure) {
    return world_distance(adventure_map(adventure)->map, (struct point){0, 0});
}

int opponents_local_level(const struct adventure *adventure) {
    static const uint8_t by_badges[GYM_COUNT + 1] = {3, 12, 20, 28, 36, 44, 51, 58, 65};
    int level = by_badges[adventure_badge_count(adventure)] + distance_from_home(adventure);
    return int_min(level, WILD_LEVEL_MAX);
}

static bool is_candidate(int species, int types, int level) {
    const struct species *row = &species_table[species];
    if (level < FIRST_GHOST_LEVEL && species_has_type(species, TYPE_GHOST))
        return false;
    return !row->legendary && (types & (1 << row->types[0] | 1 << row->types[1])) &&
           wildlife_suits_level(species, level) && !wildlife_is_outgrown(species, level);
}

/* A second of the same species loses every audition. */
static int merit(int species, const struct lineup *lineup) {
    for (int i = 0; i < lineup->count; i++)
        if (lineup->members[i].species == species)
            return 0;
    return species_stat_total(species);
}

static int audition(struct recipe recipe, int level, const struct lineup *lineup, struct rng *rng) {
    uint16_t candidates[SPECIES_COUNT];
    int count = 0;
    for (; count == 0; level++)
        for (int species = 1; species < SPECIES_COUNT; species++)
            if (is_candidate(species, recipe.types, level))
                candidates[count++] = (uint16_t)species;
    int best = candidates[rng_below(rng, count)];
    for (int i = 1; i < recipe.auditions; i++) {
        int species = candidates[rng_below(rng, count)];
        if (merit(species, lineup) > merit(best, lineup))
            best = species;
    }
    return best;
}

static int team_size(struct recipe recipe) { return int_clamp(recipe.count, 1, PARTY_MAX); }

static int member_level(struct recipe recipe, bool is_ace) {
    return int_clamp(recipe.level - (is_ace ? 0 : recipe.ace_lead), 2, CREATURE_LEVEL_MAX);
}

static struct lineup recruit(struct recipe recipe, struct rng *rng) {
    struct lineup lineup = {0};
    for (int count = team_size(recipe); lineup.count < count; lineup.count++) {
        int level = member_level(recipe, lineup.count + 1 == count);
        int species = audition(recipe, level, &lineup, rng);
        lineup.members[lineup.count] = creature_make(species, level, rng);
    }
    return lineup;
}

/* The rival's ace is the starter that beats the player's, grown to its level. */
static void give_starter(struct lineup *lineup, const struct adventure *adventure,
                         struct rng *rng) {
    struct creature *ace = &lineup->members[lineup->count - 1];
    int species = adventure->starters[(adventure->starter + 1) % OFFER_COUNT];
    while (species != SPECIES_NONE) {
        *ace = creature_make(species, ace->level, rng);
        species = growth_evolution(ace, ITEM_NONE);
    }
}

static int weakest_slot(const struct creature *creature) {
    int weakest = 0;
    for (int slot = 1; slot < MOVE_SLOTS; slot++)
        if (move_table[creature->moves[slot]].power < move_table[creature->moves[weakest]].power)
            weakest = slot;
    return weakest;
}

static int power_of_type(const struct creature *creature, int type) {
    int power = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        if (move_table[creature->moves[slot]].type == type)
            power = int_max(power, move_table[creature->moves[slot]].power);
    return power;
}

/* Of the machines that it can use, the best plain attack of its own types, or of any other, that
 * improves on what it knows; else MOVE_NONE. */
static int best_machine_move(const struct creature *creature, bool own_type) {
    int best = MOVE_NONE;
    for (int item = ITEM_TM01; item_table[item].kind == ITEM_KIND_MACHINE; item++) {
        const struct move *move = &move_table[item_table[item].amount];
        if (species_can_use_machine(creature->species, item) && move->effect == EFFECT_HIT &&
            species_has_type(creature->species, move->type) == own_type &&
            move->power <= POWER_PER_LEVEL * creature->level &&
            move->power > power_of_type(creature, move->type) &&
            move->accuracy >= RELIABLE_ACCURACY && move->power > move_table[best].power)
            best = item_table[item].amount;
    }
    return best;
}

/* A wild creature's last four moves are no match for a player who has chosen theirs. */
static void drill(struct creature *creature) {
    memset(creature->ivs, IV_MAX, sizeof creature->ivs);
    creature_update_stats(creature);
    const int moves[] = {best_machine_move(creature, true), best_machine_move(creature, false)};
    for (int i = 0; i < COUNT_OF(moves); i++)
        if (moves[i] != MOVE_NONE && !creature_learn(creature, moves[i]))
            creature_set_move(creature, weakest_slot(creature), moves[i]);
}

static void hand_out_items(struct lineup *lineup, struct recipe recipe, struct rng *rng) {
    struct party_view team = {lineup->members, lineup->count};
    for (int member = team.count - 1; member >= int_max(team.count - recipe.holders, 0); member--)
        lineup->members[member].item =
            (uint8_t)item_worth_pick(&team.members[member], recipe.dearest, team, rng);
}

static struct recipe leader_recipe(int gym, int badges, int cap) {
    static const uint8_t counts[GYM_COUNT + 1] = {2, 3, 4, 4, 5, 5, 6, 6, 6};
    /* The first leader meets a team that is still coming together. */
    return (struct recipe){.types = 1 << gym_types[gym],
                           .count = counts[badges],
                           .level = cap - 2,
                           .ace_lead = 2,
                           .auditions = 3,
                           .drilled = badges > 0,
                           .holders = 1 + badges / 2,
                           .dearest = badges > 0 ? bag_dearest_on_sale(badges)
                                                 : item_table[ITEM_ORAN_BERRY].price};
}

static struct recipe elite_recipe(int battle, int badges, int cap) {
    static const uint8_t short_of_cap[LEAGUE_BATTLES] = {4, 4, 3, 3, 2};
    int level =
        cap - short_of_cap[battle] - LEAGUE_LAG_PER_BADGE * int_max(badges - BADGES_FOR_LEAGUE, 0);
    bool is_last = battle == LEAGUE_BATTLES - 1;
    return (struct recipe){.types = is_last ? ANY_TYPE : 1 << elite_types[battle],
                           .count = is_last ? PARTY_MAX : 4,
                           .level = level,
                           .ace_lead = is_last ? 4 : 2,
                           .auditions = 3,
                           .drilled = true,
                           .holders = is_last ? 3 : 2,
                           .dearest = is_last ? MONEY_MAX : bag_dearest_on_sale(badges)};
}

static struct recipe recipe_for(const struct adventure *adventure, struct opponent opponent) {
    int badges = adventure_badge_count(adventure);
    int cap = adventure_level_cap(adventure);
    int local = opponents_local_level(adventure);
    int distance = distance_from_home(adventure);
    switch ((enum opponent_kind)opponent.kind) {
    case OPPONENT_WILD:
    case OPPONENT_TRAINER:
        break;
    case OPPONENT_RIVAL:
        return (struct recipe){.types = ANY_TYPE,
                               .count = 2 + badges * 2 / 3,
                               .level = int_min(local + 1, cap - 4),
                               .ace_lead = 2,
                               .auditions = 2,
                               .holders = 1 + badges / 3,
                               .dearest = bag_dearest_on_sale(badges)};
    case OPPONENT_LEADER:
        return leader_recipe(opponent.which, badges, cap);
    case OPPONENT_ELITE:
        return elite_recipe(opponent.which, badges, cap);
    }
    /* At home a trainer is weaker than the wildlife, for the sake of a lone starter. */
    return (struct recipe){.types = favourite_types[opponent.which],
                           .count = int_min(1 + (badges * 2 + distance) / 5, 4),
                           .level = distance > 0 ? local + 1 : local - 1,
                           .ace_lead = 1,
                           .auditions = 1,
                           .holders = badges >= BADGES_FOR_TRAINERS_ITEMS,
                           .dearest = bag_dearest_on_sale(badges) / 2};
}

struct lineup opponents_lineup(const struct game *game, struct opponent opponent, int index) {
    const struct adventure *adventure = &game->adventure;
    struct point map = adventure_map(adventure)->map;
    /* The same opponent has the same team after beating the player, so a rematch can be planned. */
    struct rng rng = rng_stream(game->setup.seed, RNG_BATTLES, map.x, map.y);
    rng = rng_stream(rng.state, RNG_BATTLES, opponent.kind * UINT8_MAX + opponent.which, index);

    struct recipe recipe = recipe_for(adventure, opponent);
    struct lineup lineup = recruit(recipe, &rng);
    if (opponent.kind == OPPONENT_RIVAL ||
        (opponent.kind == OPPONENT_ELITE && opponent.which == LEAGUE_BATTLES - 1))
        give_starter(&lineup, adventure, &rng);
    for (int member = 0; member < lineup.count && recipe.drilled; member++)
        drill(&lineup.members[member]);
    hand_out_items(&lineup, recipe, &rng);
    return lineup;
}

struct strength opponents_strength(const struct adventure *adventure, struct opponent opponent) {
    struct recipe recipe = recipe_for(adventure, opponent);
    return (struct strength){team_size(recipe), member_level(recipe, true)};
}

int opponents_site_level(const struct adventure *adventure, int site) {
    struct opponent leader = {OPPONENT_LEADER, (uint8_t)site};
    struct opponent champion = {OPPONENT_ELITE, LEAGUE_BATTLES - 1};
    return recipe_for(adventure, site == SITE_LEAGUE ? champion : leader).level;
}

int opponents_prize(struct opponent opponent, const struct team *team) {
    static const uint8_t per_level[] = {[OPPONENT_TRAINER] = 30,
                                        [OPPONENT_RIVAL] = 50,
                                        [OPPONENT_LEADER] = 80,
                                        [OPPONENT_ELITE] = 100};
    return per_level[opponent.kind] * team->party[team->count - 1].level;
}
