/* terminal_types_test.c - keys and colours on each kind of terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/classic_pty.h"
#include "tests/support/suite.h"

#include <locale.h>
#include <stdio.h>

static const struct {
    const char *name;
    int colours;
} types[] = {{"xterm-256color", 256},
             {"tmux-256color", 256},
             {"xterm-16color", 16},
             {"xterm", 8},
             {"screen", 8},
             {"linux", 8},
             {"putty", 8},
             {"rxvt", 8},
             {"vt100", 0}};

static struct pty *start_on(const char *type) {
    char setting[64];
    snprintf(setting, sizeof setting, "TERM=%s", type);
    return pty_start((struct launch){.arguments = ALONE, .environment = WORDS(setting)});
}

static int highest_colour(const struct pty *pty) {
    int highest = CELL_DEFAULT_COLOR;
    for (int y = 0; y < pty->screen->rows; y++)
        for (int x = 0; x < pty->screen->columns; x++)
            highest =
                int_max(highest, int_max(pty->screen->cells[y][x].fg, pty->screen->cells[y][x].bg));
    return highest;
}

static bool is_cursor_move(const char *key) {
    return strcmp(key, "\033[A") == 0 || strcmp(key, "\033[C") == 0;
}

START_TEST(whatever_term_says_every_terminals_keypad_home_and_end_work) {
    static const char *const keys[][DIRECTION_COUNT] = {
        {"\033Ox", "\033Oy", "\033Ov", "\033Os", "\033Or", "\033Oq", "\033Ot", "\033Ow"},
        {"\033OA", "\033[5~", "\033OC", "\033[6~", "\033OB", "\033OF", "\033OD", "\033OH"},
        {"\033[A", "\033[5~", "\033[C", "\033[6~", "\033[B", "\033[4~", "\033[D", "\033[1~"},
        {"\033[A", "\033[5~", "\033[C", "\033[6~", "\033[B", "\033[F", "\033[D", "\033[H"},
        {"\033[A", "\033[5~", "\033[C", "\033[6~", "\033[B", "\033[8~", "\033[D", "\033[7~"}};
    for (int type = 0; type < COUNT_OF(types); type++) {
        struct pty *pty = start_on(types[type].name);
        for (int set = 0; set < COUNT_OF(keys); set++) {
            for (int i = 0; i < DIRECTION_COUNT / 2; i++) {
                /* PuTTY's description gives these to Shift and an arrow. */
                if (strcmp(types[type].name, "putty") == 0 && is_cursor_move(keys[set][i]))
                    continue;
                enum direction out = (enum direction)i, back = direction_reverse(out);
                classic_assert_step(pty, keys[set][out], out);
                classic_assert_step(pty, keys[set][back], back);
            }
        }
        pty_close(pty);
    }
}
END_TEST

START_TEST(unknown_sequences_reports_and_pastes_never_act_as_keys) {
    for (int type = 0; type < COUNT_OF(types); type++) {
        struct pty *pty = start_on(types[type].name);
        classic_assert_step(pty,
                            "\033OQ\033[1;9Q\033[?1;2l\033[MQjj\033[<0;6;4M\033]0;Qj\007"
                            "\033P1$rQj\033\\\033[200~jjQ\r\033[Bt\033[201~\377\303"
                            "k",
                            DIRECTION_UP);
        pty_close(pty);
    }
}
END_TEST

START_TEST(each_terminal_shows_the_same_map_in_the_colours_that_it_has_and_is_restored) {
    struct pty *model = classic_start(1, 0);
    struct shown_map map = classic_map(model);
    pty_close(model);
    for (int type = 0; type < COUNT_OF(types); type++) {
        struct pty *pty = start_on(types[type].name);
        pty_type(pty, "t");
        assert_shows(pty, "Trainers on this map");
        pty_type(pty, TYPE_ESCAPE);
        classic_assert_map(pty, &map);
        ck_assert_int_lt(highest_colour(pty), types[type].colours);
        ck_assert_int_ge(highest_colour(pty), types[type].colours / 2 - 1);
        ck_assert(classic_cell(pty, classic_player(pty)).reverse);
        pty_quit(pty);
        pty_close(pty);
    }
}
END_TEST

START_TEST(escape_followed_at_once_by_a_key_is_both) {
    struct pty *pty = classic_start(1, 0);
    classic_assert_step(pty, "t\033l", DIRECTION_RIGHT);
    classic_assert_step(pty, "t\033" TYPE_LEFT, DIRECTION_LEFT);
    pty_close(pty);
}
END_TEST

START_TEST(escdelay_gives_a_split_sequence_the_time_to_arrive) {
    struct pty *pty =
        pty_start((struct launch){.arguments = ALONE, .environment = WORDS("ESCDELAY=30000")});
    pty_type(pty, "t\033");
    /* The default delay is long over by the time another game has seen its own Escape. */
    struct pty *other = classic_start(1, 0);
    pty_type(other, "t\033");
    pty_wait_for(other, "Seed: 1");
    pty_close(other);
    pty_type(pty, "OQ");
    assert_shows(pty, "Trainers on this map");
    pty_close(pty);
}
END_TEST

