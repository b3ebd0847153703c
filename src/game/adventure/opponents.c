/* opponents.c - the teams of trainers, the rival, leaders and the League. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/opponents.h"

#include "game/adventure/adventure.h"
#include "game/adventure/bag.h"
#include "game/adventure/ranks.h"
#include "game/adventure/rival_team.h"
#include "world/world.h"

enum {
    WILD_LEVEL_MAX = 70,
    /* The ceiling of levels at home, and the share of the way to it that each win covers. */
    HOME_LEVELS_BELOW_CAP = 5,
    WINS_TO_CEILING = 5,
    /* With each spare badge the League falls this far behind the level cap. A team that is at the
     * cap and cannot win has no other way to grow. */
    LEAGUE_LAG_PER_BADGE = 3,
    LEVELS_PER_ENDLESS_WIN = 2,
    BADGES_FOR_TRAINERS_ITEMS = 2,
    LEVELS_PER_MEMBER = 26, /* of a trainer's team */
};

static const int favourite_types[TRAINER_KINDS] = {
    [TRAINER_HIKER] = 1 << TYPE_ROCK | 1 << TYPE_GROUND | 1 << TYPE_FIGHTING,
    [TRAINER_RIVAL] = ANY_TYPE,
    [TRAINER_PACER] = 1 << TYPE_NORMAL | 1 << TYPE_ELECTRIC | 1 << TYPE_FIRE,
    [TRAINER_WANDERER] = 1 << TYPE_GRASS | 1 << TYPE_BUG | 1 << TYPE_POISON,
    [TRAINER_SENTRY] = 1 << TYPE_STEEL | 1 << TYPE_PSYCHIC | 1 << TYPE_DARK | 1 << TYPE_GHOST,
    [TRAINER_EXPLORER] = 1 << TYPE_FLYING | 1 << TYPE_ICE | 1 << TYPE_DRAGON,
    [TRAINER_SWIMMER] = 1 << TYPE_WATER,
};

int opponents_level_on(const struct adventure *adventure, struct point map) {
    int level = adventure->foe_quarter_levels / QUARTERS + world_distance_from_home(map);
    return int_min(level, WILD_LEVEL_MAX);
}

int opponents_local_level(const struct adventure *adventure) {
    return opponents_level_on(adventure, adventure_map(adventure)->map);
}

void opponents_keep_up(struct adventure *adventure) {
    int ceiling = QUARTERS * (adventure_usual_level_cap(adventure) - HOME_LEVELS_BELOW_CAP);
    int gap = ceiling - adventure->foe_quarter_levels;
    if (gap > 0)
        adventure->foe_quarter_levels += (uint16_t)int_min(1 + gap / WINS_TO_CEILING, QUARTERS);
}

uint16_t opponents_quarter_levels_of_old(const struct adventure *adventure) {
    static const uint8_t by_badges[GYM_COUNT + 1] = {3, 12, 20, 28, 36, 44, 51, 58, 65};
    return (uint16_t)(QUARTERS * by_badges[adventure_badge_count(adventure)]);
}

static struct recipe leader_recipe(int gym, int badges, int cap) {
    /* Luck decides a short battle, and skill a long one. */
    enum { FIRST_COUNT = 3 };
    /* Until then the player has few charms to make up for it. */
    enum { BADGES_FOR_FULL_LEVEL = 2 };
    return (struct recipe){.types = 1 << gym_types[gym],
                           .count = FIRST_COUNT + badges,
                           .level = badges < BADGES_FOR_FULL_LEVEL ? cap - 1 : cap,
                           .ace_lead = 2,
                           .auditions = 3,
                           .drilled = true,
                           .holders = 1 + badges / 2,
                           .dearest = badges > 0 ? bag_dearest_on_sale(badges)
                                                 : item_table[ITEM_ORAN_BERRY].price};
}

static struct recipe elite_recipe(int battle, int badges, int cap) {
    static const uint8_t short_of_cap[LEAGUE_BATTLES] = {2, 2, 1, 1, 2};
    int level =
        cap - short_of_cap[battle] - LEAGUE_LAG_PER_BADGE * int_max(badges - BADGES_FOR_LEAGUE, 0);
    bool is_last = battle == LEAGUE_BATTLES - 1;
    return (struct recipe){.types = is_last ? ANY_TYPE : 1 << elite_types[battle],
                           .count = is_last ? PARTY_MAX : 4,
                           .level = level,
                           .ace_lead = 2,
                           .auditions = 3,
                           .drilled = true,
                           .holders = 2,
                           .dearest = bag_dearest_on_sale(badges)};
}

