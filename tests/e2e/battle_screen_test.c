/* battle_screen_test.c - a battle, played from the keyboard. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "battle/forecast.h"
#include "game/adventure/combat.h"
#include "tests/support/battles.h"
#include "tests/support/pty.h"
#include "tests/support/suite.h"

#include <stdio.h>

enum { FIRST_MOVE_ROW = 13, TEXT_BYTES = 64 };

static struct play *given_two_members(void) {
    struct play *play = battles_adventure(
        CREATURE(PIKACHU, 10, MOVE_THUNDER_SHOCK, MOVE_GROWL, MOVE_TAIL_WHIP, MOVE_SWIFT));
    battles_add_member(play, CREATURE(ODDISH, 10, MOVE_ABSORB));
    return play;
}

/* It is slow, takes many hits and does no harm. */
static struct creature idle_foe(void) { return CREATURE(SLOWPOKE, 22, MOVE_SPLASH); }

static struct pty *given_battle(void) {
    struct play *play = given_two_members();
    battles_meet(play, idle_foe());
    return battles_show(play);
}

static int pp_spent(const struct adventure *adventure, int slot) {
    const struct fighter *fighter = battle_fighter(&adventure->battle, SIDE_PLAYER);
    return move_table[fighter->moves[slot]].pp - fighter->pp[slot];
}

START_TEST(each_move_shows_its_effectiveness_damage_and_chance_to_knock_out) {
    struct play *play = given_two_members();
    struct creature foe = CREATURE(POLIWAG, 3, MOVE_SPLASH);
    foe.hp = 1;
    battles_meet(play, foe);
    struct forecast shock =
        forecast_move(&play->game.adventure.battle, SIDE_PLAYER, MOVE_THUNDER_SHOCK);
    char damage[TEXT_BYTES];
    snprintf(damage, sizeof damage, " %d-%d ", shock.least, shock.most);

    struct pty *pty = battles_show(play);
    const char *line = pty->screen->lines[FIRST_MOVE_ROW];
    assert_contains(line, "×2");
    assert_contains(line, damage);
    ck_assert_str_eq(strrchr(line, ' '), " 100%");
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW + 3], "×1");
    assert_shows(pty, "You move first.");
    pty_close(pty);
}
END_TEST

START_TEST(an_immunity_and_a_faster_foe_are_told_beforehand) {
    struct play *play = given_two_members();
    battles_meet(play, CREATURE(DUGTRIO, 40, MOVE_SPLASH));
    struct pty *pty = battles_show(play);
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW], "no effect");
    assert_shows(pty, "The foe moves first.");
    pty_close(pty);
}
END_TEST

START_TEST(keys_typed_ahead_of_the_animation_all_count_and_enter_repeats_the_last_move) {
    struct pty *pty = given_battle();
    pty_type(pty, "223" TYPE_ENTER TYPE_ENTER "j" TYPE_ENTER);
    pty_wait_for(pty, "Pikachu used Swift!");
    pty_wait_for(pty, "Atk-2 Def-3");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.battle.turn, 6);
    ck_assert_int_eq(pp_spent(&saved, 1), 2);
    ck_assert_int_eq(pp_spent(&saved, 2), 3);
    ck_assert_int_eq(pp_spent(&saved, 3), 1);
}
END_TEST

START_TEST(a_held_step_key_spends_no_turns_until_another_key_has_come) {
    struct play *play = given_two_members();
    play->game.adventure.player.party[0] = CREATURE(SHUCKLE, 50, MOVE_HARDEN, MOVE_WITHDRAW);
    battles_place_wild(play, SPECIES_MAGIKARP, 2);
    struct pty *pty = battles_show(play);
    pty_type(pty, "2222222222"
                  "1"
                  "2");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.battle.turn, 2);
    ck_assert_int_eq(pp_spent(&saved, 1), 1);
}
END_TEST

