/* world_screen_test.c - an adventure's map and gyms, and the ways of getting about. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"
#include "game/adventure/combat.h"
#include "game/adventure/guards.h"
#include "game/adventure/opponents.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/adventure/way.h"
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/expedition.h"
#include "tests/support/suite.h"
#include "text/charm_text.h"
#include "text/thing_text.h"
#include "text/world_text.h"

#include <signal.h>
#include <stdio.h>

enum { PARTY_ROW = 22, GOAL_ROW = 23, FAR_AWAY = 50 };

/* The Rock Gym is a map north and two east; all else is far off. */
static struct play *given_world(void) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_THUNDERBOLT));
    struct adventure *adventure = &play->game.adventure;
    ck_assert_int_eq(gym_types[0], TYPE_ROCK);
    for (int site = 0; site < SITE_COUNT; site++)
        adventure->sites[site] = (struct point){FAR_AWAY, site};
    adventure->sites[0] = (struct point){2, -1};
    return play;
}

/* So that nobody steps into the player's way. */
static void go_alone_to(struct play *play, struct point map) {
    expedition_go_to_map(&play->game, map);
    expedition_clear_map(&play->game);
}

static struct point player_on(const struct pty *pty) { return pty->screen->cursor; }

START_TEST(the_status_names_the_place_the_lead_the_money_and_the_way_to_the_goal) {
    struct play *play = given_world();
    play->game.adventure.player.party[0].hp = 7;
    play->game.adventure.player.money = 1234;
    play->game.adventure.player.badges = 1 << 3 | 1 << 5;
    struct pty *pty = battles_show(play);
    static const char *const facts[] = {"Meadow 0,0", "Pikachu", " 7/", "$1234", "Badges: 2"};
    for (int i = 0; i < COUNT_OF(facts); i++)
        assert_contains(pty->screen->lines[PARTY_ROW], facts[i]);
    assert_contains(pty->screen->lines[GOAL_ROW], "Next: Rock Gym, 1 north 2 east");
    assert_contains(pty->screen->lines[GOAL_ROW], "Seed: 1  ? help");
    pty_close(pty);
}
END_TEST

/* A step is drawn over the last picture, and a resize starts from a clear one. */
static void type_and_compare_with_a_fresh_picture(struct pty *pty, char key) {
    struct screen_image *scratch = memory_zeroed(1, sizeof *scratch);
    pty_type(pty, (char[]){key, '\0'});
    *scratch = *pty->screen;
    pty_signal(pty, SIGWINCH);
    ck_assert_str_eq(scratch->text, pty->screen->text);
    for (int y = 0; y < scratch->rows; y++) {
        for (int x = 0; x < scratch->columns; x++) {
            struct screen_cell was = scratch->cells[y][x], is = pty->screen->cells[y][x];
            if (is.character != ' ' && (was.fg != is.fg || was.bold != is.bold))
                ck_abort_msg("the cell at %d,%d had another look in:\n%s", x, y, scratch->text);
        }
    }
    free(scratch);
}

START_TEST(a_hint_and_the_wild_creatures_leave_no_trace_on_the_map) {
    struct pty *pty = PTY_START("--mode=adventure", "--seed=2", "--numtrainers=0");
    pty_type(pty, TYPE_ENTER ">");
    ck_assert_int_gt(pty_find(pty, "You are the @.", 0).y, 0);
    assert_contains(pty->screen->lines[0], "C, M, G or L");
    for (const char *key = ".>..>..........."; *key; key++)
        type_and_compare_with_a_fresh_picture(pty, *key);
    assert_not_shown(pty, "You are the @.");
    pty_close(pty);
}
END_TEST

START_TEST(sentences_point_out_the_glyphs_in_effect) {
    struct pty *pty = pty_start((struct launch){
        .arguments = WORDS("--mode=adventure", "--seed=2", "--theme=Gruvbox-Light"),
        .config = "glyphs = { player = \"X\"; creature = \"¤\"; center = \"+\"; };"});
    pty_type(pty, TYPE_ENTER ">");
    assert_shows(pty, "You are the X. Walk into a wild ¤ to");
    assert_shows(pty, "+, M, G or L");
    pty_close(pty);
}
END_TEST

