/* profile_test.c - what runs earn, and that each counts once. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/history.h"
#include "profile/streak.h"
#include "tests/support/endings.h"
#include "tests/support/inputs.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <limits.h>

static struct profile profile;
static struct diag notices;

static void load(void) {
    profile_free(&profile);
    profile_load(&profile, &notices);
    input_assert_faults(&notices, "");
}

static void assert_runs(int runs, int wins, int rank) {
    load();
    ck_assert_int_eq(profile_count_ended_runs(&profile), runs);
    ck_assert_int_eq(profile_count_runs(&profile, RESULT_WON), wins);
    ck_assert_int_eq(profile_rank(&profile), rank);
}

static int count_scores(void) {
    struct scores scores;
    ck_assert(scores_load(&scores, &notices));
    int count = scores.count;
    scores_free(&scores);
    return count;
}

START_TEST(only_a_win_with_one_life_opens_the_next_rank_up_to_the_last) {
    runs_move_home();
    endings_play(ROGUE_PLAN(1), endings_lose);
    endings_play((struct launch_plan){.seed = 2}, endings_win);
    assert_runs(2, 1, 0);
    endings_play(ROGUE_PLAN(3), endings_win);
    endings_play(ROGUE_PLAN(4), endings_win);
    assert_runs(4, 3, 1);
    endings_play(ROGUE_PLAN(5, .variant.rank = RANK_MAX), endings_win);
    assert_runs(5, 4, RANK_MAX);
    ck_assert_int_eq(profile.achievements[ACHIEVEMENT_CHAMPION].run, 2);
    ck_assert_int_eq(profile.achievements[ACHIEVEMENT_ROGUE].run, 3);
    ck_assert_int_eq(profile.achievements[ACHIEVEMENT_NUZLOCKE].run, 0);
    ck_assert_int_eq(profile.champion_count, 4);
}
END_TEST

START_TEST(a_catch_unlocks_the_first_form_of_its_line_and_a_sighting_nothing) {
    runs_move_home();
    struct play *play = endings_start(ROGUE_PLAN(1), &notices);
    play->game.adventure.dex[SPECIES_RAICHU] = DEX_CAUGHT;
    endings_lose(play);
    play_end(play);
    load();
    ck_assert(profile.dex[SPECIES_MEWTWO][LIFETIME_SEEN]);
    ck_assert(profile_allows(&profile, &(struct variant){.starters = {SPECIES_PICHU}}, CHARM_NONE));
    ck_assert(!profile_has_starter(&profile, SPECIES_RAICHU));
    ck_assert(!profile_has_starter(&profile, SPECIES_MEWTWO));
    ck_assert(!profile_allows(&profile, &(struct variant){.rank = 1}, CHARM_NONE));
    ck_assert(!profile_allows(&profile, &(struct variant){0}, CHARM_NONE + 1));
}
END_TEST

static void win_with_the_bot(struct play *play) {
    play_ask_bot(play);
    endings_win(play);
}

START_TEST(the_bot_and_custom_runs_earn_nothing) {
    runs_move_home();
    endings_play(ROGUE_PLAN(1, .custom = true, .variant.rank = 9), endings_win);
    ck_assert_int_eq(count_scores(), 0);
    endings_play(ROGUE_PLAN(2, .trainer_count = 1), endings_win);
    endings_play(ROGUE_PLAN(3), win_with_the_bot);
    for (int rebuilt = 0; rebuilt <= 1; rebuilt++) {
        assert_runs(0, 0, 0);
        ck_assert_int_eq(profile_count_species(&profile, LIFETIME_SEEN), 0);
        ck_assert_int_eq(profile_count_achievements(&profile), 0);
        ck_assert_int_eq(remove(PROFILE_FILE), 0);
    }
}
END_TEST

START_TEST(a_run_counts_once_however_it_is_copied_and_outlives_its_saves) {
    runs_move_home();
    struct play *play = endings_start(ROGUE_PLAN(1, .record_path = "early.run"), &notices);
    saved_copy("early.run", SAVES "copy.run");
    endings_lose(play);
    play_end(play);
    play = saved_resume(SAVES "copy.run", &notices);
    endings_win(play);
    play_end(play);
    saved_copy(SAVES "copy.run", SAVES "another.run");
    play_end(saved_resume(SAVES "another.run", &notices));
    assert_runs(1, 1, 1);
    ck_assert_int_eq(profile.champion_count, 1);
    ck_assert_int_eq(rename(SAVES_FOLDER, "elsewhere"), 0);
    assert_runs(1, 1, 1);
}
END_TEST

START_TEST(only_the_days_first_attempt_is_ranked_and_days_make_a_streak) {
    static const uint64_t days[] = {20280226, 20280228, 20280229, 20280301};
    runs_move_home();
    for (int i = 0; i < COUNT_OF(days); i++)
        endings_play(ROGUE_PLAN(days[i], .daily = true), endings_lose);
    endings_play(ROGUE_PLAN(days[0], .daily = true), endings_win);
    ck_assert_int_eq(count_scores(), COUNT_OF(days));
    load();
    ck_assert_int_eq(streak_first_attempt(&profile, days[0]), 1);
    ck_assert_int_eq(streak_on(&profile, 20280302).current, 3);
    ck_assert_int_eq(streak_on(&profile, 20280303).current, 0);
    ck_assert_int_eq(streak_on(&profile, 20280303).longest, 3);
}
END_TEST

START_TEST(a_folder_from_release_1_0_is_credited_and_keeps_its_scores) {
    runs_move_home();
    saved_copy_sample("1.0/prompts/hall-of-fame.run", SAVES "won.run");
    saved_copy_sample("1.0/adventure.run", SAVES "unfinished.run");
    saved_copy_sample("1.0/scores", ".local/share/pokeroguec/scores");
    struct saves history;
    ck_assert(history_list(&history, &notices));
    ck_assert_int_eq(history.count, 1);
    ck_assert_int_eq(history.list[0].run.result, RESULT_WON);
    saves_free(&history);
    /* The bot played those samples. */
    assert_runs(0, 0, 0);
    ck_assert_int_eq(count_scores(), 5);
}
END_TEST

