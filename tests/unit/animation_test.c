/* animation_test.c - a battle's animation, a frame at a time and with no clock. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/battles.h"
#include "tests/support/suite.h"
#include "ui/controls.h"
#include "ui/launcher.h"
#include "ui/router.h"
#include "ui/screens/battle/acting.h"

static struct settings settings;
static struct ui ui;

static struct play *given_battle(enum animation animation, struct creature foe) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 30, MOVE_SHOCK_WAVE, MOVE_RAIN_DANCE));
    play->game.adventure.player.bag[ITEM_MASTER_BALL] = 1;
    battles_meet(play, foe);
    settings_default(&settings);
    settings.animation = animation;
    ui = (struct ui){.settings = &settings};
    ui_lay_out(&ui, (struct area){0, 0, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS});
    launcher_begin(&ui, play);
    router_follow(&ui);
    battle_log_finish(&ui.session.battle_log);
    return play;
}

static struct creature idle_foe(void) { return CREATURE(SLOWBRO, 60, MOVE_SPLASH); }

static void finish(struct play *play) {
    ui_close_down_to(&ui, 0);
    ck_assert(play_end(play));
}

static bool is_moving(void) { return controls_interval_ns(&ui) > 0; }

static struct scene scene_now(void) {
    return acting_scene(&ui.session.battle_log, &ui.session.battle);
}

static int foe_hp_shown(void) {
    return battle_log_portrait(&ui.session.battle_log, &ui.session.battle, SIDE_FOE).hp;
}

static int ticks_of_a_turn(enum animation animation) {
    struct play *play = given_battle(animation, idle_foe());
    ck_assert(!is_moving());
    controls_press(&ui, '1');
    int ticks = 0;
    for (; is_moving(); ticks++)
        controls_tick(&ui);
    finish(play);
    return ticks;
}

START_TEST(the_setting_decides_its_length_and_then_nothing_ticks) {
    int fast = ticks_of_a_turn(ANIMATION_FAST);
    ck_assert_int_eq(ticks_of_a_turn(ANIMATION_OFF), 0);
    ck_assert_int_gt(fast, 0);
    ck_assert_int_gt(ticks_of_a_turn(ANIMATION_NORMAL), 2 * fast);
}
END_TEST

START_TEST(any_key_skips_it) {
    struct play *play = given_battle(ANIMATION_NORMAL, idle_foe());
    controls_press(&ui, '1');
    ck_assert(is_moving());
    controls_press(&ui, '%');
    ck_assert(!is_moving());
    ck_assert_int_eq(foe_hp_shown(), battle_active(ui.session.battle.battle, SIDE_FOE)->hp);
    finish(play);
}
END_TEST

START_TEST(a_move_flies_as_its_type_and_then_hp_drains) {
    struct play *play = given_battle(ANIMATION_NORMAL, idle_foe());
    int hp = foe_hp_shown(), drops = 0;
    controls_press(&ui, '1');
    ck_assert_int_eq(scene_now().flourish.id, FLOURISH_ELECTRIC);
    ck_assert_int_eq(scene_now().flourish.to, STAND_RIGHT);
    ck_assert_int_eq(foe_hp_shown(), hp);
    for (; is_moving(); controls_tick(&ui)) {
        ck_assert_int_le(foe_hp_shown(), hp);
        drops += foe_hp_shown() < hp;
        hp = foe_hp_shown();
    }
    ck_assert_int_gt(drops, 4);
    finish(play);
}
END_TEST

START_TEST(the_weather_changes_only_when_that_has_been_told) {
    struct play *play = given_battle(ANIMATION_NORMAL, idle_foe());
    controls_press(&ui, '2');
    ck_assert_int_eq(scene_now().weather, WEATHER_NONE);
    while (scene_now().weather != WEATHER_RAIN && is_moving())
        controls_tick(&ui);
    ck_assert(is_moving());
    finish(play);
}
END_TEST

START_TEST(a_ball_flies_takes_the_foe_in_shakes_and_stays_shut) {
    struct play *play = given_battle(ANIMATION_NORMAL, idle_foe());
    controls_press(&ui, 'c');
    controls_press(&ui, PRESS_ENTER);
    ck_assert_int_lt(scene_now().ball.flown_percent, 100);
    ck_assert_int_eq(scene_now().performers[STAND_RIGHT].species, SPECIES_SLOWBRO);
    int shakes = 0;
    for (int tilt = 0; is_moving(); controls_tick(&ui)) {
        shakes += tilt == 0 && scene_now().ball.tilt > 0;
        tilt = scene_now().ball.tilt;
    }
    ck_assert_int_eq(shakes, 3);
    ck_assert(scene_now().ball.has_caught && scene_now().ball.item == ITEM_MASTER_BALL);
    ck_assert_int_eq(scene_now().performers[STAND_RIGHT].species, SPECIES_NONE);
    finish(play);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("animation", the_setting_decides_its_length_and_then_nothing_ticks,
                 any_key_skips_it, a_move_flies_as_its_type_and_then_hp_drains,
                 the_weather_changes_only_when_that_has_been_told,
                 a_ball_flies_takes_the_foe_in_shakes_and_stays_shut);
}