START_TEST(the_status_follows_a_walk_through_a_gate) {
    struct pty *pty = battles_show(given_world());
    struct play *guide = given_world();
    for (struct command step; way_to_map(&guide->game, (struct point){1, 0}, &step);) {
        ck_assert_int_eq(play_apply(guide, step), REFUSAL_NONE);
        type_and_compare_with_a_fresh_picture(pty, "kulnjbhy"[step.arguments[0]]);
    }
    assert_contains(pty->screen->lines[GOAL_ROW], "Next: Rock Gym, 1 north 1 east");
    play_end(guide);
    pty_close(pty);
}
END_TEST

START_TEST(the_longest_seed_leaves_room_for_the_goal_and_the_help_key) {
    struct pty *pty = PTY_START("--mode=adventure", "--seed=18446744073709551615");
    pty_type(pty, TYPE_ENTER);
    assert_contains(pty->screen->lines[GOAL_ROW], "Seed: 18446744073709551615  ? help");
    assert_contains(pty->screen->lines[GOAL_ROW], " Gym, ");
    assert_not_shown(pty, "…");
    pty_close(pty);
}
END_TEST

START_TEST(a_hint_shows_the_key_in_effect_and_outlasts_a_few_turns) {
    struct pty *pty = pty_start(
        (struct launch){.arguments = WORDS("--mode=adventure", "--seed=2", "--numtrainers=0"),
                        .config = "keys = { look = \"f5\"; }"});
    pty_type(pty, TYPE_ENTER "...");
    assert_shows(pty, "look first with F5.");
    pty_type(pty, "..........");
    assert_not_shown(pty, "look first");
    pty_type(pty, "M");
    assert_shows(pty, "look first with F5.");
    pty_close(pty);
}
END_TEST

START_TEST(a_wild_creature_can_be_looked_at_and_walked_to_but_is_no_trainer) {
    struct play *play = given_world();
    battles_place_wild(play, SPECIES_RAIKOU, 40);
    struct pty *pty = battles_show(play);
    struct screen_cell legend = pty_cell(pty, point_step(player_on(pty), DIRECTION_DOWN));
    ck_assert_int_eq(legend.character, '&');
    ck_assert(legend.reverse);
    pty_type(pty, "t");
    assert_shows(pty, "There is nobody else here.");
    pty_type(pty, TYPE_ESCAPE "x");
    assert_contains(pty->screen->lines[0], "Raikou  Lv 40  Electric  not yet caught  Tall grass");
    pty_type(pty, "k");
    ck_assert_str_eq(pty->screen->lines[0], "You  Tall grass");
    pty_type(pty, "j" TYPE_ENTER);
    pty_wait_for(pty, "A wild Raikou appears!");
    pty_close(pty);
}
END_TEST

START_TEST(travel_reaches_a_building_and_goes_through_a_gate) {
    struct pty *pty = battles_show(given_world());
    pty_type(pty, "_");
    menu_choose(pty, "Pokémart (on this map)");
    pty_wait_for(pty, "Press > to go in.");
    pty_type(pty, ">");
    assert_shows(pty, "Sell");
    pty_type(pty, "<_");
    menu_choose(pty, "West gate");
    pty_wait_for(pty, " -1,0.");
    ck_assert_int_eq(player_on(pty).x, GRID_WIDTH - 2);
    pty_close(pty);
}
END_TEST

START_TEST(any_key_stops_a_trip_and_does_nothing_else_and_the_trip_can_be_taken_up) {
    struct play *play = given_world();
    expedition_stand_on(&play->game, TERRAIN_MART);
    struct pty *pty = battles_show(play);
    pty_type(pty, "_");
    menu_select(pty, "Pokémon Center");
    pty_type(pty, TYPE_ENTER "p");
    assert_shows(pty, "Next: Rock Gym");
    pty_type(pty, ">");
    assert_shows(pty, "Sell");
    pty_type(pty, "<");
    pty_type(pty, "jj");
    assert_not_shown(pty, "Press > to go in.");
    pty_type(pty, "r");
    pty_wait_for(pty, "Press > to go in.");
    pty_type(pty, ">");
    assert_shows(pty, "fully healed");
    pty_close(pty);
}
END_TEST

