/* pictures_test.c - pixels, letters and the player's sprites, on a terminal. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/battles.h"
#include "tests/support/expedition.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

#include <stdio.h>

/* No built-in picture has these two. */
enum { SNOUT = 201, TAIL = 129 };
#define SNOUT_INK "\033[38;5;201m"
#define TAIL_INK "\033[38;2;175;0;255m"
#define ARROW SNOUT_INK "██" TAIL_INK "████\033[0m\n"
#define WITH_SPRITES "sprites = \"~/sprites\";"

static struct pty *start(struct play *play, const char *config, const char *variable) {
    battles_save(play, BATTLES_RUN);
    return pty_start((struct launch){.arguments = WORDS("--continue=" BATTLES_RUN),
                                     .config = config,
                                     .environment = WORDS(variable)});
}

static struct pty *given_battle(const char *config, const char *variable) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 10, MOVE_GROWL));
    battles_meet(play, CREATURE(SLOWPOKE, 22, MOVE_SPLASH));
    return start(play, config, variable);
}

/* The first column of that half of the screen which has the colour, or -1. */
static int column_with(const struct pty *pty, int colour, int half) {
    int columns = pty->screen->columns / 2;
    for (int x = half * columns; x < (half + 1) * columns; x++)
        for (int y = 0; y < pty->screen->rows; y++)
            if (pty->screen->cells[y][x].bg == colour)
                return x;
    return -1;
}

static bool has_pixels(const struct pty *pty) { return pty_shows(pty, "▄"); }

START_TEST(letters_stand_in_wherever_pixels_cannot_or_should_not_be) {
    static const struct {
        const char *config, *variable;
    } cases[] = {{WITH_SPRITES "pictures = \"letters\";", NULL},
                 {WITH_SPRITES, "NO_COLOR=1"},
                 {WITH_SPRITES, "LC_ALL=C"},
                 {WITH_SPRITES, "TERM=xterm"}};
    home_write("sprites/pikachu", ARROW);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = given_battle(cases[i].config, cases[i].variable);
        ck_assert(!has_pixels(pty) && column_with(pty, SNOUT, 0) < 0);
        ck_assert_ptr_nonnull(strpbrk(pty->screen->lines[11], "_-'`"));
        pty_close(pty);
        remove(BATTLES_RUN);
    }
}
END_TEST

START_TEST(a_counter_is_drawn_in_pixels_or_else_in_letters) {
    for (int in_letters = 0; in_letters <= 1; in_letters++) {
        struct play *play = battles_adventure(CREATURE(PIKACHU, 10, MOVE_GROWL));
        expedition_stand_on(&play->game, TERRAIN_MART);
        struct pty *pty = start(play, in_letters ? "pictures = \"letters\";" : "", NULL);
        pty_type(pty, ">");
        ck_assert(pty_shows(pty, "Sell"));
        ck_assert_int_eq(has_pixels(pty), !in_letters);
        ck_assert_int_eq(pty_shows(pty, "[$]"), in_letters);
        pty_close(pty);
        remove(BATTLES_RUN);
    }
}
END_TEST

/* The first card's picture is drawn straight after its highlighted title. */
START_TEST(pixels_take_no_attribute_from_the_text_before_them) {
    struct play *play = battles_adventure(CREATURE(PIKACHU, 10, MOVE_GROWL));
    struct reward money = {REWARD_MONEY, .amount = 100};
    play->game.adventure.pending.draft = (struct draft){true, true, .cards = {money, money, money}};
    play->game.phase = PHASE_REWARD;
    struct pty *pty = start(play, "", NULL);
    ck_assert(pty_shows(pty, "Choose your reward") && has_pixels(pty));
    for (int y = 0; y < pty->screen->rows; y++)
        for (int x = 0; x < pty->screen->columns; x++)
            ck_assert(pty->screen->cells[y][x].character != L'▄' ||
                      !pty->screen->cells[y][x].reverse);
    pty_close(pty);
}
END_TEST

START_TEST(a_drawing_has_rows_of_one_length) {
    const char *const *const drawings[] = {
#define ROWS(...) WORDS(__VA_ARGS__)
#define DRAWING(id, style, letters, pixels) pixels,
#include "ui/widgets/drawings.def"
    };
    for (int i = 0; i < COUNT_OF(drawings); i++)
        for (const char *const *row = drawings[i]; *row; row++)
            ck_assert_msg(strlen(*row) == strlen(drawings[i][0]), "%s is uneven", *row);
}
END_TEST