/* A gym's trainers follow their leader. */
static int trainer_types(const struct adventure *adventure, int kind) {
    int site = adventure_map(adventure)->site;
    return adventure->dungeon.kind == DUNGEON_GYM && site < GYM_COUNT ? 1 << gym_types[site]
                                                                      : favourite_types[kind];
}

static struct recipe fair_recipe(const struct adventure *adventure, struct opponent opponent) {
    int badges = adventure_badge_count(adventure);
    int cap = adventure_usual_level_cap(adventure);
    int local = opponents_local_level(adventure);
    int distance = world_distance_from_home(adventure_map(adventure)->map);
    switch ((enum opponent_kind)opponent.kind) {
    case OPPONENT_WILD:
    case OPPONENT_TRAINER:
        break;
    case OPPONENT_RIVAL:
        return (struct recipe){
            .count = 2 + badges * 2 / 3, .level = int_min(local + 1, cap - 4), .ace_lead = 2};
    case OPPONENT_LEADER:
        return leader_recipe(opponent.which, badges, cap);
    case OPPONENT_ELITE:
        return elite_recipe(opponent.which, badges, cap);
    }
    /* At home a trainer is weaker than the wildlife, for the sake of a lone starter. */
    return (struct recipe){.types = trainer_types(adventure, opponent.which),
                           .count = int_min(1 + (distance > 0) + local / LEVELS_PER_MEMBER, 4),
                           .level = distance > 0 ? local + 1 : local - 1,
                           .ace_lead = 1,
                           .auditions = 1,
                           .holders = badges >= BADGES_FOR_TRAINERS_ITEMS,
                           .dearest = bag_dearest_on_sale(badges) / 2};
}

static bool is_rival(struct opponent opponent) {
    return opponent.kind == OPPONENT_RIVAL ||
           (opponent.kind == OPPONENT_ELITE && opponent.which == LEAGUE_BATTLES - 1);
}

static struct recipe recipe_for(const struct adventure *adventure, struct opponent opponent) {
    struct recipe fair = ranks_harden(adventure, opponent, fair_recipe(adventure, opponent));
    fair.shuffle = adventure->shuffle;
    if (adventure_is_past_the_end(adventure))
        fair.level += LEVELS_PER_ENDLESS_WIN * (adventure->endless_wins + 1);
    return is_rival(opponent) ? rival_team_recipe(adventure, fair, opponent_is_boss(opponent))
                              : fair;
}

struct lineup opponents_lineup(const struct game *game, struct opponent opponent, int index) {
    const struct adventure *adventure = &game->adventure;
    struct point map = adventure_map(adventure)->map;
    /* The same opponent has the same team after beating the player, so a rematch can be planned. */
    struct rng rng = rng_stream(game->setup.seed, RNG_BATTLES, map.x, map.y);
    index += adventure_is_past_the_end(adventure) ? adventure->endless_wins + 1 : 0;
    rng = rng_stream(rng.state, RNG_BATTLES, opponent.kind * UINT8_MAX + opponent.which, index);

    struct recipe recipe = recipe_for(adventure, opponent);
    bool is_boss = opponent_is_boss(opponent);
    struct boss boss = is_boss ? bosses_get(game->setup.seed, opponent) : (struct boss){0};
    recipe.plan = boss.plan;
    struct lineup lineup = is_rival(opponent) ? rival_team_lineup(adventure, recipe, is_boss)
                                              : recruiting_lineup(recipe, &rng);
    if (is_boss && !charms_include(&lineup.charms, boss.charm))
        charms_add(&lineup.charms, boss.charm);
    if (is_boss && game->setup.difficulty != DIFFICULTY_CASUAL)
        charms_add(&lineup.charms, CHARM_NOTEBOOK);
    if (is_boss && ranks_add_charm(&adventure->player.variant, opponent))
        bosses_add_charm(boss.plan, &lineup.charms, &rng);
    return lineup;
}

struct strength opponents_strength(const struct adventure *adventure, struct opponent opponent) {
    struct recipe recipe = recipe_for(adventure, opponent);
    return (struct strength){recruiting_team_size(recipe), recruiting_level(recipe, true)};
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