/* So many steps along the road from the player's start. */
static void place_thing(struct play *play, struct thing thing, int steps) {
    struct field *field = &play->game.field;
    for (int i = 0; i < GRID_CELLS; i++)
        if (place_ground(&field->place, grid_cell(i)) == TERRAIN_ROAD &&
            point_steps(grid_cell(i), field->player.at) == steps)
            thing.at = grid_cell(i);
    struct things *things = &play->game.adventure.things;
    things_add(things, thing);
    things_stand(&play->game, &things->list[things->count - 1]);
}

START_TEST(exploring_takes_a_find_stops_short_of_a_cache_and_then_has_nothing_left) {
    struct play *play = given_world();
    place_thing(play, (struct thing){.kind = THING_FIND, .what = ITEM_POTION, .amount = 3}, 2);
    place_thing(play, (struct thing){.kind = THING_CACHE, .detail = GUARD_ELITE}, 12);
    struct pty *pty = battles_show(play);
    pty_type(pty, "o");
    pty_wait_for(pty, "You get Potion x3.");
    pty_type(pty, "o");
    pty_wait_for(pty, "Cache (Normal elite, team of 3");
    pty_type(pty, "o");
    assert_shows(pty, "There is nothing new within reach");
    pty_type(pty, "_91");
    pty_wait_for(pty, "Elite Trainer");
    pty_close(pty);
}
END_TEST

START_TEST(looking_at_an_outsized_guard_tells_what_its_charm_does) {
    struct play *play = given_world();
    struct thing cache = {.kind = THING_CACHE, .detail = GUARD_OUTSIZED};
    int charm = guards_describe(&play->game.adventure, (struct point){0, 0}, &cache).charm;
    char opening[30];
    snprintf(opening, sizeof opening, "%s", charm_description(charm));
    place_thing(play, cache, 1);
    struct pty *pty = battles_show(play);
    pty_type(pty, "x");
    assert_contains(pty->screen->lines[0], "Cache  outsized ");
    assert_shows(pty, opening);
    pty_type(pty, TYPE_ESCAPE);
    assert_not_shown(pty, opening);
    assert_contains(pty->screen->lines[PARTY_ROW - 1], "%%%%");
    pty_close(pty);
}
END_TEST

START_TEST(a_wild_creature_picked_from_either_list_is_followed_until_it_is_met) {
    for (int list = 0; list < 2; list++) {
        struct play *play = given_world();
        place_thing(play, (struct thing){.kind = THING_WILD, .what = SPECIES_ZUBAT, .amount = 4},
                    15);
        struct pty *pty = battles_show(play);
        pty_type(pty, list ? "/" : "_9");
        if (list)
            menu_select(pty, "Wild Zubat, level 4");
        assert_shows(pty, "Wild Zubat, level 4");
        pty_type(pty, TYPE_ENTER);
        pty_wait_for(pty, "A wild Zubat appears!");
        pty_close(pty);
    }
}
END_TEST

START_TEST(the_world_map_tells_what_the_next_map_holds_and_how_dangerous_it_is) {
    struct play *play = given_world();
    struct point east = {1, 0};
    struct things things = stock_of_map(&play->game, east);
    struct phrase_text find = thing_title(&play->game, east, &things.list[0]);
    struct pty *pty = battles_show(play);
    pty_type(pty, "m");
    assert_line_of(pty, "East ", ", easy");
    assert_line_of(pty, "East ", "!");
    assert_not_shown(pty, find.text);
    pty_type(pty, "b");
    assert_shows(pty, find.text);
    pty_close(pty);
}
END_TEST

START_TEST(a_trip_stops_on_a_map_that_is_new) {
    struct pty *pty = battles_show(given_world());
    pty_type(pty, "m");
    assert_shows(pty, "Not yet visited  1 north 2 east  Rock Gym");
    pty_type(pty, TYPE_ENTER);
    pty_wait_for(pty, "You come to another map");
    assert_shows(pty, "Press r to travel on.");
    /* During a trip this key would only stop it. */
    pty_type(pty, "p");
    assert_shows(pty, "Thunderbolt");
    ck_assert_int_eq(battles_saved_by(pty).map_index, 1);
}
END_TEST