START_TEST(a_step_into_a_wild_creature_announces_it_once) {
    struct play *play = given_two_members();
    battles_place_wild(play, SPECIES_RAIKOU, 5);
    struct pty *pty = battles_show(play);
    pty_type(pty, "j");
    pty_wait_for(pty, "A wild Raikou appears! Pikachu enters the battle.");
    pty_close(pty);
}
END_TEST

START_TEST(escape_never_runs) {
    struct pty *pty = given_battle();
    pty_type(pty, TYPE_ESCAPE "s" TYPE_ESCAPE TYPE_ESCAPE);
    assert_shows(pty, "Escape chance");
    ck_assert_int_eq(battles_saved_by(pty).battle.turn, 0);
}
END_TEST

START_TEST(each_ball_shows_its_chance_and_a_catch_stays_on_show_until_any_key) {
    struct play *play = given_two_members();
    play->game.adventure.player.bag[ITEM_POKE_BALL] = 3;
    play->game.adventure.player.bag[ITEM_MASTER_BALL] = 1;
    battles_meet(play, idle_foe());
    char chance[TEXT_BYTES];
    snprintf(chance, sizeof chance, " %d%%",
             (forecast_catch_permille(&play->game.adventure.battle, ITEM_POKE_BALL) + 5) / 10);

    struct pty *pty = battles_show(play);
    pty_type(pty, "c");
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW], chance);
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW + 1], "100%");
    pty_type(pty, "2");
    pty_wait_for(pty, "Caught!");
    assert_shows(pty, "Slowpoke is caught!");
    pty_type(pty, "z");
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.player.party[2].species, SPECIES_SLOWPOKE);
    ck_assert_int_eq(saved.player.bag[ITEM_POKE_BALL], 3);
}
END_TEST

START_TEST(a_lone_master_ball_is_not_thrown_by_one_key) {
    struct play *play = given_two_members();
    play->game.adventure.player.bag[ITEM_MASTER_BALL] = 1;
    battles_meet(play, idle_foe());
    struct pty *pty = battles_show(play);
    pty_type(pty, "c");
    ck_assert_int_eq(battles_saved_by(pty).player.bag[ITEM_MASTER_BALL], 1);
}
END_TEST

START_TEST(medicine_goes_to_the_member_that_needs_it) {
    struct play *play = given_two_members();
    play->game.adventure.player.bag[ITEM_POTION] = 2;
    play->game.adventure.player.party[1].hp = 1;
    battles_meet(play, idle_foe());
    struct pty *pty = battles_show(play);
    pty_type(pty, "i" TYPE_ENTER TYPE_ENTER);
    pty_wait_for(pty, "Oddish regained 20 HP.");
    ck_assert_int_eq(battles_saved_by(pty).player.bag[ITEM_POTION], 1);
}
END_TEST

START_TEST(after_a_faint_another_member_must_come_in) {
    struct play *play = given_two_members();
    battles_meet(play, CREATURE(JOLTEON, 80, MOVE_SWIFT));
    struct pty *pty = battles_show(play);
    pty_type(pty, "1");
    pty_wait_for(pty, "Who goes in?");
    pty_type(pty, TYPE_ESCAPE "1");
    assert_shows(pty, "Who goes in?");
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW + 1], "> 2");
    pty_close(pty);

    pty = battles_resume();
    pty_type(pty, TYPE_ENTER);
    pty_wait_for(pty, "Oddish enters the battle.");
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW], "Absorb");
    pty_close(pty);
}
END_TEST

START_TEST(with_no_pp_left_the_menu_offers_struggle) {
    struct play *play = given_two_members();
    memset(play->game.adventure.player.party[0].pp, 0, MOVE_SLOTS);
    battles_meet(play, idle_foe());
    struct pty *pty = battles_show(play);
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW], "Struggle");
    pty_type(pty, TYPE_ENTER);
    pty_wait_for(pty, "Pikachu used Struggle!");
    pty_close(pty);
}
END_TEST

