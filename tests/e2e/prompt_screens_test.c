/* prompt_screens_test.c - what an adventure asks before and after its battles. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/aftermath.h"
#include "tests/support/battles.h"
#include "tests/support/pty.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "text/dex_names.h"

static struct play *given_party(int count) {
    struct play *play = battles_adventure(
        CREATURE(CHARMANDER, 16, MOVE_SCRATCH, MOVE_GROWL, MOVE_EMBER, MOVE_METAL_CLAW));
    while (play->game.adventure.player.party_count < count)
        battles_add_member(
            play, CREATURE(RATTATA, 9, MOVE_TACKLE, MOVE_TAIL_WHIP, MOVE_QUICK_ATTACK, MOVE_BITE));
    return play;
}

static struct pty *ask(struct play *play, struct pending pending) {
    play->game.adventure.pending = pending;
    play->game.phase = (uint8_t)aftermath_next_phase(&pending);
    return battles_show(play);
}

START_TEST(the_highlighted_starter_is_taken) {
    runs_move_home();
    struct play *play = runs_start(MODE_ADVENTURE, 1, NULL);
    const struct adventure offered = play->game.adventure;
    struct pty *pty = battles_show(play);
    for (int i = 0; i < OFFER_COUNT; i++)
        assert_shows(pty, dex_name(DEX_SPECIES, offered.starters[i]));
    pty_type(pty, TYPE_RIGHT "lh" TYPE_ESCAPE TYPE_ENTER);
    ck_assert_int_eq(battles_saved_by(pty).player.party[0].species, offered.starters[1]);
}
END_TEST

START_TEST(each_choice_for_a_newcomer_neither_loses_nor_doubles_anyone) {
    static const struct {
        const char *keys;
        int lead, boxed;
    } cases[] = {
        {TYPE_ESCAPE, SPECIES_CHARMANDER, SPECIES_ABRA},
        {TYPE_ENTER, SPECIES_CHARMANDER, SPECIES_ABRA},
        {"2", SPECIES_ABRA, SPECIES_CHARMANDER},
        {TYPE_END TYPE_ENTER, SPECIES_CHARMANDER, SPECIES_NONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = ask(
            given_party(PARTY_MAX),
            (struct pending){.has_newcomer = true, .newcomer = CREATURE(ABRA, 8, MOVE_TELEPORT)});
        assert_shows(pty, "Teleport");
        pty_type(pty, cases[i].keys);
        pty_close(pty);

        struct play *play = runs_resume(BATTLES_RUN);
        const struct adventure *adventure = &play->game.adventure;
        ck_assert_int_eq(play->game.phase, PHASE_WALK);
        ck_assert_int_eq(adventure->player.party_count, PARTY_MAX);
        ck_assert_int_eq(adventure->player.party[0].species, cases[i].lead);
        ck_assert_int_eq(adventure->archive->box_count, cases[i].boxed != SPECIES_NONE);
        if (cases[i].boxed != SPECIES_NONE)
            ck_assert_int_eq(adventure->archive->box[0].species, cases[i].boxed);
        play_end(play);
    }
}
END_TEST

START_TEST(lessons_are_offered_together_and_the_rest_can_be_skipped) {
    struct pty *pty = ask(
        given_party(2), (struct pending){.lesson_count = 2,
                                         .lessons = {{0, MOVE_SMOKESCREEN}, {1, MOVE_HYPER_FANG}}});
    assert_shows(pty, "Smokescreen");
    assert_shows(pty, "Metal Claw");
    pty_type(pty, "j");
    assert_shows(pty, "Quick Attack");
    pty_type(pty, TYPE_ENTER TYPE_ESCAPE TYPE_ENTER "2" TYPE_ENTER);
    assert_shows(pty, "Rattata learnt Hyper Fang!");
    assert_shows(pty, "Metal Claw");
    pty_type(pty, TYPE_ESCAPE);
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[1].moves[1], MOVE_HYPER_FANG);
    ck_assert(!creature_knows(&saved.player.party[0], MOVE_SMOKESCREEN));
    ck_assert_int_eq(saved.pending.lesson_count, 0);
}
END_TEST

START_TEST(a_move_that_is_declined_leaves_the_list) {
    struct pty *pty = ask(
        given_party(2), (struct pending){.lesson_count = 2,
                                         .lessons = {{0, MOVE_SMOKESCREEN}, {1, MOVE_HYPER_FANG}}});
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "> 1  Rattata");
    assert_not_shown(pty, "Smokescreen");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_not_shown(pty, "New moves");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.pending.lesson_count, 0);
    ck_assert_int_eq(saved.player.party[0].moves[0], MOVE_SCRATCH);
    ck_assert(!creature_knows(&saved.player.party[1], MOVE_HYPER_FANG));
}
END_TEST

START_TEST(one_evolution_can_be_stopped_and_the_next_let_happen) {
    struct pty *pty = ask(given_party(2),
                          (struct pending){.evolves_into = {SPECIES_CHARMELEON, SPECIES_RATICATE}});
    assert_shows(pty, "Charmeleon");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "Rattata is evolving!");
    pty_type(pty, TYPE_ENTER);
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[0].species, SPECIES_CHARMANDER);
    ck_assert_int_eq(saved.player.party[1].species, SPECIES_RATICATE);
}
END_TEST

START_TEST(a_reward_says_who_can_use_it_and_only_the_chosen_one_is_given) {
    struct pty *pty =
        ask(given_party(2),
            (struct pending){.draft = {true, true,
                                       .cards = {{REWARD_ITEM, ITEM_TM24, .amount = 1},
                                                 {REWARD_ITEM, ITEM_MOON_STONE, .amount = 1},
                                                 {REWARD_ITEM, ITEM_REVIVE, .amount = 3}}}});
    assert_shows(pty, "Rattata against ");
    pty_type(pty, TYPE_RIGHT);
    assert_shows(pty, "Nobody in the party can use it.");
    pty_type(pty, TYPE_ESCAPE "3" TYPE_ENTER);
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.bag[ITEM_REVIVE], 3);
    ck_assert_int_eq(saved.player.bag[ITEM_TM24] + saved.player.bag[ITEM_MOON_STONE], 0);
}
END_TEST

START_TEST(the_party_and_the_bag_are_at_hand_before_a_league_battle) {
    struct play *play = given_party(2);
    play->game.adventure.player.bag[ITEM_REVIVE] = 1;
    play->game.adventure.league_wins = LEAGUE_BATTLES - 1;
    struct pty *pty = ask(play, (struct pending){.resume_phase = PHASE_INTERLUDE});
    assert_shows(pty, "[>] Rival Corvin");
    pty_type(pty, "p");
    assert_not_shown(pty, "Rival Corvin");
    assert_shows(pty, "Ember");
    pty_type(pty, TYPE_ESCAPE "i");
    assert_shows(pty, "Revive");
    pty_type(pty, TYPE_ESCAPE TYPE_ENTER);
    assert_contains(pty->screen->lines[0], "Rival Corvin");
    pty_close(pty);
}
END_TEST

START_TEST(the_hall_of_fame_leads_by_the_summary_back_to_the_world) {
    struct play *play = given_party(2);
    play->game.adventure.champion = true;
    struct pty *pty = ask(play, (struct pending){.resume_phase = PHASE_HALL_OF_FAME});
    assert_shows(pty, "Charmander Lv 16");
    assert_shows(pty, "Rattata Lv 9");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "You are the Champion!");
    pty_type(pty, TYPE_ENTER ".");
    pty_close(pty);
    play = runs_resume(BATTLES_RUN);
    ck_assert_int_eq(play->game.phase, PHASE_WALK);
    play_end(play);
}
END_TEST

START_TEST(a_lost_rogue_run_ends_in_its_summary) {
    struct play *play = given_party(1);
    play->game.setup.difficulty = DIFFICULTY_ROGUE;
    battles_meet(play, CREATURE(JOLTEON, 90, MOVE_SWIFT));
    struct pty *pty = battles_show(play);
    pty_type(pty, "1");
    pty_wait_for(pty, "Your team is beaten.");
    pty_type(pty, " ");
    assert_shows(pty, "Your run is over");
    assert_line_of(pty, "Battles", " 1");
    pty_type(pty, TYPE_ENTER);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("prompt screens", the_highlighted_starter_is_taken,
                 each_choice_for_a_newcomer_neither_loses_nor_doubles_anyone,
                 lessons_are_offered_together_and_the_rest_can_be_skipped,
                 a_move_that_is_declined_leaves_the_list,
                 one_evolution_can_be_stopped_and_the_next_let_happen,
                 a_reward_says_who_can_use_it_and_only_the_chosen_one_is_given,
                 the_party_and_the_bag_are_at_hand_before_a_league_battle,
                 the_hall_of_fame_leads_by_the_summary_back_to_the_world,
                 a_lost_rogue_run_ends_in_its_summary);
}
