/* text_entry_test.c - typing an answer, as in a text field anywhere. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/arcade_pty.h"
#include "tests/support/battles.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

#define TYPE_BACKSPACE "\177"
#define TYPE_DELETE "\033[3~"
#define CTRL_A "\001"
#define CTRL_E "\005"
#define CTRL_K "\013"
#define CTRL_U "\025"
#define CTRL_W "\027"

static struct pty *ask_for_a_nickname(void) {
    struct pty *pty = battles_show(battles_adventure(CREATURE(PIKACHU, 5, MOVE_GROWL)));
    pty_type(pty, "p12");
    assert_shows(pty, "Leave it empty for the name of the species.");
    return pty;
}

START_TEST(each_editing_key_does_what_it_does_in_a_shell) {
    static const struct {
        const char *keys, *shown;
        int cursor_column;
    } cases[] = {
        {"ac" TYPE_LEFT "b", "> abc ", 2},
        {"bc" TYPE_HOME TYPE_LEFT "a" TYPE_END TYPE_RIGHT "d", "> abcd ", 4},
        {"bc" CTRL_A "a" CTRL_E "d", "> abcd ", 4},
        {"abcd" TYPE_LEFT TYPE_LEFT TYPE_BACKSPACE TYPE_DELETE, "> ad ", 1},
        {"ab" TYPE_DELETE CTRL_A TYPE_BACKSPACE, "> ab ", 0},
        {"abcd" TYPE_LEFT CTRL_U, "> d ", 0},
        {"abcd" TYPE_LEFT CTRL_K, "> abc ", 3},
        {"ab cd ef" TYPE_LEFT TYPE_LEFT CTRL_W, "> ab ef ", 3},
        {"ad" TYPE_LEFT PASTE("b\tc\r"), "> abcd ", 3},
        {"日語" TYPE_LEFT "本", "> 日本語 ", 4},
        {"ae\u0301b" TYPE_LEFT TYPE_LEFT TYPE_DELETE, "> ab ", 1},
        {"Q?a", "> Q?a ", 3},
    };
    struct pty *pty = ask_for_a_nickname();
    struct point start = pty->screen->cursor;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pty_type(pty, CTRL_E CTRL_U);
        pty_type(pty, cases[i].keys);
        assert_shows(pty, cases[i].shown);
        ck_assert_int_eq(pty->screen->cursor.x - start.x, cases[i].cursor_column);
    }
    pty_close(pty);
}
END_TEST

START_TEST(no_binding_takes_a_key_from_the_field) {
    home_write(".config/pokeroguec.cfg",
               "keys = { confirm = \"7\"; back = \"4\"; redraw = \"2\"; quit = \"ctrl-a\"; };");
    struct pty *pty = pty_start((struct launch){0});
    pty_type(pty, TYPE_END TYPE_UP TYPE_UP "7");
    assert_shows(pty, "Enter accept   Escape back");
    pty_type(pty, "42" CTRL_A "7" TYPE_ENTER);
    assert_line_of(pty, "Seed", " 742");
    pty_type(pty, "79" TYPE_ESCAPE);
    assert_line_of(pty, "Seed", " 742");
    pty_close(pty);
}
END_TEST

START_TEST(a_pasted_seed_may_have_blanks_around_it_and_does_not_press_enter) {
    struct pty *pty = pty_start((struct launch){0});
    menu_choose(pty, "Seed");
    pty_type(pty, PASTE(" 1234 \r\n"));
    assert_shows(pty, ">  1234");
    pty_type(pty, TYPE_ENTER);
    assert_shows(pty, "Classic");
    assert_line_of(pty, "Seed", " 1234");
    pty_close(pty);
}
END_TEST

START_TEST(what_does_not_fit_is_not_dropped_in_silence) {
    struct pty *pty = ask_for_a_nickname();
    pty_type(pty, PASTE("abcdefghijklmnopqrstuvwxyz"));
    assert_shows(pty, "There is room for only 10 characters.");
    pty_type(pty, TYPE_BACKSPACE);
    assert_not_shown(pty, "There is room");
    pty_type(pty, TYPE_ENTER);
    ck_assert_str_eq(battles_saved_by(pty).player.party[0].nickname, "abcdefghi");
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    return SUITE("text entry", each_editing_key_does_what_it_does_in_a_shell,
                 no_binding_takes_a_key_from_the_field,
                 a_pasted_seed_may_have_blanks_around_it_and_does_not_press_enter,
                 what_does_not_fit_is_not_dropped_in_silence);
}