START_TEST(flying_needs_a_flying_type_and_the_world_map_flies_when_it_can) {
    for (int way = 0; way < 3; way++) {
        struct play *play = given_world();
        if (way > 0)
            battles_add_member(play, CREATURE(PIDGEY, 5, MOVE_GUST));
        go_alone_to(play, (struct point){-4, 0});
        struct pty *pty = battles_show(play);
        pty_type(pty, way < 2 ? "f" : "mhhhhjjjjj");
        if (way == 0) {
            assert_shows(pty, "you need a Flying type in your party that has not fainted.");
        } else if (way == 1) {
            menu_choose(pty, "Meadow 0,0");
        } else {
            pty_type(pty, "llkkkk");
            assert_shows(pty, "Meadow 0,0  4 east");
            pty_type(pty, TYPE_ENTER);
        }
        struct adventure saved = battles_saved_by(pty);
        ck_assert_int_eq(saved.map_index == 0, way > 0);
        ck_assert_int_le(saved.steps, 1);
    }
}
END_TEST

START_TEST(the_world_map_marks_a_badge_and_steps_through_the_sites) {
    struct play *play = given_world();
    play->game.adventure.player.badges = 1;
    struct pty *pty = battles_show(play);
    pty_type(pty, "m");
    assert_shows(pty, "G* Rock Gym");
    assert_shows(pty, "G  Water Gym");
    assert_shows(pty, "[G]");
    pty_type(pty, "\t\t\t\t\t\t\t");
    assert_shows(pty, "8 south 50 east  League");
    assert_shows(pty, "[L]");
    pty_type(pty, "\t");
    assert_shows(pty, "[G*]");
    pty_close(pty);
}
END_TEST

START_TEST(a_gym_keeps_the_adventures_keys_and_escape_does_not_end_the_run) {
    struct play *play = given_world();
    go_alone_to(play, play->game.adventure.sites[0]);
    expedition_stand_on(&play->game, TERRAIN_GYM);
    struct pty *pty = battles_show(play);
    assert_shows(pty, "Next: Rock Gym, here");
    pty_type(pty, ">" TYPE_ESCAPE);
    assert_shows(pty, "Lives: ");
    pty_type(pty, "p");
    assert_shows(pty, "Thunderbolt");
    pty_type(pty, TYPE_ESCAPE "<");
    assert_shows(pty, "Press > to go in.");
    pty_close(pty);
}
END_TEST

