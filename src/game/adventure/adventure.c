/* adventure.c - the whole run: how it starts, how far it has come, and what it scores. */
#include "game/adventure/adventure.h"

#include "base/memory.h"
#include "game/adventure/atlas.h"
#include "game/adventure/combat.h"
#include "game/adventure/dispatch.h"
#include "game/adventure/journey.h"
#include "game/adventure/prompts.h"
#include "game/adventure/saving.h"
#include "world/world.h"

#include <string.h>

enum {
    STARTING_MONEY = 2000,
    STARTING_BALLS = 10,
    STARTING_POTIONS = 5,
    GRASS_STARTER_EFFORT = 80,

    POINTS_PER_BADGE = 1000,
    POINTS_PER_SPECIES_CAUGHT = 50,
    POINTS_PER_SPECIES_SEEN = 5,
    POINTS_FOR_LEAGUE = 5000,
    /* A champion also gets a point for each step short of this. */
    PAR_STEPS = 5000,
};

int adventure_badge_count(const struct adventure *adventure) {
    return traveller_badge_count(&adventure->player);
}

int adventure_level_cap(const struct adventure *adventure) {
    int badges = adventure_badge_count(adventure);
    return adventure->champion && badges == GYM_COUNT ? CREATURE_LEVEL_MAX
                                                      : traveller_level_cap(&adventure->player);
}

int adventure_dex_count(const struct adventure *adventure, enum dex_entry least) {
    int count = 0;
    for (int species = 1; species < SPECIES_COUNT; species++)
        count += adventure->dex[species] >= least;
    return count;
}

int adventure_goal(const struct adventure *adventure) {
    if (adventure_league_is_open(adventure) && !adventure->champion)
        return SITE_LEAGUE;
    struct point here = adventure_map(adventure)->map;
    const struct point *sites = adventure->sites;
    int nearest = SITE_NONE;
    for (int gym = 0; gym < GYM_COUNT; gym++)
        if (!adventure_has_badge(adventure, gym) &&
            (nearest == SITE_NONE ||
             world_distance(here, sites[gym]) < world_distance(here, sites[nearest])))
            nearest = gym;
    return nearest;
}

struct creature adventure_starter(const struct game *game, int index) {
    struct rng rng = rng_stream(game->setup.seed, RNG_STARTERS, index, 1);
    struct creature starter = creature_make(game->adventure.starters[index], STARTER_LEVEL, &rng);
    /* Nobody's first friend is a dud. */
    for (int stat = 0; stat < STAT_COUNT; stat++)
        starter.ivs[stat] = (uint8_t)int_max(starter.ivs[stat], IV_MAX * 2 / 3);
    /* Grass is resisted by half the League and outgunned by the rival's Fire. */
    if (species_has_type(starter.species, TYPE_GRASS))
        memset(starter.evs, GRASS_STARTER_EFFORT, sizeof starter.evs);
    creature_update_stats(&starter);
    return starter;
}

/* Under rules 1 a setup held the gyms. */
static bool accepts(const struct setup *setup) {
    return (setup->level_count == 0 || setup->level_count == SITE_COUNT) && setup->turn_based;
}

static void start(struct game *game, struct events *events) {
    static const uint16_t starters[OFFER_COUNT][3] = {
        {SPECIES_BULBASAUR, SPECIES_CHIKORITA, SPECIES_TREECKO},
        {SPECIES_CHARMANDER, SPECIES_CYNDAQUIL, SPECIES_TORCHIC},
        {SPECIES_SQUIRTLE, SPECIES_TOTODILE, SPECIES_MUDKIP},
    };
    (void)events;
    struct adventure *adventure = &game->adventure;
    adventure->archive = memory_zeroed(1, sizeof *adventure->archive);
    adventure->rng = rng_stream(game->setup.seed, RNG_STARTERS, 0, 0);
    for (int i = 0; i < OFFER_COUNT; i++)
        adventure->starters[i] = starters[i][rng_below(&adventure->rng, COUNT_OF(starters[i]))];
    adventure->player.money = STARTING_MONEY;
    adventure->player.bag[ITEM_POKE_BALL] = STARTING_BALLS;
    adventure->player.bag[ITEM_POTION] = STARTING_POTIONS;
    if (game->setup.charm != CHARM_NONE)
        charms_add(&adventure->player.charms, game->setup.charm);
    adventure->foe_quarter_levels = FIRST_FOE_LEVEL * QUARTERS;
    atlas_place_sites(adventure, game->setup.seed);
    journey_begin(game);
    game->phase = PHASE_STARTER;
}

static enum result result(const struct game *game) {
    if (game->adventure.champion)
        return RESULT_WON;
    return game->phase == PHASE_OVER ? RESULT_LOST : RESULT_UNDECIDED;
}

static int score(const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    int points = POINTS_PER_BADGE * adventure_badge_count(adventure) +
                 POINTS_PER_SPECIES_CAUGHT * adventure_dex_count(adventure, DEX_CAUGHT) +
                 POINTS_PER_SPECIES_SEEN * adventure_dex_count(adventure, DEX_SEEN);
    if (adventure->champion)
        points += POINTS_FOR_LEAGUE + int_max(PAR_STEPS - adventure->steps, 0);
    return points;
}

static struct party_view team(const struct game *game, int index) {
    const struct traveller *player = &game->adventure.player;
    return (struct party_view){player->party, index == 0 ? player->party_count : 0};
}

const struct rules adventure_rules = {.is_saved = true,
                                      .has_party = true,
                                      .accepts = accepts,
                                      .start = start,
                                      .list_choices = prompts_list_choices,
                                      .check = dispatch_check,
                                      .apply = dispatch_apply,
                                      .result = result,
                                      .score = score,
                                      .battle = combat_battle,
                                      .team = team,
                                      .codec = saving_state_codec,
                                      .archive_codec = saving_archive_codec};
