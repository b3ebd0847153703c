/* parting_words_test.c - what the program says of an adventure on the way out. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/battles.h"
#include "tests/support/suite.h"

#define NEW_ADVENTURE WORDS("--mode=adventure", "--seed=1")

static struct pty *quit(struct pty *pty) {
    pty_quit(pty);
    assert_shows(pty, "Seed: ");
    return pty;
}

START_TEST(a_bare_continue_is_offered_for_the_newest_save) {
    struct pty *pty = pty_start((struct launch){.arguments = NEW_ADVENTURE});
    pty_type(pty, TYPE_ENTER);
    assert_shows(quit(pty), "--continue takes it up again");
    pty_close(pty);
}
END_TEST

START_TEST(a_file_outside_the_saves_is_named) {
    struct pty *pty = quit(battles_show(battles_adventure(creature_standard(SPECIES_MEW, 5))));
    assert_shows(pty, "--continue=" BATTLES_RUN);
    pty_close(pty);
}
END_TEST

START_TEST(a_champion_is_told_how_to_play_on) {
    struct play *play = battles_adventure(creature_standard(SPECIES_MEW, 5));
    play->game.adventure.champion = true;
    struct pty *pty = quit(battles_show(play));
    assert_shows(pty, "--continue=" BATTLES_RUN);
    pty_close(pty);
}
END_TEST

START_TEST(an_adventure_without_a_home_is_not_called_saved) {
    struct pty *pty =
        quit(pty_start((struct launch){.arguments = NEW_ADVENTURE, .environment = WORDS("HOME")}));
    assert_shows(pty, "cannot save the game");
    assert_not_shown(pty, "is saved");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("parting words", a_bare_continue_is_offered_for_the_newest_save,
                 a_file_outside_the_saves_is_named, a_champion_is_told_how_to_play_on,
                 an_adventure_without_a_home_is_not_called_saved);
}
