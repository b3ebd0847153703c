/* crates_test.c - pushing crates, and the rules that they set off. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/scenario.h"
#include "tests/support/suite.h"

#include <stdio.h>

#define EACH_PACE for (int turns = 0; turns < 2; turns++)

static struct game *given_crates(int turns, const char *map, const char *rules) {
    char text[2048];
    snprintf(text, sizeof text,
             "%s\ncpiDA>\n---\n"
             "marks = { c = { is = \"crate\"; }; p = { is = \"plate\"; }; i = { is = \"item\"; };\n"
             "  D = { is = \"door\"; open = true; }; A = { moves = \"still\"; }; };\n"
             "rules = (%s);",
             map, rules);
    return turns ? given_level_in_turns(text) : given_level(text);
}

static bool has_crate(const struct game *game, int x, int y) {
    return place_ground(&game->field.place, (struct point){x, y}) == TERRAIN_CRATE;
}

START_TEST(a_crate_goes_straight_ahead_and_only_onto_free_ground) {
    static const char *const blocked[] = {"@c#", "@cc", "@c.", "@ci", "@c>", "@c~", "@cA"};
    EACH_PACE {
        for (int i = 0; i < COUNT_OF(blocked); i++)
            ck_assert_msg(scenario_step(given_crates(turns, blocked[i], ""), DIRECTION_RIGHT) ==
                              REFUSAL_GROUND_IN_THE_WAY,
                          "%s", blocked[i]);
        struct game *game = given_crates(turns, "@_____\n_c____\n______", "");
        ck_assert_int_eq(scenario_step(game, DIRECTION_DOWN_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
        scenario_play(game, "jllll");
        assert_at(game->field.player, 4, 1);
        ck_assert(has_crate(game, 5, 1) && !has_crate(game, 1, 1));
        ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
    }
}
END_TEST

START_TEST(a_crate_slides_on_ice_and_ends_the_players_slide) {
    struct game *game = given_crates(true, "@c===#", "");
    scenario_play(game, "l");
    ck_assert(has_crate(game, 4, 0));
    scenario_play(game, "l");
    assert_at(game->field.player, 3, 0);
}
END_TEST

START_TEST(a_count_of_covered_plates_is_never_too_high) {
    EACH_PACE {
        struct game *game = given_crates(turns, "@cpp__",
                                         "{ on = \"cover p\"; do = \"add n 1\"; },"
                                         "{ on = \"cover p\"; when = \"n > 1\"; do = \"lose\"; },"
                                         "{ on = \"uncover p\"; do = \"add n -1\"; }");
        scenario_play(game, "ll");
        ck_assert_int_eq(game->level_state.counters[0], 1);
        scenario_play(game, "l");
        ck_assert_int_eq(game->level_state.counters[0], 0);
        ck_assert_int_eq(game->level_state.lives, 3);
    }
}
END_TEST

START_TEST(a_door_that_shuts_on_a_crate_holds_it_until_a_rule_sends_it_home) {
    struct game *game = given_crates(true, "@cD___",
                                     "{ on = \"after 1\"; do = \"close D\"; },"
                                     "{ on = \"after 3\"; do = [\"remove c\", \"spawn c\"]; }");
    scenario_play(game, "l");
    ck_assert(has_crate(game, 2, 0));
    ck_assert_int_eq(scenario_step(game, DIRECTION_RIGHT), REFUSAL_GROUND_IN_THE_WAY);
    scenario_play(game, "h.");
    ck_assert(has_crate(game, 1, 0));
    ck_assert_int_eq(place_ground(&game->field.place, (struct point){2, 0}), TERRAIN_DOOR);
}
END_TEST

static bool survives_saving(struct game *game, struct level_state *out) {
    struct bytes saved = {0};
    struct codec codec = codec_writer(&saved);
    level_state_codec(&codec, &game->level_state, &game->field);
    *out = (struct level_state){.level = game->level_state.level};
    codec = codec_reader(saved.data, saved.length);
    level_state_codec(&codec, out, &game->field);
    bytes_free(&saved);
    return !codec.failed;
}

START_TEST(random_pushes_lose_no_crate_and_are_saved) {
    struct game *game = given_crates(true, "@_____\n_cc=p_\n_c=D__\n______",
                                     "{ on = \"every 7\"; do = \"toggle D\"; },"
                                     "{ on = \"every 40\"; do = [\"remove c\", \"spawn c\", "
                                     "\"lose\", \"lives 1\"]; }");
    struct rng rng = {1};
    struct level_state loaded;
    for (int step = 0; step < 2000 && game->phase == PHASE_LEVEL; step++) {
        scenario_step(game, (enum direction)rng_below(&rng, DIRECTION_COUNT));
        must(survives_saving(game, &loaded), "step %d", step);
        for (int i = 0; i < game->level_state.level->crate_count; i++)
            must(!loaded.crates[i].absent &&
                     point_equal(loaded.crates[i].at, game->level_state.crates[i].at),
                 "crate %d at step %d", i, step);
    }
    game->level_state.crates[0].at = game->level_state.crates[1].at;
    ck_assert(!survives_saving(game, &loaded));
}
END_TEST

Suite *test_suite(void) {
    return SUITE("crates", a_crate_goes_straight_ahead_and_only_onto_free_ground,
                 a_crate_slides_on_ice_and_ends_the_players_slide,
                 a_count_of_covered_plates_is_never_too_high,
                 a_door_that_shuts_on_a_crate_holds_it_until_a_rule_sends_it_home,
                 random_pushes_lose_no_crate_and_are_saved);
}
