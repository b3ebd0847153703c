/* chosen_file_test.c - what is chosen in Settings, when several games are open. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/chosen_file.h"
#include "config/setting.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"

#include <sys/wait.h>
#include <unistd.h>

static struct preferences first, second, later;

static void start(struct preferences *game) {
    struct diag faults = {0};
    preferences_default(game);
    chosen_file_load(game, home_path(CHOSEN_FILE_NAME).text, &faults);
    input_assert_faults(&faults, "");
    preferences_settle(game);
}

static int choose(struct preferences *game, enum setting setting, int value) {
    setting_set(&game->chosen, setting, value);
    game->chosen.lines[setting] = LINE_OF_NO_FILE;
    return chosen_file_keep(game);
}

static void choose_keys(struct preferences *game, enum action action, int32_t key, int32_t spare) {
    preferences_choose_keys(game, action, (int32_t[]){key, spare}, spare == PRESS_NONE ? 1 : 2);
    ck_assert_int_eq(chosen_file_keep(game), 0);
}

static void assert_key(enum context context, int32_t key, enum action action) {
    ck_assert_int_eq(keymap_action(&later.in_effect.keymap, context, key), action);
}

START_TEST(two_games_keep_each_others_changes_and_of_two_to_one_setting_the_later) {
    start(&first);
    start(&second);
    choose(&first, SETTING_THEME, THEME_DARK);
    choose(&second, SETTING_THEME, THEME_NORD);
    choose_keys(&second, ACTION_UP, 't', PRESS_NONE);
    choose(&first, SETTING_GLIDE, FLAG_TRUE);
    choose_keys(&first, ACTION_DOWN, 'z', PRESS_NONE);
    start(&later);
    ck_assert(later.in_effect.theme == THEME_NORD && later.in_effect.glide);
    assert_key(CONTEXT_MAP, 't', ACTION_UP);
    assert_key(CONTEXT_MAP, 'z', ACTION_DOWN);
}
END_TEST

START_TEST(two_games_together_never_take_the_last_way_out_of_a_screen) {
    start(&first);
    start(&second);
    choose_keys(&first, ACTION_BACK, 'z', PRESS_NONE);
    choose_keys(&second, ACTION_HELP, 'z', '?');
    start(&later);
    assert_key(CONTEXT_MENU, 'z', ACTION_HELP);
    assert_key(CONTEXT_MENU, PRESS_ESCAPE, ACTION_BACK);
}
END_TEST

START_TEST(games_that_write_at_the_same_time_lose_no_change) {
    static const enum setting settings[] = {SETTING_BACKGROUND, SETTING_NUMTRAINERS};
    enum { CHANGES = 30 };
    start(&first);
    for (int game = 0; game < COUNT_OF(settings); game++) {
        if (fork() != 0)
            continue;
        int error = 0;
        for (int value = 1; value <= CHANGES && !error; value++)
            error = choose(&first, settings[game], value);
        _exit(error);
    }
    for (int game = 0, status = 0; game < COUNT_OF(settings); game++)
        ck_assert(wait(&status) > 0 && status == 0);
    start(&later);
    ck_assert(later.in_effect.background == CHANGES && later.in_effect.numtrainers == CHANGES);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("chosen file",
                 two_games_keep_each_others_changes_and_of_two_to_one_setting_the_later,
                 two_games_together_never_take_the_last_way_out_of_a_screen,
                 games_that_write_at_the_same_time_lose_no_change);
}