START_TEST(a_leader_offers_no_way_to_run_or_catch) {
    struct play *play = given_two_members();
    play->game.adventure.player.bag[ITEM_POKE_BALL] = 1;
    combat_challenge(&play->game, (struct opponent){OPPONENT_LEADER, 0}, NULL);
    struct pty *pty = battles_show(play);
    assert_contains(pty->screen->lines[0], "Gym Leader");
    assert_not_shown(pty, "Escape chance");
    assert_not_shown(pty, "Ball");
    pty_type(pty, "rc");
    ck_assert_int_eq(battles_saved_by(pty).battle.turn, 0);
}
END_TEST

START_TEST(a_wide_nickname_is_used_in_the_log_and_leaves_room_for_the_level) {
    struct play *play = given_two_members();
    ck_assert(creature_set_nickname(&play->game.adventure.player.party[0], "いなずまのおうじさま"));
    battles_meet(play, idle_foe());
    struct pty *pty = battles_show(play);
    assert_contains(pty->screen->lines[1], "いなずまのおうじさま Lv 10");
    pty_type(pty, "2");
    pty_wait_for(pty, "いなずまのおうじさま used Growl!");
    pty_close(pty);
}
END_TEST

START_TEST(a_menu_outlasts_a_window_of_one_cell) {
    struct pty *pty = given_battle();
    pty_type(pty, "s");
    static struct screen_image before;
    before = *pty->screen;
    pty_resize(pty, 1, 1);
    pty_type(pty, TYPE_ENTER);
    pty_resize(pty, 80, 24);
    ck_assert_str_eq(pty->screen->text, before.text);
    pty_type(pty, TYPE_ENTER);
    struct adventure saved = battles_saved_by(pty);
    ck_assert_int_eq(saved.battle.turn, 1);
    ck_assert_int_eq(saved.battle.teams[SIDE_PLAYER].active, 1);
}
END_TEST

START_TEST(a_terminal_that_closes_in_a_menu_loses_no_turn) {
    struct pty *pty = given_battle();
    pty_type(pty, "2s");
    assert_shows(pty, "Who goes in?");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);

    pty = battles_resume();
    assert_shows(pty, "Atk-1");
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW + 1], "39/40");
    assert_contains(pty->screen->lines[FIRST_MOVE_ROW + 1], ">");
    pty_close(pty);
}
END_TEST

START_TEST(a_replay_shows_the_battle_and_its_log) {
    struct pty *pty = given_battle();
    pty_type(pty, "2");
    pty_close(pty);
    pty = PTY_START("replay", BATTLES_RUN);
    pty_wait_for(pty, "Pikachu used Growl!");
    pty_wait_for(pty, "Atk-1");
    pty_close(pty);
}
END_TEST

START_TEST(auto_drive_fights_and_a_key_takes_over) {
    struct play *play = given_two_members();
    combat_challenge(&play->game, (struct opponent){OPPONENT_LEADER, 0}, NULL);
    struct pty *pty = battles_show(play);
    pty_type(pty, "a");
    pty_wait_for(pty, " used ");
    pty_type(pty, "z");
    assert_shows(pty, "Auto-drive is off.");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE(
        "battle screen", each_move_shows_its_effectiveness_damage_and_chance_to_knock_out,
        an_immunity_and_a_faster_foe_are_told_beforehand,
        keys_typed_ahead_of_the_animation_all_count_and_enter_repeats_the_last_move,
        a_held_step_key_spends_no_turns_until_another_key_has_come,
        a_step_into_a_wild_creature_announces_it_once, escape_never_runs,
        each_ball_shows_its_chance_and_a_catch_stays_on_show_until_any_key,
        a_lone_master_ball_is_not_thrown_by_one_key, medicine_goes_to_the_member_that_needs_it,
        after_a_faint_another_member_must_come_in, with_no_pp_left_the_menu_offers_struggle,
        a_leader_offers_no_way_to_run_or_catch,
        a_wide_nickname_is_used_in_the_log_and_leaves_room_for_the_level,
        a_menu_outlasts_a_window_of_one_cell, a_terminal_that_closes_in_a_menu_loses_no_turn,
        a_replay_shows_the_battle_and_its_log, auto_drive_fights_and_a_key_takes_over);
}
