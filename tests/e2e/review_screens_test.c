/* review_screens_test.c - the review and practice, as a player meets them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/battles.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

/* Splash throws away a sure win, since the foe's first hit is the last. */
static struct pty *lose_a_battle(enum difficulty difficulty) {
    struct creature lead = CREATURE(DUGTRIO, 50, MOVE_SPLASH, MOVE_EARTHQUAKE);
    lead.hp = 1;
    struct play *play = battles_adventure(lead);
    play->game.setup.difficulty = difficulty;
    battles_meet(play, CREATURE(CHARMANDER, 20, MOVE_SWIFT));
    struct pty *pty = battles_show(play);
    pty_type(pty, "1");
    pty_wait_for(pty, "Your team is beaten.");
    return pty;
}

START_TEST(a_casual_player_reviews_the_battle_just_lost_and_practice_changes_nothing) {
    struct pty *pty = lose_a_battle(DIFFICULTY_CASUAL);
    struct bytes save = runs_read(BATTLES_RUN);
    assert_shows(pty, "R review");
    pty_type(pty, "R");
    pty_wait_for(pty, "Turn 1 against Wild Charmander:");
    assert_shows(pty, "Earthquake, 100%.");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Dugtrio fainted!");

    pty_type(pty, "p");
    assert_shows(pty, "Practice: ");
    pty_type(pty, "2");
    pty_wait_for(pty, "You win!");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "A better one");
    pty_type(pty, "p" TYPE_ESCAPE TYPE_ESCAPE TYPE_ESCAPE);
    assert_shows(pty, "Your team is beaten.");
    runs_assert_bytes(BATTLES_RUN, save.data, save.length);
    bytes_free(&save);
    pty_close(pty);
}
END_TEST

START_TEST(the_end_of_a_run_leads_to_its_review_and_quitting_in_practice_is_safe) {
    struct pty *pty = lose_a_battle(DIFFICULTY_ROGUE);
    pty_type(pty, TYPE_ENTER);
    pty_wait_for(pty, "Your run is over");
    pty_type(pty, "R");
    pty_wait_for(pty, "The costliest decisions");
    pty_type(pty, "pQ");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);

    struct outcome table = PROGRAM_RUN("review", "--tsv", BATTLES_RUN);
    assert_contains(table.out, "battle\tturn\tplayed\tbest\tchance_played\tchance_best\twon\t");
    assert_contains(table.out, "\n1\t1\tSplash\tEarthquake\t0.");
    struct outcome again = PROGRAM_RUN("review", "--tsv", BATTLES_RUN);
    ck_assert_str_eq(table.out, again.out);
    struct outcome words = PROGRAM_RUN("review", BATTLES_RUN);
    assert_contains(words.out, "Turn 1 against Wild Charmander: Splash, ");
    outcome_free(&table);
    outcome_free(&again);
    outcome_free(&words);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("review screens",
                 a_casual_player_reviews_the_battle_just_lost_and_practice_changes_nothing,
                 the_end_of_a_run_leads_to_its_review_and_quitting_in_practice_is_safe);
}
