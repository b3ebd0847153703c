/* draft_screens_test.c - drafts, the charms, a battle that is played out, and a run's end. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/draft.h"
#include "tests/support/battles.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

static struct play *given_draft(int charms_carried) {
    struct play *play = battles_adventure(CREATURE(COMBUSKEN, 20, MOVE_EMBER, MOVE_PECK));
    struct adventure *adventure = &play->game.adventure;
    for (int charm = 1; charm <= charms_carried; charm++)
        charms_add(&adventure->player.charms, charm);
    adventure->player.money = 1000;
    draft_open_now(&play->game, DRAFT_PLAIN, CHARM_EGGSHELL, NULL);
    adventure->pending.draft.cards[1] = (struct reward){REWARD_ITEM, ITEM_CHARCOAL, .amount = 1};
    return play;
}

START_TEST(passing_and_paying_for_others_take_more_than_a_digit) {
    struct pty *pty = battles_show(given_draft(0));
    assert_shows(pty, "Combusken's Ember +10%");
    assert_shows(pty, "Trainers have 4 more drafts");
    pty_type(pty, "445");
    assert_shows(pty, "Pay $300 for three others");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Pay $600 for three others");
    assert_not_shown(pty, "Charcoal");
    pty_type(pty, "4" TYPE_ENTER);
    ck_assert_int_eq(battles_saved_by(pty).player.money, 1000 - 300 + 200);
}
END_TEST

START_TEST(the_ability_that_is_lost_has_not_the_colour_of_a_gain) {
    struct play *play = given_draft(0);
    play->game.adventure.pending.draft.cards[2] = (struct reward){REWARD_ABILITY, .amount = 1};
    struct pty *pty = battles_show(play);
    ck_assert_int_ne(pty_cell(pty, pty_find(pty, "In place of Blaze", 0)).fg,
                     pty_cell(pty, pty_find(pty, "Combusken's Ember +10%", 0)).fg);
    pty_close(pty);
}
END_TEST

START_TEST(a_digit_that_is_still_being_tapped_takes_no_card) {
    struct pty *pty = battles_show(given_draft(0));
    pty_type(pty, "111");
    assert_shows(pty, "Press Enter if you are sure.");
    pty_type(pty, TYPE_ENTER);
    ck_assert_int_eq(battles_saved_by(pty).player.charms.count, 1);
}
END_TEST

START_TEST(a_ninth_charm_asks_which_to_give_up_and_the_list_follows) {
    struct pty *pty = battles_show(given_draft(CHARMS_MAX));
    pty_type(pty, "111");
    assert_shows(pty, "Give up which charm for Eggshell?");
    pty_type(pty, TYPE_ENTER "C");
    assert_shows(pty, "Your charms: 8 of 8");
    assert_shows(pty, "Eggshell");
    assert_not_shown(pty, "Rain Stick");
    pty_type(pty, TYPE_ENTER "/leftov");
    assert_shows(pty, "Heals a sixteenth");
    pty_close(pty);
}
END_TEST

static struct play *given_battle(struct creature foe, bool caught_before) {
    struct play *play = battles_adventure(CREATURE(CHARIZARD, 50, MOVE_GROWL, MOVE_SCRATCH));
    battles_meet(play, foe);
    play->game.adventure.battle.foe_caught_before = caught_before;
    return play;
}

START_TEST(the_foes_charms_are_listed_in_a_battle) {
    struct play *play = given_battle(CREATURE(RATTATA, 5, MOVE_TACKLE), true);
    charms_add(&play->game.adventure.battle.teams[SIDE_FOE].charms, CHARM_WAR_DRUM);
    struct pty *pty = battles_show(play);
    pty_type(pty, "C");
    assert_shows(pty, "The foe's charms");
    assert_shows(pty, "War Drum");
    pty_close(pty);
}
END_TEST

START_TEST(a_sure_win_is_played_out_at_once_and_the_run_is_not_assisted) {
    struct pty *pty = battles_show(given_battle(CREATURE(SHUCKLE, 16, MOVE_WRAP), true));
    pty_type(pty, "\t");
    pty_close(pty);
    struct play *play = runs_resume(BATTLES_RUN);
    ck_assert_int_eq(play->game.adventure.battle.verdict, VERDICT_WON);
    ck_assert_int_gt(play->game.adventure.battle.turn, 1);
    ck_assert(!play->assisted);
    play_end(play);
}
END_TEST

START_TEST(no_turn_is_played_against_a_new_species_or_a_match) {
    const struct {
        struct creature foe;
        bool caught_before;
        const char *reason;
    } cases[] = {
        {CREATURE(RATTATA, 5, MOVE_TACKLE), false, "not caught this species"},
        {CREATURE(BLASTOISE, 80, MOVE_HYDRO_PUMP), true, "could faint this turn"},
        {CREATURE(SNORLAX, 45, MOVE_BODY_SLAM), true, "is in doubt"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = battles_show(given_battle(cases[i].foe, cases[i].caught_before));
        pty_type(pty, "\t");
        assert_shows(pty, cases[i].reason);
        ck_assert_int_eq(battles_saved_by(pty).battle.turn, 0);
    }
}
END_TEST

START_TEST(a_lost_run_says_who_won_where_and_how_far_from_the_end) {
    struct play *play = given_battle(CREATURE(JOLTEON, 100, MOVE_SHOCK_WAVE), true);
    play->game.setup.difficulty = DIFFICULTY_ROGUE;
    play->game.adventure.player.badges = 1;
    struct pty *pty = battles_show(play);
    pty_type(pty, "1");
    pty_wait_for(pty, "Your team is beaten.");
    pty_type(pty, " ");
    assert_shows(pty, "0,0: a wild Jolteon (Lv 100) beat you. You were 3 badges short");
    pty_close(pty);
}
END_TEST

START_TEST(only_a_casual_win_invites_to_rogue) {
    for (int difficulty = DIFFICULTY_CASUAL; difficulty <= DIFFICULTY_ROGUE; difficulty++) {
        struct play *play = battles_adventure(CREATURE(CHARIZARD, 50, MOVE_SCRATCH));
        play->game.setup.difficulty = (enum difficulty)difficulty;
        play->game.adventure.champion = true;
        play->game.phase = PHASE_HALL_OF_FAME;
        struct pty *pty = battles_show(play);
        pty_type(pty, TYPE_ENTER);
        assert_shows(pty, "You beat Rival Corvin at the League");
        if (difficulty == DIFFICULTY_CASUAL)
            assert_shows(pty, "Now try Rogue");
        else
            assert_not_shown(pty, "Now try Rogue");
        pty_close(pty);
    }
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("draft screens", passing_and_paying_for_others_take_more_than_a_digit,
                 the_ability_that_is_lost_has_not_the_colour_of_a_gain,
                 a_digit_that_is_still_being_tapped_takes_no_card,
                 a_ninth_charm_asks_which_to_give_up_and_the_list_follows,
                 the_foes_charms_are_listed_in_a_battle,
                 a_sure_win_is_played_out_at_once_and_the_run_is_not_assisted,
                 no_turn_is_played_against_a_new_species_or_a_match,
                 a_lost_run_says_who_won_where_and_how_far_from_the_end,
                 only_a_casual_win_invites_to_rogue);
}