START_TEST(a_question_lies_over_the_menu_that_asks_it) {
    struct pty *pty = PTY_START("--mode=menu");
    pty_type(pty, TYPE_END TYPE_ENTER);
    ck_assert(pty_shows(pty, "How many trainers") && pty_shows(pty, "Difficulty"));
    pty_close(pty);
}
END_TEST

START_TEST(sprites_face_each_other) {
    home_write("sprites/pikachu.txt", ARROW);
    home_write("sprites/slowpoke", ARROW);
    struct pty *pty = given_battle(WITH_SPRITES, NULL);
    ck_assert_int_eq(column_with(pty, SNOUT, 0), column_with(pty, TAIL, 0) + 4);
    ck_assert_int_eq(column_with(pty, TAIL, 1), column_with(pty, SNOUT, 1) + 2);
    pty_close(pty);
}
END_TEST

START_TEST(a_bad_sprite_gives_way_and_none_of_it_reaches_the_terminal) {
    struct pty *pty = given_battle("", NULL);
    static struct screen_image built_in;
    built_in = *pty->screen;
    ck_assert(has_pixels(pty));
    pty_close(pty);
    remove(BATTLES_RUN);

    home_write("sprites/pikachu", ARROW "\033]0;stray\a");
    pty = given_battle(WITH_SPRITES, NULL);
    ck_assert_str_eq(pty->screen->text, built_in.text);
    ck_assert(!pty_has_sent(pty, "stray"));
    pty_close(pty);
}
END_TEST

START_TEST(the_summary_and_the_dex_show_sprites) {
    home_write("sprites/pikachu", ARROW);
    struct play *play = battles_adventure(CREATURE(PIKACHU, 10, MOVE_GROWL));
    memset(play->game.adventure.dex, 0, sizeof play->game.adventure.dex);
    play->game.adventure.dex[SPECIES_PIKACHU] = DEX_CAUGHT;
    struct pty *pty = start(play, WITH_SPRITES, NULL);
    pty_type(pty, "d");
    assert_shows(pty, "Dex:");
    ck_assert(column_with(pty, SNOUT, 0) >= 0 || column_with(pty, SNOUT, 1) >= 0);
    pty_type(pty, TYPE_ESCAPE "p" TYPE_ENTER TYPE_ENTER);
    assert_contains(pty->screen->lines[0], "Summary");
    ck_assert_int_ge(column_with(pty, SNOUT, 0), 0);
    pty_close(pty);
}
END_TEST

static void expect_check(const char *count, const char *warning) {
    struct outcome outcome =
        program_run((struct launch){.arguments = WORDS("check-config"), .config = WITH_SPRITES});
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, count);
    assert_contains(outcome.err, warning);
    outcome_free(&outcome);
}

START_TEST(check_config_counts_the_sprites_and_names_each_fault) {
    expect_check("# Sprites found: 0 of 386\n", "sprites: warning: cannot read the folder");
    home_write("sprites/regular/mew", ARROW);
    expect_check("# Sprites found: 0 of 386\n", "a file for each species");
    home_write("sprites/mew", ARROW);
    home_write("sprites/mr-mime.txt", ARROW);
    home_write("sprites/abra", ARROW "?");
    expect_check("# Sprites found: 2 of 386\n", "sprites/abra:2: warning: cell 1 holds U+003F");
}
END_TEST

Suite *test_suite(void) {
    pty_require();
    pty_require_terminfo("xterm");
    return SUITE(
        "pictures", letters_stand_in_wherever_pixels_cannot_or_should_not_be,
        a_counter_is_drawn_in_pixels_or_else_in_letters,
        pixels_take_no_attribute_from_the_text_before_them, a_drawing_has_rows_of_one_length,
        a_question_lies_over_the_menu_that_asks_it, sprites_face_each_other,
        a_bad_sprite_gives_way_and_none_of_it_reaches_the_terminal,
        the_summary_and_the_dex_show_sprites, check_config_counts_the_sprites_and_names_each_fault);
}
