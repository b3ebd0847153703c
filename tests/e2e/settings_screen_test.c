/* settings_screen_test.c - the Settings screen, its file, and the looks that it can change. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/file.h"
#include "tests/support/classic_pty.h"
#include "tests/support/home.h"
#include "tests/support/language.h"
#include "tests/support/suite.h"

#define TO_KEYS "O" TYPE_END TYPE_ENTER
#define TO_MAP TYPE_ESCAPE TYPE_ESCAPE
#define CLASSIC "--mode=classic", "--seed=1", "--numtrainers=0"

static struct pty *start_with(const char *config) {
    return pty_start((struct launch){.arguments = WORDS(CLASSIC), .config = config});
}

static struct pty *restart(struct pty *pty, const char *config) {
    pty_close(pty);
    return start_with(config);
}

static void go_to(struct pty *pty, const char *title) {
    pty_click(pty, PTY_RIGHT, pty_find(pty, title, 1));
}

static struct screen_cell cell_of(const struct pty *pty, const char *text) {
    return pty_cell(pty, pty_find(pty, text, 1));
}

START_TEST(a_key_that_was_pressed_for_an_action_is_bound_after_a_restart) {
    struct pty *pty = start_with(NULL);
    pty_type(pty, TO_KEYS TYPE_ENTER "w" TYPE_RIGHT "\033z");
    assert_shows(pty, "Alt-z w 8 Up");
    pty_type(pty, TO_MAP);
    classic_assert_step(pty, "kw", DIRECTION_UP);

    pty = restart(pty, NULL);
    ck_assert(!file_exists(home_path(".config/pokeroguec.cfg").text));
    classic_assert_step(pty, "k\033z", DIRECTION_UP);
    pty_type(pty, TO_KEYS TYPE_LEFT TO_MAP);
    classic_assert_step(pty, "j", DIRECTION_DOWN);
    classic_assert_step(pty, "wk", DIRECTION_UP);
    pty_close(pty);
}
END_TEST

START_TEST(a_clash_is_named_and_the_key_is_taken_only_if_the_player_says_so) {
    struct pty *pty = start_with(NULL);
    pty_type(pty, TO_KEYS TYPE_ENTER "t");
    assert_shows(pty, "t is taken: List the trainers");
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "k 8 Up");
    pty_type(pty, TYPE_ENTER TYPE_ENTER);
    assert_shows(pty, "Enter is needed, as the only key for: Choose");
    pty_type(pty, TYPE_ENTER "t" TYPE_ENTER);
    assert_shows(pty, "Now without a key: List the trainers");

    pty = restart(pty, NULL);
    classic_assert_step(pty, "t", DIRECTION_UP);
    pty_close(pty);
}
END_TEST

START_TEST(a_preset_lasts_but_yields_to_the_keys_of_the_config) {
    struct pty *pty = start_with(NULL);
    pty_type(pty, "O" TYPE_END TYPE_UP TYPE_ENTER "2");
    pty = restart(pty, "\nkeys = { trainer_list = \"s\"; };");
    assert_shows(pty, "Ctrl-Q quit");
    classic_assert_step(pty, "w", DIRECTION_UP);
    pty_type(pty, "s");
    assert_shows(pty, "Trainers on this map");
    pty_type(pty, "O");
    assert_shows(pty, "WASD");
    pty_type(pty, TYPE_END TYPE_ENTER TYPE_ENTER "s");
    assert_shows(pty, "Line 2 of your config has s for: List the trainers");
    pty_close(pty);
}
END_TEST

START_TEST(a_theme_shows_at_once_and_lasts_unless_something_else_decides) {
    struct pty *pty = start_with(NULL);
    pty_type(pty, "O");
    ck_assert_int_eq(cell_of(pty, "~").bg, CELL_DEFAULT_COLOR);
    pty_type(pty, TYPE_LEFT);
    assert_shows(pty, "Solarized");
    struct screen_cell water = cell_of(pty, "~");
    ck_assert_int_ne(water.bg, CELL_DEFAULT_COLOR);
    ck_assert_int_eq(pty_cell(pty, (struct point){79, 23}).bg, water.bg);

    pty = restart(pty, NULL);
    ck_assert(cell_of(pty, "~").fg == water.fg && cell_of(pty, "~").bg == water.bg);
    pty_close(pty);
    pty = PTY_START(CLASSIC, "--no-config");
    ck_assert_int_eq(cell_of(pty, "~").bg, CELL_DEFAULT_COLOR);
    pty_type(pty, "O" TYPE_RIGHT);
    assert_shows(pty, "Changes last only until you quit.");
    pty_close(pty);
    pty = PTY_START(CLASSIC, "--theme=nord");
    pty_type(pty, "O" TYPE_RIGHT);
    assert_shows(pty, "An option on the command line sets this.");
    assert_shows(pty, "Nord");

    pty = restart(pty, "# Mine.\n\ntheme = \"mono\";");
    pty_type(pty, "O" TYPE_RIGHT);
    assert_shows(pty, "Your config file sets this on line 3");
    ck_assert_int_eq(cell_of(pty, "~").fg, CELL_DEFAULT_COLOR);
    pty = restart(pty, "");
    ck_assert_int_eq(cell_of(pty, "~").bg, water.bg);
    pty_close(pty);
}
END_TEST

START_TEST(the_language_changes_at_once_and_lasts) {
    language_speak("fr");
    struct pty *pty = start_with(NULL);
    pty_type(pty, "Ojjj" TYPE_RIGHT);
    assert_shows(pty, "Esc zurück");
    pty_type(pty, TYPE_RIGHT);
    assert_shows(pty, "Escape back");
    pty = restart(pty, NULL);
    assert_shows(pty, "Q quit");
    pty_close(pty);
}
END_TEST

START_TEST(the_glyphs_and_the_mouse_change_at_once) {
    struct pty *pty = start_with(NULL);
    pty_type(pty, "Ojj" TYPE_ENTER);
    assert_shows(pty, "≈≈≈");
    go_to(pty, "Mouse");
    pty_click_on(pty, "Mouse");
    ck_assert(!pty->screen->reports_mouse);

    pty = restart(pty, "glyphs = { water = \"w\"; set = \"unicode\"; };");
    assert_shows(pty, "www");
    assert_shows(pty, "●●●");
    ck_assert(!pty->screen->reports_mouse);
    pty_close(pty);
}
END_TEST

START_TEST(a_long_list_of_keys_keeps_to_its_column_in_the_help) {
    struct pty *pty = pty_start((struct launch){
        .arguments = WORDS("--mode=classic", "--seed=1"),
        .config = "keys = { up = [\"F1\", \"F2\", \"F3\", \"F4\", \"F5\", \"F6\", \"F7\"]; };"});
    pty_type(pty, "?");
    assert_shows(pty, "\nF1 F2 F3 F4 F5 ...  Step north ");
    assert_shows(pty, "\nF1 F2 F3 F4 F5 F6 F7");
    pty_close(pty);
}
END_TEST

START_TEST(a_typed_background_is_checked_and_is_exact_with_direct_colour) {
    struct pty *pty = start_with(NULL);
    pty_type(pty, "Oj" TYPE_ENTER "#12345" TYPE_ENTER);
    assert_shows(pty, "It must be a name");
    pty_type(pty, "6" TYPE_ENTER);
    pty_close(pty);
    pty = pty_start((struct launch){.arguments = WORDS(CLASSIC),
                                    .environment = WORDS("TERM=xterm-direct"),
                                    .config = "colors = { water = \"#abcdef\"; };"});
    /* libvterm misreads this form, which leaves the colour space empty. */
    ck_assert(pty_has_sent(pty, "38:2::171:205:239m"));
    ck_assert(pty_has_sent(pty, "48:2::18:52:86m"));
    pty_close(pty);
}
END_TEST

