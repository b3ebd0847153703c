/* review_test.c - judging orders, and going over a run. `make bench` tests the chances' truth. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/versus/versus.h"
#include "review/graph.h"
#include "review/review_text.h"
#include "tests/support/inputs.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/support/teams.h"

/* Whichever attacks first wins. */
#define QUICK "Dugtrio\n- Splash\n- Earthquake\n"
#define SLOW "Houndoom\nEVs: 252 SpA\n- Surf\n"

enum { SPLASH, EARTHQUAKE };

static struct diag faults;

static struct review *review_of(const char *path, enum review_scope scope) {
    struct replay *replay = replay_open(path, &faults);
    ck_assert_msg(replay, "%s", input_faults(&faults));
    struct review *review = review_open(replay, scope);
    while (!review_is_done(review))
        review_work(review);
    return review;
}

static struct review *review_after(int opponent, const struct command *commands, int count) {
    runs_move_home();
    struct play *play = teams_versus(QUICK, SLOW, opponent, "a.run");
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(play_apply(play, commands[i]), REFUSAL_NONE);
    play_end(play);
    return review_of("a.run", REVIEW_WHOLE_RUN);
}

#define FIGHT(slot) ((struct command){COMMAND_FIGHT, {slot}})

START_TEST(a_spurned_knockout_is_the_costliest_decision_and_is_put_into_words) {
    struct review *review = review_after(SKILL_LEADER, &FIGHT(SPLASH), 1);
    ck_assert(review->costliest_count == 1 && review->mattered_count == 1);
    const struct decision *decision = review->costliest[0];
    ck_assert_str_eq(review_text_place(review, decision).text, "Turn 1 against Leader:");
    ck_assert_str_eq(review_text_order(review, decision, decision->played.order).text, "Splash");
    ck_assert_str_eq(review_text_option(review, decision, decision->best).text,
                     "Earthquake, 100%.");

    struct battle_points points = review_battle_points(&review->battles[0]);
    ck_assert(!review->battles[0].won && points.choices < 0 && points.luck <= 0);
    ck_assert_int_eq(points.start + points.choices + points.luck, 0);
    ck_assert(graph_cell(graph_within(&review->battles[0], 1, 4, false), 0, 0).given_up);
    review_close(review);
}
END_TEST

START_TEST(the_best_order_costs_nothing_and_the_review_says_so) {
    struct review *review = review_after(SKILL_LEADER, &FIGHT(EARTHQUAKE), 1);
    ck_assert(review->battles[0].won && review->battles[0].cost == 0);
    ck_assert_ptr_nonnull(strstr(review_text_lead(review), "No decision was costly"));
    review_close(review);
}
END_TEST

START_TEST(small_costs_that_add_up_are_not_passed_off_as_none) {
    struct reviewed_battle battle = {.cost = 4 * (REVIEW_COSTLY - 1)};
    struct review review = {
        .battle_count = 1, .battles = &battle, .mattered_count = 1, .mattered = (int[]){0}};
    ck_assert_ptr_nonnull(strstr(review_text_lead(&review), "smaller costs added up"));
}
END_TEST

START_TEST(each_of_two_players_is_reviewed) {
    struct review *review =
        review_after(VERSUS_SECOND_PLAYER, (struct command[]){FIGHT(SPLASH), FIGHT(0)}, 2);
    ck_assert_int_eq(review->battle_count, 2);
    ck_assert_str_eq(review_text_heading(&review->battles[0]).text,
                     "Battle 1, Player 1's side: Lost");
    ck_assert_str_eq(review_text_heading(&review->battles[1]).text,
                     "Battle 1, Player 2's side: Won");
    review_close(review);
}
END_TEST

START_TEST(the_other_giving_up_is_no_luck) {
    struct review *review = review_after(
        VERSUS_SECOND_PLAYER, (struct command[]){FIGHT(SPLASH), {.kind = COMMAND_FLEE}}, 2);
    ck_assert(review->battles[0].won && review->battles[0].decisions[0].luck == 0);
    review_close(review);
}
END_TEST

START_TEST(a_battle_that_is_not_over_is_left_out) {
    struct review *review = review_after(VERSUS_SECOND_PLAYER, &FIGHT(SPLASH), 1);
    ck_assert_int_eq(review->battle_count, 0);
    review_close(review);
}
END_TEST

static struct judgement judge_opening(const char *foes, uint64_t luck) {
    struct play *play = teams_versus(QUICK, foes, SKILL_LEADER, NULL);
    game_battle_change_luck(&play->game, (struct rng){luck});
    struct judgement judgement = judge_order(game_battle(&play->game), order_move(SPLASH),
                                             JUDGE_FULL_EFFORT / 4, (struct rng){1});
    play_end(play);
    return judgement;
}

START_TEST(a_judgement_depends_on_no_secret_and_no_roll_to_come) {
    struct judgement first = judge_opening("Mew (F) @ Leftovers\n- Surf\n\nMagikarp\n- Splash", 1);
    struct judgement second = judge_opening("Mew (F) @ Choice Band\n- Cut\n\nMewtwo\n- Psychic", 2);
    ck_assert(first.best.chance > 0 && first.best.chance < SURE_WIN);
    ck_assert_int_eq(first.played.chance, second.played.chance);
    ck_assert_int_eq(first.best.chance, second.best.chance);
}
END_TEST

START_TEST(calibration_keeps_the_order_of_chances_and_the_certainties) {
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        struct circumstances circumstances = {(enum skill)skill, 50, 2};
        int last = calibration_apply(0, circumstances);
        ck_assert_int_eq(last, 0);
        for (int percent = 1; percent <= 100; percent++) {
            int chance = calibration_apply(SURE_WIN * percent / 100, circumstances);
            ck_assert_int_ge(chance, last);
            last = chance;
        }
        ck_assert_int_eq(last, SURE_WIN);
    }
}
END_TEST

START_TEST(a_file_of_release_1_is_reviewed_and_its_last_battle_alike_by_itself) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/tests/samples/1.0/adventure.run", getenv("TOP_SRCDIR"));
    struct review *whole = review_of(path, REVIEW_WHOLE_RUN);
    struct review *last = review_of(path, REVIEW_LAST_BATTLE);
    ck_assert(whole->battle_count > 1 && last->battle_count == 1 && faults.count == 0);
    const struct reviewed_battle *same = &whole->battles[whole->battle_count - 1];
    ck_assert_str_eq(review_text_heading(same).text, review_text_heading(last->battles).text);
    ck_assert_int_eq(same->count, last->battles->count);
    for (int i = 0; i < same->count; i++)
        ck_assert_int_eq(same->decisions[i].played.chance,
                         last->battles->decisions[i].played.chance);
    review_close(whole);
    review_close(last);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("review", a_spurned_knockout_is_the_costliest_decision_and_is_put_into_words,
                 the_best_order_costs_nothing_and_the_review_says_so,
                 small_costs_that_add_up_are_not_passed_off_as_none,
                 each_of_two_players_is_reviewed, the_other_giving_up_is_no_luck,
                 a_battle_that_is_not_over_is_left_out,
                 a_judgement_depends_on_no_secret_and_no_roll_to_come,
                 calibration_keeps_the_order_of_chances_and_the_certainties,
                 a_file_of_release_1_is_reviewed_and_its_last_battle_alike_by_itself);
}