START_TEST(sentences_that_overflow_the_message_row_are_all_shown_clear_of_the_player) {
    struct play *play = given_world();
    struct game *game = &play->game;
    expedition_stand_on(game, TERRAIN_MART);
    struct point player = {game->field.player.at.x, game->field.player.at.y + 1};
    /* Continuing tells the last command's events again. */
    struct launch_error error = {0};
    ck_assert(play_close_files(play, NULL));
    ck_assert(recorder_add_file(&play->recorder, BATTLES_RUN, &error));
    play->events.count = 0;
    for (int species = SPECIES_BULBASAUR; species <= SPECIES_BLASTOISE; species++)
        events_push(&play->events, (struct event){.kind = EVENT_LOST_FOR_GOOD, .what = species});
    recorder_start(&play->recorder, play_moment(play));
    ck_assert(play_end(play));

    struct pty *pty = battles_resume();
    static const char *const names[] = {"Bulbasaur", "Venusaur", "Charizard", "Blastoise"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_shows(pty, names[i]);
    ck_assert_int_eq(pty_cell(pty, player).character, '@');
    pty_type(pty, ".");
    assert_not_shown(pty, "Blastoise");
    pty_close(pty);
}
END_TEST

START_TEST(in_classic_the_adventures_keys_do_nothing_and_help_does_not_offer_them) {
    struct pty *pty = PTY_START("--mode=classic", "--seed=1");
    static struct screen_image before;
    before = *pty->screen;
    pty_type(pty, "pidm_fxM");
    ck_assert_str_eq(pty->screen->text, before.text);
    pty_resize(pty, 80, 60);
    pty_type(pty, "?");
    assert_shows(pty, "List the trainers");
    assert_not_shown(pty, "Open the bag");
    pty_close(pty);

    pty = battles_show(given_world());
    pty_resize(pty, 80, 60);
    pty_type(pty, "?");
    assert_shows(pty, "Open the bag");
    assert_shows(pty, "& Wild creature");
    pty_close(pty);
}
END_TEST

START_TEST(the_strength_that_is_told_of_a_trainer_or_the_rival_is_what_the_battle_brings) {
    struct game *game = expedition_new(1, DIFFICULTY_CASUAL, 4);
    MUST(game, COMMAND_PICK, 0);
    game->adventure.player.badges = 7;
    int rivals = 0;
    for (int x = 1; x <= 20; x++) {
        game->adventure.rival.self.map = (struct point){x, 0};
        expedition_go_to_map(game, (struct point){x, 0});
        for (int actor = 0; actor < game->field.actor_count; actor++) {
            if (actor_is_thing(&game->field.actors[actor]))
                continue;
            struct phrase_text told = trainer_strength(game, actor), met;
            game->field.contacts[0] = (uint8_t)actor;
            combat_meet(game, NULL);
            const struct team *team = &game->adventure.battle.teams[SIDE_FOE];
            int level = 0;
            for (int i = 0; i < team->count; i++)
                level = int_max(level, team->party[i].level);
            snprintf(met.text, sizeof met.text, "Team of %d, Lv %d", team->count, level);
            ck_assert_str_eq(told.text, met.text);
            rivals += game->adventure.opponent.kind == OPPONENT_RIVAL;
            game->phase = PHASE_WALK;
        }
    }
    ck_assert_int_gt(rivals, 0);
    expedition_free(game);
}
END_TEST

START_TEST(look_the_trainer_list_and_nearby_all_tell_a_trainers_strength) {
    struct pty *pty = PTY_START("--mode=adventure", "--seed=1", "--numtrainers=30");
    pty_type(pty, TYPE_ENTER "t");
    assert_contains(pty->screen->lines[2], "Rival Corvin");
    assert_contains(pty->screen->lines[3], "Team of 1, Lv 2");
    pty_type(pty, TYPE_ESCAPE "/");
    assert_shows(pty, "(Team of 1, Lv 2)");
    pty_type(pty, TYPE_ESCAPE "x");
    for (int i = 0; i < FAR_AWAY && !pty_shows(pty, "Team of"); i++)
        pty_type(pty, "\t");
    assert_contains(pty->screen->lines[0], "  Team of 1, Lv 2  ");
    pty_close(pty);
}
END_TEST

START_TEST(the_look_cursor_has_brackets_that_cover_nobody) {
    struct play *play = given_world();
    battles_place_wild(play, SPECIES_RAIKOU, 40);
    struct pty *pty = battles_show(play);
    pty_type(pty, "x");
    assert_shows(pty, "[&]");
    pty_type(pty, "l");
    assert_contains(pty->screen->lines[pty->screen->cursor.y], "&");
    pty_type(pty, "k");
    assert_contains(pty->screen->lines[pty->screen->cursor.y], "@");
    pty_close(pty);
}
END_TEST

START_TEST(a_gyms_door_warns_a_party_that_is_below_the_leader) {
    for (int level = 13; level <= 14; level++) {
        struct play *play = given_world();
        play->game.adventure.player.party[0] = CREATURE(PIKACHU, 5, MOVE_GROWL);
        battles_add_member(play, CREATURE(ONIX, level, MOVE_TACKLE));
        go_alone_to(play, play->game.adventure.sites[0]);
        expedition_stand_on(&play->game, TERRAIN_GYM);
        struct pty *pty = battles_show(play);
        assert_shows(pty, "up to level 14.");
        ck_assert_int_eq(pty_shows(pty, "Your best is only level 13."), level == 13);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_levels_legend_has_its_own_glyphs_and_nothing_that_it_lacks) {
    struct play *play = given_world();
    go_alone_to(play, play->game.adventure.sites[0]);
    expedition_stand_on(&play->game, TERRAIN_GYM);
    struct pty *pty = battles_show(play);
    pty_type(pty, ">?");
    static const char *const present[] = {"% Wall", "OQ Enemy", "p Plate", "D Door", "> Exit"};
    static const char *const absent[] = {"Ice", "Water", "Item", "chases"};
    for (int i = 0; i < COUNT_OF(present); i++)
        assert_shows(pty, present[i]);
    for (int i = 0; i < COUNT_OF(absent); i++)
        assert_not_shown(pty, absent[i]);
    pty_close(pty);
}
END_TEST

START_TEST(the_legend_says_whether_the_exit_is_shut) {
    struct pty *pty = arcade_start("@.  >\n---\ngoal = \"both\";", NULL);
    pty_type(pty, "?");
    assert_shows(pty, "> Exit, still shut");
    pty_close(pty);
}
END_TEST

START_TEST(a_door_near_the_top_tells_of_its_leader_in_one_piece) {
    enum { TOP_ROWS = 3 };
    struct play *play = given_world();
    struct game *game = &play->game;
    for (uint64_t seed = 1; seed == 1 || game->field.player.at.y >= TOP_ROWS; seed++) {
        struct game *other = expedition_start(seed, DIFFICULTY_CASUAL);
        game_free(game);
        *game = *other;
        free(other);
        go_alone_to(play, game->adventure.sites[0]);
        expedition_stand_on(game, TERRAIN_GYM);
    }
    struct pty *pty = battles_show(play);
    int first = pty_find(pty, "Press > to go in.", 0).y;
    ck_assert_int_gt(first, 1);
    ck_assert_int_le(pty_find(pty, "Their plan", 0).y, first + 1);
    pty_close(pty);
}
END_TEST

static bool is_far_from_shore(const struct place *place, struct point cell) {
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_UP_LEFT; way++)
        if (place_ground(place, point_step(cell, way)) != TERRAIN_WATER)
            return false;
    return place_ground(place, cell) == TERRAIN_WATER;
}

START_TEST(the_travel_list_marks_who_is_out_of_reach) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 5, MOVE_GROWL));
    struct game *game = &play->game;
    battles_place_wild(play, SPECIES_ODDISH, 5);
    int lake = 0;
    while (!is_far_from_shore(&game->field.place, grid_cell(lake)))
        ck_assert_int_lt(++lake, GRID_CELLS);
    things_add(&game->adventure.things, (struct thing){.kind = THING_WILD,
                                                       .at = grid_cell(lake),
                                                       .what = SPECIES_MAGIKARP,
                                                       .amount = 5,
                                                       .detail = TERRAIN_WATER});
    things_stand(game, &game->adventure.things.list[game->adventure.things.count - 1]);
    struct pty *pty = battles_show(play);
    pty_type(pty, "_9");
    int afloat = pty_find(pty, "Wild Magikarp", 0).y;
    ck_assert_int_lt(pty_find(pty, "Wild Oddish", 0).y, afloat);
    ck_assert_int_eq(pty_find(pty, "out of reach", 0).y, afloat);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("world screen",
                 the_status_names_the_place_the_lead_the_money_and_the_way_to_the_goal,
                 exploring_takes_a_find_stops_short_of_a_cache_and_then_has_nothing_left,
                 a_wild_creature_picked_from_either_list_is_followed_until_it_is_met,
                 the_world_map_tells_what_the_next_map_holds_and_how_dangerous_it_is,
                 looking_at_an_outsized_guard_tells_what_its_charm_does,
                 a_hint_and_the_wild_creatures_leave_no_trace_on_the_map,
                 sentences_point_out_the_glyphs_in_effect, the_status_follows_a_walk_through_a_gate,
                 the_longest_seed_leaves_room_for_the_goal_and_the_help_key,
                 a_hint_shows_the_key_in_effect_and_outlasts_a_few_turns,
                 a_wild_creature_can_be_looked_at_and_walked_to_but_is_no_trainer,
                 travel_reaches_a_building_and_goes_through_a_gate,
                 any_key_stops_a_trip_and_does_nothing_else_and_the_trip_can_be_taken_up,
                 a_trip_stops_on_a_map_that_is_new,
                 flying_needs_a_flying_type_and_the_world_map_flies_when_it_can,
                 the_world_map_marks_a_badge_and_steps_through_the_sites,
                 a_gym_keeps_the_adventures_keys_and_escape_does_not_end_the_run,
                 sentences_that_overflow_the_message_row_are_all_shown_clear_of_the_player,
                 in_classic_the_adventures_keys_do_nothing_and_help_does_not_offer_them,
                 the_strength_that_is_told_of_a_trainer_or_the_rival_is_what_the_battle_brings,
                 look_the_trainer_list_and_nearby_all_tell_a_trainers_strength,
                 the_look_cursor_has_brackets_that_cover_nobody,
                 a_gyms_door_warns_a_party_that_is_below_the_leader,
                 a_levels_legend_has_its_own_glyphs_and_nothing_that_it_lacks,
                 the_legend_says_whether_the_exit_is_shut,
                 a_door_near_the_top_tells_of_its_leader_in_one_piece,
                 the_travel_list_marks_who_is_out_of_reach);
}