START_TEST(no_color_keeps_reverse_video_and_the_colours_of_the_config) {
    struct pty *pty = pty_start((struct launch){.arguments = WORDS(CLASSIC),
                                                .environment = WORDS("NO_COLOR=1"),
                                                .config = "colors = { water = 33; };"});
    ck_assert_int_eq(cell_of(pty, "~").fg, 33);
    ck_assert_int_eq(cell_of(pty, "#").fg, CELL_DEFAULT_COLOR);
    struct screen_cell player = classic_cell(pty, classic_player(pty));
    ck_assert(player.bold && player.reverse);
    pty_close(pty);
}
END_TEST

START_TEST(a_damaged_file_of_choices_stops_nothing_and_is_kept) {
    home_write(CHOSEN_SETTINGS, "glide = true;\ntheme = \"plaid\";\n");
    struct pty *pty = start_with(NULL);
    pty_type(pty, "O" TYPE_RIGHT);
    pty_close(pty);
    ck_assert(file_exists(home_path(CHOSEN_SETTINGS ".old").text));
    struct outcome outcome = PROGRAM_RUN("check-config");
    ck_assert_str_eq(outcome.err, "");
    assert_contains(outcome.out, "glide = true;");
    assert_contains(outcome.out, "theme = \"dark\";");
    outcome_free(&outcome);
}
END_TEST

