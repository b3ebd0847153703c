/* stray_keys_test.c - a key that is pressed once too often loses nothing. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/growth.h"
#include "tests/support/battles.h"
#include "tests/support/pty.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#define TAPS(digit) digit digit digit digit digit digit digit digit
#define BE_SURE "Press Enter if you are sure."

static struct play *given_party(int count) {
    struct play *play = battles_adventure(
        CREATURE(CHARMANDER, 16, MOVE_SCRATCH, MOVE_GROWL, MOVE_EMBER, MOVE_METAL_CLAW));
    while (play->game.adventure.player.party_count < count)
        battles_add_member(play, CREATURE(RATTATA, 9, MOVE_TACKLE));
    return play;
}

START_TEST(the_digit_that_wins_a_battle_forgets_no_move) {
    for (int sure = 0; sure <= 1; sure++) {
        struct play *play = given_party(1);
        struct creature *lead = &play->game.adventure.player.party[0];
        *lead = CREATURE(CHARMANDER, 12, MOVE_SWIFT, MOVE_GROWL, MOVE_EMBER, MOVE_SCRATCH);
        lead->experience = growth_experience_at(SPECIES_CHARMANDER, 13) - 1;
        battles_meet(play, CREATURE(MAGIKARP, 2, MOVE_SPLASH));
        struct pty *pty = battles_show(play);
        pty_type(pty, TAPS("1") TAPS("1"));
        assert_shows(pty, "Which move should it forget?");
        assert_shows(pty, BE_SURE);
        pty_type(pty, sure ? TYPE_ENTER : TYPE_DOWN);
        assert_not_shown(pty, BE_SURE);
        ck_assert_int_eq(battles_saved_by(pty).player.party[0].moves[0] == MOVE_SWIFT, !sure);
    }
}
END_TEST

START_TEST(a_digit_neither_teaches_over_a_move_nor_releases_a_creature) {
    struct play *play = given_party(2);
    play->game.adventure.player.bag[ITEM_TM06] = 1;
    play->game.phase = PHASE_CENTER;
    struct pty *pty = battles_show(play);
    pty_type(pty, "i" TYPE_ENTER TAPS("1"));
    assert_shows(pty, "Forget which move");
    assert_shows(pty, BE_SURE);
    pty_type(pty, TYPE_ESCAPE TYPE_ESCAPE TYPE_ESCAPE "p26" TAPS("2"));
    assert_shows(pty, "Release Rattata for good?");
    assert_shows(pty, BE_SURE);
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[0].moves[0], MOVE_SCRATCH);
    ck_assert_int_eq(saved.player.party_count, 2);
}
END_TEST

START_TEST(a_digit_sets_no_catch_free) {
    struct play *play = given_party(PARTY_MAX);
    play->game.adventure.pending =
        (struct pending){.has_newcomer = true, .newcomer = CREATURE(ABRA, 8, MOVE_TELEPORT)};
    play->game.phase = PHASE_NEWCOMER;
    struct pty *pty = battles_show(play);
    pty_type(pty, TAPS("8"));
    assert_shows(pty, BE_SURE);
    ck_assert(battles_saved_by(pty).pending.has_newcomer);
}
END_TEST

START_TEST(leaving_the_league_asks_first_if_it_would_cost_a_win) {
    static const struct {
        int wins;
        const char *keys;
        bool leaves;
    } cases[] = {{2, "<<<", false},
                 {2, "<" TYPE_ENTER, false},
                 {2, "<" TAPS("2"), false},
                 {2, "<2" TYPE_ENTER, true},
                 {0, "<", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct play *play = given_party(1);
        play->game.adventure.league_wins = (uint8_t)cases[i].wins;
        play->game.phase = PHASE_INTERLUDE;
        struct pty *pty = battles_show(play);
        pty_type(pty, cases[i].keys);
        ck_assert_int_eq(pty_shows(pty, "Heal your team") || pty_shows(pty, "Leave the League?"),
                         !cases[i].leaves);
        pty_close(pty);
        play = runs_resume(BATTLES_RUN);
        ck_assert_int_eq(play->game.phase, cases[i].leaves ? PHASE_WALK : PHASE_INTERLUDE);
        play_end(play);
    }
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("stray keys", the_digit_that_wins_a_battle_forgets_no_move,
                 a_digit_neither_teaches_over_a_move_nor_releases_a_creature,
                 a_digit_sets_no_catch_free, leaving_the_league_asks_first_if_it_would_cost_a_win);
}