START_TEST(no_color_and_the_color_option_decide_whether_there_is_colour) {
    static const struct {
        const char *option, *setting;
        bool coloured;
    } cases[] = {{"--color=auto", "NO_COLOR=1", false},
                 {"--color=auto", "NO_COLOR=", true},
                 {"--color=never", "NO_COLOR", false},
                 {"--color=always", "NO_COLOR=1", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty =
            pty_start((struct launch){.arguments = WORDS("--mode=classic", cases[i].option),
                                      .environment = WORDS(cases[i].setting)});
        ck_assert(classic_shows_map(pty));
        ck_assert_int_eq(highest_colour(pty) != CELL_DEFAULT_COLOR, cases[i].coloured);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_term_that_cannot_be_used_is_explained_with_status_1) {
    static const char *const cases[][2] = {{"TERM", "TERM is not set"},
                                           {"TERM=", "TERM is not set"},
                                           {"TERM=no-such-type", "'no-such-type' is unknown"},
                                           {"TERM=dumb", "'dumb' cannot move"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty =
            pty_start((struct launch){.arguments = ALONE, .environment = WORDS(cases[i][0])});
        ck_assert_int_eq(pty_wait_for_exit(pty), 1);
        assert_shows(pty, "pokeroguec: ");
        assert_shows(pty, cases[i][1]);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}
END_TEST

START_TEST(in_the_c_locale_or_a_missing_one_only_ascii_is_sent) {
    static const char *const settings[] = {"LC_ALL=C", "LC_ALL=xx_XX.missing"};
    /* No locale is missing to musl, which takes any name for UTF-8. */
    int count = setlocale(LC_CTYPE, "xx_XX.missing") ? 1 : COUNT_OF(settings);
    for (int i = 0; i < count; i++) {
        struct pty *pty =
            pty_start((struct launch){.arguments = ALONE, .environment = WORDS(settings[i])});
        pty_type(pty, "é?");
        assert_shows(pty, "Pokemon Center");
        pty_type(pty, TYPE_ESCAPE);
        classic_step(pty, classic_approach(pty, "M"));
        pty_type(pty, ">");
        assert_contains(pty->screen->lines[0], "Pokemart");
        for (size_t at = 0; at < pty->output.length; at++)
            if (pty->output.data[at] > 0x7f)
                ck_abort_msg("byte %zu is not ASCII", at);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_terminals_own_description_wins_over_what_is_common) {
    struct pty *pty = pty_start(
        (struct launch){.arguments = ALONE,
                        .environment = WORDS("TERM=cons25"),
                        .config = "keys = { left = \"delete\"; right = \"backspace\"; }"});
    classic_assert_step(pty, "\033[G", DIRECTION_DOWN_RIGHT);
    classic_assert_step(pty, "\033[I", DIRECTION_UP_RIGHT);
    classic_assert_step(pty, "\177", DIRECTION_LEFT);
    classic_assert_step(pty, "\b", DIRECTION_RIGHT);
    pty_close(pty);

    pty = pty_start((struct launch){.arguments = ALONE,
                                    .environment = WORDS("TERM=putty"),
                                    .config = "keys = { left = \"shift_up\"; }"});
    classic_assert_step(pty, "\033[A", DIRECTION_LEFT);
    pty_close(pty);
}
END_TEST

START_TEST(every_control_key_that_can_be_bound_fires) {
    for (int code = 1; code < ' '; code++) {
        if (strchr("\003\032\033\034", code))
            continue;
        char config[64];
        snprintf(config, sizeof config, "keys = { right = \"\\x%02x\"; }", (unsigned)code);
        struct pty *pty = pty_start((struct launch){.arguments = ALONE, .config = config});
        classic_assert_step(pty, (char[]){(char)code, '\0'}, DIRECTION_RIGHT);
        pty_close(pty);
    }
}
END_TEST

START_TEST(an_enter_typed_before_the_program_has_started_counts) {
    struct pty *pty = pty_start((struct launch){.arguments = ALONE,
                                                .typed_ahead = TYPE_ENTER,
                                                .config = "keys = { trainer_list = \"enter\"; }"});
    pty_wait_for(pty, "Trainers on this map");
    pty_close(pty);
}
END_TEST

START_TEST(escape_and_the_start_of_a_string_cost_no_key) {
    static const char *const typed[] = {"\033_t", "\033]t", "\033Pt", "\033^t"};
    struct pty *pty = classic_start(1, 0);
    for (int i = 0; i < COUNT_OF(typed); i++) {
        pty_type(pty, typed[i]);
        pty_wait_for(pty, "Trainers on this map");
        pty_type(pty, TYPE_ESCAPE);
    }
    pty_close(pty);
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    pty_require_terminfo("dumb");
    pty_require_terminfo("cons25");
    for (int type = 0; type < COUNT_OF(types); type++)
        pty_require_terminfo(types[type].name);
    return SUITE("terminal types", whatever_term_says_every_terminals_keypad_home_and_end_work,
                 unknown_sequences_reports_and_pastes_never_act_as_keys,
                 each_terminal_shows_the_same_map_in_the_colours_that_it_has_and_is_restored,
                 escape_followed_at_once_by_a_key_is_both,
                 escdelay_gives_a_split_sequence_the_time_to_arrive,
                 no_color_and_the_color_option_decide_whether_there_is_colour,
                 a_term_that_cannot_be_used_is_explained_with_status_1,
                 in_the_c_locale_or_a_missing_one_only_ascii_is_sent,
                 a_terminals_own_description_wins_over_what_is_common,
                 every_control_key_that_can_be_bound_fires,
                 an_enter_typed_before_the_program_has_started_counts,
                 escape_and_the_start_of_a_string_cost_no_key);
}
