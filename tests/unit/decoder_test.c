/* decoder_test.c - keys from the bytes that a terminal sends. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/rng.h"
#include "tests/support/inputs.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/terminal/decoder.h"

#include <locale.h>
#include <stdlib.h>

#define KEYS(...) ((const int32_t[]){__VA_ARGS__, PRESS_NONE})
#define PASTED(character) (DECODER_PASTED | (character))
#define NO_KEYS ((const int32_t[]){PRESS_NONE})
/* Stands for a silence that outlasts the decoder's patience. */
#define SILENCE "\026"

static void assert_decodes_with(const struct key_sequence *described, const char *bytes,
                                const int32_t *keys) {
    struct decoder decoder = {.described = described};
    for (const char *byte = bytes; *byte; byte++) {
        struct decoded decoded = {0};
        if (*byte == *SILENCE)
            decoder_give_up(&decoder, &decoded);
        else
            decoder_feed(&decoder, (uint8_t)*byte, &decoded);
        for (int i = 0; i < decoded.count; i++)
            ck_assert_msg(decoded.keys[i] == *keys++, "wrong key %#x from byte %d of '%s'",
                          (unsigned)decoded.keys[i], (int)(byte - bytes), bytes + 1);
    }
    ck_assert_msg(*keys == PRESS_NONE, "no key %#x from '%s'", (unsigned)*keys, bytes + 1);
}

static void assert_decodes(const char *bytes, const int32_t *keys) {
    assert_decodes_with(NULL, bytes, keys);
}

static int patience_after(const char *bytes, int escape_delay_ms) {
    struct decoder decoder = {0};
    for (; *bytes; bytes++)
        decoder_feed(&decoder, (uint8_t)*bytes, &(struct decoded){0});
    return decoder_patience_ms(&decoder, escape_delay_ms);
}

START_TEST(letters_and_control_codes_are_themselves) {
    assert_decodes("a \r\t\023\177", KEYS('a', ' ', PRESS_ENTER, PRESS_TAB, 19, PRESS_BACKSPACE));
}
END_TEST

START_TEST(arrows_are_known_in_both_modes_and_with_shift) {
    assert_decodes("\033[A\033OB\033[C\033OD", KEYS(PRESS_UP, PRESS_DOWN, PRESS_RIGHT, PRESS_LEFT));
    assert_decodes("\033[1;2A\033[1;2D\033[b\033[c",
                   KEYS(PRESS_SHIFT_UP, PRESS_SHIFT_LEFT, PRESS_SHIFT_DOWN, PRESS_SHIFT_RIGHT));
}
END_TEST

START_TEST(the_keypad_is_known_with_numlock_on_and_off) {
    assert_decodes("\033Oq\033Or\033Os\033Ot\033Ou\033Ov\033Ow\033Ox\033Oy\033On\033OM",
                   KEYS('1', '2', '3', '4', '5', '6', '7', '8', '9', '.', PRESS_ENTER));
    assert_decodes("\033[1~\033[H\033OH\033[7~",
                   KEYS(PRESS_HOME, PRESS_HOME, PRESS_HOME, PRESS_HOME));
    assert_decodes("\033[4~\033[F\033OF\033[8~", KEYS(PRESS_END, PRESS_END, PRESS_END, PRESS_END));
    assert_decodes("\033[E\033OE\033[G", KEYS(PRESS_CENTER, PRESS_CENTER, PRESS_CENTER));
}
END_TEST

START_TEST(f2_is_never_the_quit_key) {
    assert_decodes("\033OQ\033[[B\033[12~", KEYS(PRESS_F1 + 1, PRESS_F1 + 1, PRESS_F1 + 1));
}
END_TEST

START_TEST(terminfo_adds_keys_but_cannot_take_the_keypad) {
    static const struct key_sequence described[] = {
        {"\033A", PRESS_UP}, {"\033[M", PRESS_F1}, {"\033Ot", PRESS_F1 + 4}, {NULL, PRESS_NONE}};
    assert_decodes_with(described, "\033A\033[Mx\033Ot", KEYS(PRESS_UP, PRESS_F1, 'x', '4'));
}
END_TEST

START_TEST(escape_alone_is_a_key_only_after_a_silence) {
    assert_decodes("\033", NO_KEYS);
    assert_decodes("\033" SILENCE "[A", KEYS(PRESS_ESCAPE, '[', 'A'));
    ck_assert_int_eq(patience_after("\033", 25), 25);
    ck_assert_int_eq(patience_after("\033[A", 25), -1);
}
END_TEST

START_TEST(escape_and_then_a_sequence_is_both) {
    assert_decodes("\033\033[A", KEYS(PRESS_ESCAPE, PRESS_UP));
    assert_decodes("\033\033" SILENCE, KEYS(PRESS_ESCAPE, PRESS_ESCAPE));
}
END_TEST

