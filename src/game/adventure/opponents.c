/* opponents.c - the teams of trainers, the rival, leaders and the League. */
#include "game/adventure/opponents.h"

#include "battle/growth.h"
#include "game/adventure/adventure.h"
#include "game/adventure/wildlife.h"
#include "world/world.h"

enum { WILD_LEVEL_MAX = 70, ANY_TYPE = (1 << TYPE_COUNT) - 1 };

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
    int ace_lead; /* in levels over the others */
    int auditions; /* each member is the strongest of this many */
};

static int distance_from_home(const struct adventure *adventure) {
    return world_distance(adventure_chart(adventure)->map, (struct point){0, 0});
}

int opponents_local_level(const struct adventure *adventure) {
    static const uint8_t by_badges[GYM_COUNT + 1] = {3, 10, 17, 24, 31, 37, 43, 49, 55};
    return int_min(by_badges[adventure_badge_count(adventure)] + distance_from_home(adventure) * 3 / 2,
                   WILD_LEVEL_MAX);
}

static bool is_candidate(int species, int types, int level) {
    const struct species *row = &species_table[species];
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

static struct lineup recruit(struct recipe recipe, struct rng *rng) {
    struct lineup lineup = {0};
    for (int count = int_clamp(recipe.count, 1, PARTY_MAX); lineup.count < count; lineup.count++) {
        int level = recipe.level - (lineup.count + 1 < count ? recipe.ace_lead : 0);
        level = int_clamp(level, 2, CREATURE_LEVEL_MAX);
        int species = audition(recipe, level, &lineup, rng);
        lineup.members[lineup.count] = creature_make(species, level, rng);
    }
    return lineup;
}

/* The rival's ace is the starter that beats the player's, grown to its level. */
static void give_starter(struct lineup *lineup, const struct adventure *adventure, struct rng *rng) {
    struct creature *ace = &lineup->members[lineup->count - 1];
    int species = adventure->starters[(adventure->starter + 1) % OFFER_COUNT];
    while (species != SPECIES_NONE) {
        *ace = creature_make(species, ace->level, rng);
        species = growth_evolution(ace, ITEM_NONE);
    }
}

static struct recipe recipe_for(const struct adventure *adventure, struct opponent opponent) {
    int badges = adventure_badge_count(adventure);
    int cap = adventure_level_cap(adventure);
    int local = opponents_local_level(adventure);
    switch ((enum opponent_kind)opponent.kind) {
    case OPPONENT_WILD:
    case OPPONENT_TRAINER:
        break;
    case OPPONENT_RIVAL:
        return (struct recipe){ANY_TYPE, 2 + badges * 2 / 3, int_min(local + 2, cap - 3), 2, 2};
    case OPPONENT_LEADER:
        return (struct recipe){1 << gym_types[opponent.which], 2 + badges * 2 / 3, cap - 3, 2, 3};
    case OPPONENT_ELITE:
        if (opponent.which == LEAGUE_BATTLES - 1)
            return (struct recipe){ANY_TYPE, 5, cap - 3, 3, 3};
        return (struct recipe){1 << elite_types[opponent.which], 3, cap - 7 + opponent.which, 2, 3};
    }
    int count = 1 + (badges * 2 + distance_from_home(adventure)) / 5;
    return (struct recipe){favourite_types[opponent.which], int_min(count, 4), local + 1, 1, 1};
}

struct lineup opponents_lineup(const struct game *game, struct opponent opponent, int index) {
    const struct adventure *adventure = &game->adventure;
    struct point map = adventure_chart(adventure)->map;
    /* The same opponent has the same team after beating the player, so a rematch can be planned. */
    struct rng rng = rng_stream(game->setup.seed, RNG_BATTLES, map.x, map.y);
    rng = rng_stream(rng.state, RNG_BATTLES, opponent.kind * UINT8_MAX + opponent.which, index);

    struct lineup lineup = recruit(recipe_for(adventure, opponent), &rng);
    if (opponent.kind == OPPONENT_RIVAL ||
        (opponent.kind == OPPONENT_ELITE && opponent.which == LEAGUE_BATTLES - 1))
        give_starter(&lineup, adventure, &rng);
    return lineup;
}

int opponents_prize(struct opponent opponent, const struct team *team) {
    static const uint8_t per_level[] = {[OPPONENT_TRAINER] = 40,
                                        [OPPONENT_RIVAL] = 60,
                                        [OPPONENT_LEADER] = 100,
                                        [OPPONENT_ELITE] = 100};
    return per_level[opponent.kind] * team->party[team->count - 1].level;
}
