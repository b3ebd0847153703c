/* things_test.c - what stands on an adventure's maps, and that none of it can be farmed. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/finds.h"
#include "game/adventure/guards.h"
#include "game/adventure/journey.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/adventure/way.h"
#include "game/adventure/wildlife.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "text/thing_text.h"

static const struct point home = {0, 0}, east = {1, 0};

static struct thing *first_of(struct game *game, enum thing_kind kind) {
    struct things *things = &game->adventure.things;
    for (int i = 0; i < things->count; i++)
        if (things->list[i].kind == kind && thing_is_there(&things->list[i]))
            return &things->list[i];
    return NULL;
}

static void walk_into(struct game *game, const struct thing *thing, struct events *events) {
    struct point cell = things_cell(game, thing);
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++) {
        struct point beside = point_step(cell, direction_reverse(way));
        if (place_cost(&game->field.place, MOVER_SURFER, beside) &&
            field_occupant(&game->field, beside) == FIELD_NOBODY) {
            game->field.player.at = beside;
            ck_assert_int_eq(game_apply(game, command_step(way), events), REFUSAL_NONE);
            return;
        }
    }
    ck_abort_msg("nobody can stand beside the thing");
}

static void leave_and_return(struct game *game) {
    struct point map = adventure_map(&game->adventure)->map;
    journey_to_center(game, 0, NULL);
    expedition_go_to_map(game, map);
}

static void set_lead(struct game *game, int species, int level, int move) {
    expedition_set_party(game, expedition_creature(species, level, move), 1);
}

static struct point map_with_cache(const struct game *game, enum guard_kind kind) {
    for (struct point map = {2, 9};; map.x++) {
        struct things things = stock_of_map(game, map);
        for (int i = 0; i < things.count; i++)
            if (things.list[i].kind == THING_CACHE && things.list[i].detail == kind)
                return map;
    }
}

START_TEST(each_map_holds_what_was_told_of_it_and_all_of_it_can_be_reached) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct game *game = expedition_start(seed, DIFFICULTY_ROGUE);
        ck_assert_int_eq(things_count(&game->adventure.things, THING_WILD),
                         game->adventure.things.count);
        game->adventure.player.badges = 3;
        for (struct point map = {-5, (int)seed}; map.x <= 5; map.x += 2) {
            struct things told = stock_of_map(game, map);
            expedition_go_to_map(game, map);
            ck_assert_int_ge(things_count(&told, THING_FIND), 1);
            for (int i = 0; i < told.count; i++) {
                const struct thing *thing = &game->adventure.things.list[i];
                ck_assert_str_eq(thing_title(game, map, thing).text,
                                 thing_title(game, map, &told.list[i]).text);
                ck_assert(thing_is_there(thing) == thing_is_there(&told.list[i]));
                if (!thing_is_there(thing))
                    continue;
                bool afloat = thing->kind == THING_FIND && thing->detail == OBSTACLE_WATER;
                for (int surfs = 0; surfs <= 1; surfs++) {
                    struct distances costs;
                    game->field.player.mover = surfs ? MOVER_SURFER : MOVER_PLAYER;
                    way_start_from_player(&costs, &game->field);
                    ck_assert_int_eq(way_cost_up_to(&costs, thing->at) != DISTANCE_UNKNOWN,
                                     surfs || !afloat);
                }
            }
        }
        expedition_free(game);
    }
}
END_TEST

START_TEST(every_row_of_finds_lies_somewhere) {
    enum { FAR = 20, OPEN = false, BARRED = true };
    static const struct {
        int item, count, nearest, farthest;
        bool barred;
    } rows[] = {
#define FIND(item, ...) {ITEM_##item, __VA_ARGS__},
#include "game/adventure/finds.def"
#undef FIND
    };
    struct rng rng = {1};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        bool found = false;
        for (int draw = 0; draw < 300; draw++) {
            struct thing find =
                finds_draw(rows[i].farthest, rows[i].barred ? OBSTACLE_LEDGE : OBSTACLE_NONE, &rng);
            found |= find.what == rows[i].item && find.amount == rows[i].count;
        }
        ck_assert_msg(found, "row %d", i);
    }
}
END_TEST

START_TEST(a_find_needs_an_able_member_of_the_right_type_and_is_taken_once) {
    static const int helpers[OBSTACLE_COUNT] = {SPECIES_RATTATA, SPECIES_SQUIRTLE, SPECIES_MACHOP,
                                                SPECIES_CATERPIE, SPECIES_ABRA};
    for (int obstacle = 0; obstacle < OBSTACLE_COUNT; obstacle++) {
        struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
        struct traveller *player = &game->adventure.player;
        expedition_go_to_map(game, east);
        struct thing *find = first_of(game, THING_FIND);
        int finds = things_count(&game->adventure.things, THING_FIND);
        int item = find->what, before = player->bag[item], count = find->amount;
        find->detail = (uint8_t)obstacle;
        expedition_set_party(game, expedition_creature(SPECIES_RATTATA, 5, MOVE_TACKLE), 2);
        player->party[1] = expedition_creature(helpers[obstacle], 5, MOVE_TACKLE);
        player->party[1].hp = 0;
        if (obstacle != OBSTACLE_NONE) {
            struct events events;
            char words[PHRASE_BYTES];
            walk_into(game, find, &events);
            ck_assert_int_eq(events.list[0].kind, EVENT_OBSTACLE_STANDS);
            ck_assert(thing_event_text(events.list[0], words, sizeof words));
            ck_assert_int_eq(player->bag[item], before);
        }
        player->party[1].hp = 1;
        walk_into(game, find, NULL);
        ck_assert_int_eq(player->bag[item], before + count);
        leave_and_return(game);
        ck_assert_int_eq(things_count(&game->adventure.things, THING_FIND), finds - 1);
        expedition_free(game);
    }
}
END_TEST

START_TEST(wild_creatures_return_only_after_a_defeat_in_casual) {
    struct game *game = expedition_start(1, DIFFICULTY_CASUAL);
    const struct things *things = &game->adventure.things;
    expedition_go_to_map(game, east);
    int at_first = things_count(things, THING_WILD);
    set_lead(game, SPECIES_MEWTWO, 100, MOVE_SWIFT);
    expedition_meet_wild(game, expedition_creature(SPECIES_RATTATA, 2, MOVE_TACKLE));
    MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
    game->adventure.player.badges = 1;
    leave_and_return(game);
    ck_assert_int_eq(things_count(things, THING_WILD), at_first - 1);

    set_lead(game, SPECIES_RATTATA, 2, MOVE_TACKLE);
    expedition_meet_leader(game, 1, expedition_creature(SPECIES_MEWTWO, 100, MOVE_SWIFT));
    MUST(game, COMMAND_FIGHT, 0);
    MUST(game, COMMAND_GO_ON, 0);
    expedition_go_to_map(game, east);
    ck_assert_int_eq(things_count(things, THING_WILD), at_first);
    expedition_free(game);
}
END_TEST

START_TEST(wild_creatures_left_in_peace_grow_with_the_foes) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    expedition_go_to_map(game, east);
    int level = first_of(game, THING_WILD)->amount;
    game->adventure.foe_quarter_levels += 4 * 30;
    leave_and_return(game);
    ck_assert_int_eq(first_of(game, THING_WILD)->amount, level + 30);
    expedition_free(game);
}
END_TEST

START_TEST(the_species_at_home_differ_from_seed_to_seed) {
    enum { SEEDS = 8, DRAWS = 100 };
    int counts[SEEDS][SPECIES_COUNT] = {{0}}, shared = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {1};
        for (int draw = 0; draw < DRAWS; draw++)
            counts[seed][wildlife_draw((uint64_t)seed, (struct haunt){REGION_MEADOW, false, 0, 3},
                                       &rng)]++;
        for (int species = 1; species < SPECIES_COUNT && seed > 0; species++)
            shared += int_min(counts[seed][species], counts[seed - 1][species]);
    }
    ck_assert_int_lt(shared, (SEEDS - 1) * DRAWS / 2);
}
END_TEST

START_TEST(a_cache_waits_for_a_badge_and_its_guard_is_as_told_and_pays_a_rare_draft_once) {
    for (int kind = 0; kind < GUARD_KINDS; kind++) {
        struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
        struct adventure *adventure = &game->adventure;
        struct point map = map_with_cache(game, (enum guard_kind)kind);
        expedition_go_to_map(game, map);
        ck_assert_ptr_null(first_of(game, THING_CACHE));
        adventure->player.badges = 1;
        leave_and_return(game);

        struct guard told = guards_describe(adventure, map, first_of(game, THING_CACHE));
        set_lead(game, SPECIES_MEWTWO, 100, MOVE_AERIAL_ACE);
        walk_into(game, first_of(game, THING_CACHE), NULL);
        const struct team *foes = &adventure->battle.teams[SIDE_FOE];
        ck_assert_int_eq(foes->count, told.strength.count);
        ck_assert_int_eq(foes->party[foes->count - 1].level, told.strength.level);
        ck_assert_int_eq(charms_include(&foes->charms, told.charm), kind == GUARD_OUTSIZED);
        while (game->phase == PHASE_BATTLE)
            MUST(game, COMMAND_FIGHT, 0);
        MUST(game, COMMAND_GO_ON, 0);
        ck_assert_int_eq(game->phase, PHASE_REWARD);
        ck_assert_int_eq(adventure->pending.draft.grade, DRAFT_RARE);
        ck_assert_ptr_null(first_of(game, THING_CACHE));
        expedition_free(game);
    }
}
END_TEST

START_TEST(a_guard_that_is_fled_from_keeps_its_cache_until_somebody_else_empties_it) {
    struct game *game = expedition_start(1, DIFFICULTY_ROGUE);
    struct point map = map_with_cache(game, GUARD_OUTSIZED);
    game->adventure.player.badges = 1;
    expedition_go_to_map(game, map);
    set_lead(game, SPECIES_MEWTWO, 100, MOVE_SWIFT);
    game->adventure.player.party[0].item = ITEM_SMOKE_BALL;
    walk_into(game, first_of(game, THING_CACHE), NULL);
    MUST(game, COMMAND_FLEE, 0);
    MUST(game, COMMAND_GO_ON, 0);
    ck_assert_int_eq(game->phase, PHASE_WALK);
    ck_assert(stock_loot_cache(game, map));
    ck_assert_ptr_null(first_of(game, THING_CACHE));

    struct point unvisited = map_with_cache(game, GUARD_ELITE);
    ck_assert(stock_loot_cache(game, unvisited));
    ck_assert(!stock_loot_cache(game, unvisited) && !stock_loot_cache(game, home));
    expedition_go_to_map(game, unvisited);
    ck_assert_ptr_null(first_of(game, THING_CACHE));
    expedition_free(game);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("things", each_map_holds_what_was_told_of_it_and_all_of_it_can_be_reached,
                 every_row_of_finds_lies_somewhere,
                 a_find_needs_an_able_member_of_the_right_type_and_is_taken_once,
                 wild_creatures_return_only_after_a_defeat_in_casual,
                 wild_creatures_left_in_peace_grow_with_the_foes,
                 the_species_at_home_differ_from_seed_to_seed,
                 a_cache_waits_for_a_badge_and_its_guard_is_as_told_and_pays_a_rare_draft_once,
                 a_guard_that_is_fled_from_keeps_its_cache_until_somebody_else_empties_it);
}