START_TEST(an_older_config_keeps_the_key_and_help_still_leads_to_settings) {
    struct pty *pty = start_with("keys = { up = \"O\"; };");
    assert_not_shown(pty, "Config");
    classic_assert_step(pty, "O", DIRECTION_UP);
    pty_type(pty, "?");
    go_to(pty, "Change the settings");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Key preset");
    pty_close(pty);
}
END_TEST

START_TEST(the_title_menu_leads_there_and_the_next_game_follows) {
    struct pty *pty = PTY_START("--seed=1");
    pty_click_on(pty, "Settings");
    go_to(pty, "Trainers");
    pty_type(pty, TYPE_ENTER "3" TYPE_ENTER TYPE_UP TYPE_UP TYPE_RIGHT TYPE_ESCAPE);
    assert_shows(pty, "Difficulty       Rogue");
    assert_shows(pty, "Trainers         3");
    pty_close(pty);
    pty = PTY_START("--seed=1");
    assert_shows(pty, "Difficulty       Rogue");
    pty_close(pty);
}
END_TEST

START_TEST(a_folder_of_sprites_is_counted_as_soon_as_it_is_typed) {
    home_write("art/mew", "█");
    struct pty *pty = start_with(NULL);
    pty_type(pty, "O");
    go_to(pty, "Sprites");
    pty_type(pty, TYPE_ENTER "~/ar" TYPE_ENTER);
    assert_shows(pty, "Sprites found: 0 of 386");
    pty_type(pty, TYPE_ENTER "t" TYPE_ENTER);
    assert_shows(pty, "Sprites found: 1 of 386");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    pty_require_terminfo("xterm-direct");
    return SUITE("settings_screen", a_key_that_was_pressed_for_an_action_is_bound_after_a_restart,
                 a_clash_is_named_and_the_key_is_taken_only_if_the_player_says_so,
                 a_preset_lasts_but_yields_to_the_keys_of_the_config,
                 a_theme_shows_at_once_and_lasts_unless_something_else_decides,
                 the_glyphs_and_the_mouse_change_at_once,
                 a_long_list_of_keys_keeps_to_its_column_in_the_help,
                 a_typed_background_is_checked_and_is_exact_with_direct_colour,
                 no_color_keeps_reverse_video_and_the_colours_of_the_config,
                 a_damaged_file_of_choices_stops_nothing_and_is_kept,
                 an_older_config_keeps_the_key_and_help_still_leads_to_settings,
                 the_title_menu_leads_there_and_the_next_game_follows,
                 a_folder_of_sprites_is_counted_as_soon_as_it_is_typed,
                 /* Last, since NULL ends the list. */
                 language_is_built("de") ? the_language_changes_at_once_and_lasts : NULL);
}