START_TEST(keys_come_with_shift_alt_and_ctrl) {
    assert_decodes("\033Q\033\r", KEYS(WITH_ALT | 'Q', WITH_ALT | PRESS_ENTER));
    assert_decodes("\033P" SILENCE "\033O" SILENCE, KEYS(WITH_ALT | 'P', WITH_ALT | 'O'));
    assert_decodes(
        "\033[Z\033[1;5A\033Od\033[1;3H",
        KEYS(PRESS_SHIFT_TAB, WITH_CTRL | PRESS_UP, WITH_CTRL | PRESS_LEFT, WITH_ALT | PRESS_HOME));
    assert_decodes("\033[1;2Q\033[24;8~", KEYS(WITH_SHIFT | (PRESS_F1 + 1), WITH_ANY | PRESS_F12));
    assert_decodes("\033[1;5q\033[200;2~\033[1111;2~\033[12;2R", NO_KEYS);
}
END_TEST

START_TEST(only_a_whole_press_of_a_known_button_comes_from_the_mouse) {
    static const struct {
        const char *report;
        bool counts;
        struct mouse mouse;
    } cases[] = {{"\033[<0;1;1M", true, {MOUSE_LEFT, {0, 0}}},
                 {"\033[<18;2000;500M", true, {MOUSE_RIGHT, {1999, 499}}},
                 {"\033[<65;224;3M", true, {MOUSE_WHEEL_DOWN, {223, 2}}},
                 {"\033[M`\377Q", true, {MOUSE_WHEEL_UP, {222, 48}}},
                 {.report = "\033[<0;1;1m"},
                 {.report = "\033[M#QQ"},
                 {.report = "\033[<32;1;1M"},
                 {.report = "\033[<0;0;1M"},
                 {.report = "\033[<0;9999;1M"},
                 {.report = "\033[<0;4294967297;1M"},
                 {.report = "\033[<0;;1M"},
                 {.report = "\033[<0;1;1;1M"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct decoder decoder = {.wants_mouse = true};
        struct decoded decoded = {0};
        for (const char *byte = cases[i].report; *byte; byte++)
            decoder_feed(&decoder, (uint8_t)*byte, &decoded);
        ck_assert_msg(decoded.count == cases[i].counts, "%s", cases[i].report + 1);
        struct mouse mouse = mouse_unpack(decoded.keys[0] & ~DECODER_CLICKED);
        ck_assert(mouse.button == cases[i].mouse.button &&
                  point_equal(mouse.at, cases[i].mouse.at));
    }
}
END_TEST

START_TEST(a_sequence_that_has_begun_gets_longer_than_escape) {
    ck_assert_int_gt(patience_after("\033[", 25), 100);
    ck_assert_int_ge(patience_after("\033[1;", 5000), 5000);
}
END_TEST

START_TEST(no_part_of_an_unknown_sequence_or_report_is_a_key) {
    static const char *const unknown[] = {
        "\033[1;9Qx",
        "\033O5Qx",
        "\033[[Qx",
        "\033[?1;2$yx",
        "\033[3$x",
        "\033[1111111111111111111111111111111;2Ax",
        "\033[Ix",
        "\033[MQhjx",
        "\033[M\033\377Qx",
        "\033[<0;12;7Mx",
        "\033]11;rgb:Q/h\007x",
        "\033]0;Q\033\\x",
        "\033P1$rQ\033\\x",
        "\033_GQ\033\\x",
        "\033[12" SILENCE "x",
    };
    for (int i = 0; i < COUNT_OF(unknown); i++)
        assert_decodes(unknown[i], KEYS('x'));
}
END_TEST

START_TEST(a_sequence_cut_short_does_not_cost_the_next) {
    assert_decodes("\033[1;\033[A\033O1\033OB\033[2\r", KEYS(PRESS_UP, PRESS_DOWN, PRESS_ENTER));
}
END_TEST

START_TEST(nothing_in_a_paste_is_a_key) {
    assert_decodes("a\033[200~Q\r\033[A\033[201\033\033[201~b",
                   KEYS('a', PASTED(PRESS_PASTE), PASTED('Q'), PASTED('\r'), PASTED('A'), 'b'));
    assert_decodes("\033[200~x" SILENCE "b", KEYS(PASTED(PRESS_PASTE), PASTED('x'), 'b'));
}
END_TEST

START_TEST(characters_are_in_the_encoding_of_the_locale) {
    setlocale(LC_CTYPE, "C.UTF-8");
    assert_decodes("éж日\033é", KEYS(0xe9, 0x436, 0x65e5, PRESS_ESCAPE, 0xe9));
    setlocale(LC_CTYPE, "C");
    assert_decodes("hél", KEYS('h', 'l'));
}
END_TEST

START_TEST(a_broken_character_costs_no_other_key) {
    setlocale(LC_CTYPE, "C.UTF-8");
    assert_decodes("\377h\303j\346\227\033[A\303é\302\233k", KEYS('h', 'j', PRESS_UP, 0xe9, 'k'));
}
END_TEST

START_TEST(any_bytes_give_real_keys_and_leave_the_decoder_usable) {
    static const char likely[] = "\033\033\033[[O]P\\M0127;~$A\007\303\251\377";
    setlocale(LC_CTYPE, "C.UTF-8");
    struct rng rng = {1};
    for (int round = 0; round < 20000; round++) {
        struct decoder decoder = {0};
        struct decoded decoded = {0};
        int length = round % 40;
        for (int i = 0; i < length; i++) {
            uint64_t random = rng_next(&rng);
            uint8_t byte = (uint8_t)(random >> 8);
            decoder_feed(&decoder, random % 4 ? (uint8_t)likely[byte % sizeof likely] : byte,
                         &decoded);
        }
        decoder_give_up(&decoder, &decoded);
        int keys = decoded.count;
        for (int k = 0; k < keys; k++)
            if ((decoded.keys[k] & ~WITH_ANY) <= PRESS_NONE ||
                (decoded.keys[k] & ~WITH_ANY) > PRESS_F12)
                ck_abort_msg("round %d gave no real key", round);
        decoder_feed(&decoder, 'x', &decoded);
        if (keys > length || decoded.count != keys + 1 || decoded.keys[keys] != 'x')
            ck_abort_msg("round %d made up keys or lost the next", round);
    }
}
END_TEST

START_TEST(a_string_without_its_terminator_was_typed) {
    assert_decodes("\033_jj\r" SILENCE, KEYS(PRESS_ESCAPE, '_', 'j', 'j', PRESS_ENTER));
    assert_decodes("\033]l\033OB", KEYS(PRESS_ESCAPE, ']', 'l', PRESS_DOWN));
    assert_decodes("\033Pk\033" SILENCE, KEYS(PRESS_ESCAPE, 'P', 'k', PRESS_ESCAPE));
    assert_decodes("\033^h\033]0;Q\007x", KEYS(PRESS_ESCAPE, '^', 'h', 'x'));
    ck_assert_int_lt(patience_after("\033_j", 25), 200);
}
END_TEST

START_TEST(a_string_too_long_to_have_been_typed_is_never_keys) {
    static const char *const endings[] = {"\033\\x", SILENCE "x"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char *string = input_repeating("\033]52;", "Q", DECODER_HELD_MAX, endings[i]);
        assert_decodes(string, KEYS('x'));
        free(string);
    }
}
END_TEST

START_TEST(ctrl_h_is_backspace_and_ctrl_j_is_enter) {
    assert_decodes("\b\n", KEYS(PRESS_BACKSPACE, PRESS_ENTER));
}
END_TEST

START_TEST(terminfo_wins_where_it_differs_from_the_common_terminals) {
    static const struct key_sequence described[] = {
        {"\033[G", PRESS_PAGE_DOWN}, {"\177", PRESS_DELETE}, {NULL, PRESS_NONE}};
    assert_decodes_with(described, "\033[G\177\033[A",
                        KEYS(PRESS_PAGE_DOWN, PRESS_DELETE, PRESS_UP));
}
END_TEST

Suite *test_suite(void) {
    program_require_locale("C.UTF-8");
    return SUITE(
        "decoder", letters_and_control_codes_are_themselves,
        arrows_are_known_in_both_modes_and_with_shift, the_keypad_is_known_with_numlock_on_and_off,
        f2_is_never_the_quit_key, terminfo_adds_keys_but_cannot_take_the_keypad,
        escape_alone_is_a_key_only_after_a_silence, escape_and_then_a_sequence_is_both,
        a_sequence_that_has_begun_gets_longer_than_escape, keys_come_with_shift_alt_and_ctrl,
        only_a_whole_press_of_a_known_button_comes_from_the_mouse,
        no_part_of_an_unknown_sequence_or_report_is_a_key,
        a_sequence_cut_short_does_not_cost_the_next, nothing_in_a_paste_is_a_key,
        characters_are_in_the_encoding_of_the_locale, a_broken_character_costs_no_other_key,
        any_bytes_give_real_keys_and_leave_the_decoder_usable,
        a_string_without_its_terminator_was_typed,
        a_string_too_long_to_have_been_typed_is_never_keys, ctrl_h_is_backspace_and_ctrl_j_is_enter,
        terminfo_wins_where_it_differs_from_the_common_terminals);
}