START_TEST(a_score_whose_save_is_gone_is_credited_at_the_first_start) {
    runs_move_home();
    struct score score = score_make(SCORE_ADVENTURE, "rogue");
    score.won = true;
    score.summary = (struct score_summary){BADGES_FOR_LEAGUE, 1, {{SPECIES_GENGAR, 40}}};
    scores_enter(&score, (struct score_precedent){0}, &notices);
    assert_runs(1, 1, 1);
    assert_runs(1, 1, 1);
    ck_assert(profile_has_starter(&profile, SPECIES_GASTLY));
}
END_TEST

START_TEST(each_achievement_needs_its_goal_and_its_proviso) {
    ck_assert_int_ge(ACHIEVEMENT_COUNT, 30);
    for (int id = 0; id < ACHIEVEMENT_COUNT; id++) {
        const struct achievement *row = &achievement_table[id];
        struct attainment all[ACHIEVEMENT_COUNT] = {{0}};
        struct measures measures = {0};
        int *value = &measures.of[row->measure], *condition = &measures.of[row->proviso.measure];
        int goal = measure_is_set(row->measure) ? (1 << row->goal) - 1 : row->goal;
        *condition = row->proviso.low;
        *value = goal - 1;
        achievements_advance(all, &measures, 1);
        *condition = row->proviso.high < INT_MAX ? row->proviso.high + 1 : row->proviso.low - 1;
        *value = value == condition ? goal - 1 : goal;
        achievements_advance(all, &measures, 2);
        *condition = row->proviso.low;
        *value = goal;
        achievements_advance(all, &measures, 3);
        achievements_advance(all, &measures, 4);
        ck_assert_msg(all[id].run == 3, "%s: by run %d", row->name, all[id].run);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("profile", only_a_win_with_one_life_opens_the_next_rank_up_to_the_last,
                 a_catch_unlocks_the_first_form_of_its_line_and_a_sighting_nothing,
                 the_bot_and_custom_runs_earn_nothing,
                 a_run_counts_once_however_it_is_copied_and_outlives_its_saves,
                 only_the_days_first_attempt_is_ranked_and_days_make_a_streak,
                 a_folder_from_release_1_0_is_credited_and_keeps_its_scores,
                 a_score_whose_save_is_gone_is_credited_at_the_first_start,
                 each_achievement_needs_its_goal_and_its_proviso);
}
