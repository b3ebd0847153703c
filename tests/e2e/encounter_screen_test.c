/* encounter_screen_test.c - an encounter at the keyboard. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/encounters.h"
#include "tests/support/battles.h"
#include "tests/support/suite.h"

static struct pty *meet(int encounter, int money) {
    struct play *play = battles_adventure(CREATURE(RATTATA, 10, MOVE_TACKLE));
    battles_add_member(play, CREATURE(CHARMANDER, 10, MOVE_EMBER));
    play->game.setup.difficulty = DIFFICULTY_ROGUE;
    play->game.adventure.player.money = money;
    play->game.adventure.pending =
        (struct pending){.encounter = (uint8_t)encounter, .resume_phase = PHASE_WALK};
    play->game.phase = PHASE_ENCOUNTER;
    return battles_show(play);
}

START_TEST(odds_and_stakes_are_shown_and_a_digit_alone_gives_nothing_up) {
    struct pty *pty = meet(ENCOUNTER_GAMBLER, 2000);
    assert_shows(pty, "You pay $1000.");
    assert_shows(pty, "50% You get $2600.");
    assert_shows(pty, "50% Nothing comes of it.");
    pty_type(pty, "112244" TYPE_ESCAPE);
    assert_shows(pty, "> 4  Walk away");
    ck_assert_int_eq(battles_saved_by(pty).player.money, 2000);

    pty = battles_resume();
    pty_type(pty, "2" TYPE_ENTER);
    assert_shows(pty, "Luck is");
    ck_assert_int_eq(battles_saved_by(pty).player.money, 1100);
}
END_TEST

START_TEST(a_closed_option_says_why_and_walking_away_is_always_open) {
    struct pty *pty = meet(ENCOUNTER_GAMBLER, 0);
    assert_shows(pty, "You do not have $300.");
    pty_type(pty, TYPE_ENTER "3" TYPE_ENTER);
    assert_shows(pty, "(Cheat better than he does)");
    assert_shows(pty, "This takes a creature of type Psychic or Dark.");
    pty_type(pty, TYPE_ESCAPE TYPE_ENTER);
    assert_not_shown(pty, "Walk away");
    ck_assert_int_eq(battles_saved_by(pty).pending.encounter, ENCOUNTER_NONE);
}
END_TEST

START_TEST(the_member_is_chosen_with_its_own_terms_on_show) {
    struct pty *pty = meet(ENCOUNTER_TRADER, 0);
    pty_type(pty, "11");
    assert_shows(pty, "Rattata leaves you for good.");
    pty_type(pty, TYPE_DOWN "v");
    assert_shows(pty, "Ember");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "Charmander leaves you for good.");
    pty_type(pty, TYPE_ENTER);
    struct traveller player = battles_saved_by(pty).player;
    ck_assert_int_eq(player.party[0].species, SPECIES_RATTATA);
    ck_assert_int_ne(player.party[1].species, SPECIES_CHARMANDER);
    ck_assert_int_eq(player.party[1].level, 11);
}
END_TEST

START_TEST(an_option_that_takes_time_shows_how_far_the_rival_has_to_go) {
    struct pty *pty = meet(ENCOUNTER_TUTOR, 2000);
    assert_not_shown(pty, "Corvin has ");
    pty_type(pty, "j");
    assert_shows(pty, "It takes as long as 80 steps.");
    assert_shows(pty, "Corvin has ");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("encounter screen", odds_and_stakes_are_shown_and_a_digit_alone_gives_nothing_up,
                 a_closed_option_says_why_and_walking_away_is_always_open,
                 the_member_is_chosen_with_its_own_terms_on_show,
                 an_option_that_takes_time_shows_how_far_the_rival_has_to_go);
}
