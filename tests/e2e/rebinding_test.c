/* rebinding_test.c - a config file at work in the running game. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

static struct pty *start_with(const char *config) {
    return pty_start((struct launch){.arguments = ALONE, .config = config});
}

static struct screen_cell water(const struct pty *pty) {
    return pty_cell(pty, pty_find(pty, "~", 1));
}

START_TEST(a_binding_replaces_the_default_keys) {
    struct pty *pty =
        start_with("keys = { up = [\"w\", \"f5\"]; down = \"ж\"; quit = \"ctrl-q\"; };");
    classic_assert_step(pty, "k8Q" TYPE_UP "w", DIRECTION_UP);
    classic_assert_step(pty, "jж", DIRECTION_DOWN);
    classic_assert_step(pty, "\033[15~", DIRECTION_UP);
    pty_type(pty, "\021");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}
END_TEST

START_TEST(extra_keys_join_the_defaults_and_only_check_config_notes_a_lost_arrow) {
    static const char config[] = "extra_keys = { up = \"w\"; };\nkeys = { down = \"z\"; };";
    struct pty *pty = start_with(config);
    assert_not_shown(pty, "Config");
    classic_assert_step(pty, "w", DIRECTION_UP);
    classic_assert_step(pty, TYPE_DOWN "z", DIRECTION_DOWN);
    classic_assert_step(pty, TYPE_UP, DIRECTION_UP);
    pty_close(pty);

    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("check-config"), .config = config});
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, "[\"k\", \"8\", \"up\", \"w\"]");
    assert_contains(outcome.err, ":2: note: down no longer has the arrow key 'down'");
    ck_assert_ptr_null(strstr(outcome.err, "'up'"));
    outcome_free(&outcome);
}
END_TEST

START_TEST(a_combination_acts_where_it_is_bound_and_alt_is_otherwise_escape_first) {
    struct pty *pty = start_with(
        "extra_keys = { up = \"ctrl-up\"; down = \"shift-tab\"; trainer_list = \"alt-l\"; };");
    classic_assert_step(pty, "\033[1;5A", DIRECTION_UP);
    classic_assert_step(pty, "\033[1;3B\033[1;5B\033[Z", DIRECTION_DOWN);
    struct point at = classic_player(pty);
    pty_type(pty, "\033l");
    assert_shows(pty, "Trainers on this map");
    pty_type(pty, "\033l");
    classic_assert_player(pty, point_step(at, DIRECTION_RIGHT));
    pty_close(pty);
}
END_TEST

START_TEST(control_keys_that_the_tty_would_keep_can_be_bound) {
    struct pty *pty = start_with("keys = { left = [\"ctrl-s\", \"ctrl-o\", \"enter\"]; right = "
                                 "[\"^V\", \"C-d\", \"backspace\"]; };");
    static const char *const keys[] = {"\023", "\026", "\017", "\004", "\r", "\177"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        classic_assert_step(pty, keys[i], i % 2 ? DIRECTION_RIGHT : DIRECTION_LEFT);
    pty_close(pty);
}
END_TEST

START_TEST(a_key_that_is_taken_from_another_action_gets_a_warning_in_the_game) {
    struct pty *pty = start_with("keys = { left = \"a\"; };");
    assert_contains(pty->screen->lines[0], "auto_drive");
    classic_assert_step(pty, "a", DIRECTION_LEFT);
    pty_close(pty);
}
END_TEST

START_TEST(hints_and_help_show_the_keys_in_effect) {
    struct pty *pty =
        start_with("keys = { help = \"f1\"; up = [\"w\", \"k\"]; leave_building = \"x\"; };");
    assert_contains(pty->screen->lines[23], "F1 help");
    pty_type(pty, "\033OP");
    ck_assert_int_eq(pty_find(pty, "w k  ", 0).y, pty_find(pty, "Step north ", 0).y);
    pty_type(pty, TYPE_ESCAPE);
    classic_step(pty, classic_approach(pty, "M"));
    pty_type(pty, "><");
    assert_shows(pty, "Press x to leave");
    pty_type(pty, "x");
    ck_assert(classic_shows_map(pty));
    pty_close(pty);
}
END_TEST

START_TEST(a_rebound_back_key_ends_a_battle_and_escape_no_longer_does) {
    struct pty *pty = pty_start((struct launch){
        .arguments = WORDS("--seed=1"),
        .config = "mode = \"classic\"; numtrainers = 2; keys = { back = \"x\"; };"});
    classic_await_battle(pty);
    pty_type(pty, TYPE_ESCAPE);
    assert_shows(pty, "Press x to win");
    pty_type(pty, "x");
    assert_shows(pty, "1 of 2");
    pty_close(pty);
}
END_TEST

START_TEST(an_action_without_a_key_can_be_run_from_the_help) {
    struct pty *pty = start_with("keys = { up_right = []; };");
    struct point from = classic_player(pty);
    pty_type(pty, "u9?" TYPE_DOWN);
    assert_contains(pty->screen->lines[pty->screen->cursor.y], "(no key)");
    pty_type(pty, TYPE_ENTER);
    classic_assert_player(pty, point_step(from, DIRECTION_UP_RIGHT));
    pty_close(pty);
}
END_TEST

START_TEST(colours_and_themes_reach_the_screen) {
    struct pty *pty =
        start_with("colors = { water = 33; tall_grass = \"#d7af5f\";"
                   "player = { fg = \"black\"; bg = \"yellow\"; underline = true; }; };");
    struct screen_cell player = classic_cell(pty, classic_player(pty));
    ck_assert_int_eq(water(pty).fg, 33);
    ck_assert_int_eq(pty_cell(pty, pty_find(pty, ":", 1)).fg, 179);
    ck_assert(player.fg == 0 && player.bg == 3 && player.underline);
    pty_close(pty);

    struct pty *dark = start_with(""), *light = start_with("theme = \"light\";");
    struct pty *mono = start_with("theme = \"mono\";");
    ck_assert_int_ne(water(light).fg, water(dark).fg);
    ck_assert_int_eq(water(light).bg, CELL_DEFAULT_COLOR);
    ck_assert_int_eq(water(mono).fg, CELL_DEFAULT_COLOR);
    pty_close(mono);
    pty_close(light);
    pty_close(dark);
}
END_TEST

START_TEST(options_choose_the_file_and_beat_it) {
    static const char *const cases[][2] = {{"--seed=1", "0 of 15"},
                                           {"--numtrainers=3", "0 of 3"},
                                           {"--no-config", "0 of 10"},
                                           {"--config=other.cfg", "0 of 7"}};
    home_write("other.cfg", "numtrainers = 7;");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = pty_start((struct launch){
            .arguments = WORDS("--mode=classic", cases[i][0]), .config = "numtrainers = 15;"});
        assert_shows(pty, cases[i][1]);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_wrong_config_stops_the_program_before_it_touches_the_terminal) {
    struct pty *pty = pty_start((struct launch){
        .arguments = ALONE, .config = "\nkeys = { upp = \"w\"; };", .columns = 200});
    ck_assert_int_eq(pty_wait_for_exit(pty), 2);
    assert_shows(pty, "pokeroguec.cfg:2: ");
    assert_shows(pty, "--no-config");
    ck_assert_ptr_null(memchr(pty->output.data, '\033', pty->output.length));
    pty_close(pty);
}
END_TEST

static void read_whole_help(struct pty *pty, struct bytes *out) {
    pty_type(pty, "?");
    for (int page = 0; page < 5; page++) {
        bytes_append(out, pty->screen->text, strlen(pty->screen->text));
        pty_type(pty, TYPE_PAGE_DOWN);
    }
    bytes_append(out, "", 1);
}

START_TEST(the_help_of_a_game_lists_no_key_that_the_game_has_no_use_for) {
    static const struct {
        const char *mode, *own, *foreign;
    } cases[] = {{"--mode=classic", "List the trainers", "Pause or go on"},
                 {"--mode=arcade", "Pause or go on", "Enter a building"},
                 {"--mode=adventure", "Throw a ball", "Pause or go on"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = PTY_START(cases[i].mode, "--seed=1");
        struct bytes help = {0};
        read_whole_help(pty, &help);
        assert_contains((char *)help.data, cases[i].own);
        ck_assert(!strstr((char *)help.data, cases[i].foreign));
        ck_assert(!strstr((char *)help.data, "Replay:"));
        bytes_free(&help);
        pty_close(pty);
    }
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("rebinding", a_binding_replaces_the_default_keys,
                 extra_keys_join_the_defaults_and_only_check_config_notes_a_lost_arrow,
                 a_combination_acts_where_it_is_bound_and_alt_is_otherwise_escape_first,
                 control_keys_that_the_tty_would_keep_can_be_bound,
                 a_key_that_is_taken_from_another_action_gets_a_warning_in_the_game,
                 hints_and_help_show_the_keys_in_effect,
                 a_rebound_back_key_ends_a_battle_and_escape_no_longer_does,
                 an_action_without_a_key_can_be_run_from_the_help,
                 colours_and_themes_reach_the_screen, options_choose_the_file_and_beat_it,
                 a_wrong_config_stops_the_program_before_it_touches_the_terminal,
                 the_help_of_a_game_lists_no_key_that_the_game_has_no_use_for);
}
