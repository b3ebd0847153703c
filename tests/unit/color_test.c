/* color_test.c - the themes, and colours on terminals that have few. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "config/theme.h"
#include "tests/support/suite.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT, DIRECT = 1 << 24 };

static struct look shown(int theme, enum style style, int colors) {
    struct look looks[STYLE_COUNT];
    theme_looks((enum theme)theme, COLOR_DEFAULT, looks);
    return look_on_terminal(looks[style], colors);
}

START_TEST(a_colour_becomes_the_nearest_that_the_terminal_has) {
    ck_assert_int_eq(color_nearest(COLOR_RGB | 0xd7af5f, 256), 179);
    ck_assert_int_eq(color_nearest(COLOR_RGB | 0x818181, 256), 244);
    ck_assert_int_eq(color_nearest(COLOR_RGB | 0xd7af5f, 8), YELLOW);
    ck_assert_int_eq(color_nearest(COLOR_RGB | 0x003000, 8), GREEN);
    ck_assert_int_eq(color_nearest(196, 16), BRIGHT + RED);
    ck_assert_int_eq(color_nearest(BRIGHT + RED, 8), RED);
    ck_assert_int_eq(color_nearest(33, 256), 33);
    ck_assert_int_eq(color_nearest(33, DIRECT), 0x0087ff);
    ck_assert_int_eq(color_nearest(RED, DIRECT), RED);
    ck_assert_int_gt(color_nearest(COLOR_RGB | 0x000003, DIRECT), 255);
    ck_assert_int_eq(color_nearest(RED, 0), COLOR_DEFAULT);
}
END_TEST

START_TEST(no_colour_turns_into_a_likely_background) {
    for (int colors = 8; colors <= 16; colors += 8)
        for (int32_t color = colors; color <= COLOR_LAST_NUMBER; color++) {
            int nearest = color_nearest(color, colors);
            ck_assert_int_lt(nearest, colors);
            ck_assert(nearest != BLACK && nearest != WHITE && nearest != BRIGHT + WHITE);
        }
    struct look gray = look_on_terminal((struct look){.fg = BRIGHT, .bg = COLOR_DEFAULT}, 8);
    ck_assert(gray.fg == COLOR_DEFAULT && gray.dim);
}
END_TEST

START_TEST(text_never_merges_with_a_background_of_another_colour) {
    int merged = 0;
    for (int32_t fg = 0; fg <= COLOR_LAST_NUMBER; fg++)
        for (int32_t bg = 0; bg <= COLOR_LAST_NUMBER; bg++)
            for (int colors = 8; colors <= 16; colors += 8) {
                struct look look = look_on_terminal((struct look){.fg = fg, .bg = bg}, colors);
                merged += fg != bg && look.fg == look.bg;
            }
    ck_assert_int_eq(merged, 0);
    ck_assert(look_on_terminal((struct look){.fg = BLACK, .bg = YELLOW}, 0).reverse);
}
END_TEST

START_TEST(every_plain_theme_keeps_the_background_and_tells_walls_from_roads) {
    static const int terminals[] = {0, 8, 16, 256, DIRECT};
    for (int theme = THEME_AUTO; theme <= THEME_MONO; theme++)
        for (int i = 0; i < COUNT_OF(terminals); i++) {
            for (int style = 0; style < STYLE_COUNT; style++) {
                struct look look = shown(theme, (enum style)style, terminals[i]);
                ck_assert_int_eq(look.bg, COLOR_DEFAULT);
                ck_assert(theme != THEME_MONO || look.fg == COLOR_DEFAULT);
            }
            ck_assert(shown(theme, STYLE_WALL, terminals[i]).reverse);
            ck_assert(!shown(theme, STYLE_ROAD, terminals[i]).reverse);
            ck_assert(shown(theme, STYLE_BEATEN, terminals[i]).dim);
            ck_assert(shown(theme, STYLE_SELECTION, terminals[i]).reverse);
            struct look player = shown(theme, STYLE_PLAYER, terminals[i]);
            struct look safe = shown(theme, STYLE_PLAYER_SAFE, terminals[i]);
            ck_assert(player.fg != safe.fg || player.underline != safe.underline);
        }
}
END_TEST

START_TEST(with_eight_colours_grass_is_green_water_blue_and_roads_yellow) {
    for (int theme = THEME_AUTO; theme <= THEME_LIGHT; theme++) {
        ck_assert_int_eq(shown(theme, STYLE_TALL_GRASS, 8).fg, GREEN);
        ck_assert_int_eq(shown(theme, STYLE_WATER, 8).fg, BLUE);
        ck_assert_int_eq(shown(theme, STYLE_ROAD, 8).fg, YELLOW);
        ck_assert_int_eq(shown(theme, STYLE_DANGER, 8).fg, RED);
    }
    for (int style = 0; style < STYLE_COUNT; style++)
        ck_assert_int_ne(shown(THEME_COLORBLIND, (enum style)style, 8).fg, GREEN);
}
END_TEST

/* From 0 to 1, by sRGB's weights. Squaring stands in for its curve. */
static double lightness(struct look look) {
    int32_t rgb = color_nearest(look.fg, DIRECT);
    double red = rgb >> 16 & 0xff, green = rgb >> 8 & 0xff, blue = rgb & 0xff;
    return (0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue) / (255 * 255);
}

START_TEST(each_colour_stands_out_from_its_themes_background_and_words_most_of_all) {
    for (int theme = THEME_DARK; theme <= THEME_COLORBLIND; theme++)
        for (int style = 0; style < STYLE_COUNT; style++) {
            struct look look = shown(theme, (enum style)style, 256);
            if (look.fg == COLOR_DEFAULT)
                continue;
            double light = lightness(look) + 0.05;
            double contrast = theme == THEME_LIGHT ? 1.05 / light : light / 0.05;
            ck_assert_msg(contrast >= (style >= STYLE_TYPE_NORMAL ? 3.6 : 2.9), "%s in %s: %.1f",
                          style_names[style], theme_names[theme], contrast);
        }
}
END_TEST

/* WCAG's, with sRGB's own curve: the power of 2.4 is a square times the fifth root of one. */
static double luminance(int32_t color) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0; channel < COUNT_OF(weights); channel++) {
        double level = (color_approximate(color, DIRECT) >> 8 * channel & 0xff) / 255.0;
        double base = (level + 0.055) / 1.055, root = 1;
        for (int step = 0; step < 30; step++)
            root = (4 * root + base * base / (root * root * root * root)) / 5;
        sum += weights[channel] * (level <= 0.04045 ? level / 12.92 : base * base * root);
    }
    return sum;
}

static void assert_legible(int theme, int32_t setting, int32_t terminals_own) {
    struct look looks[STYLE_COUNT];
    theme_looks((enum theme)theme, setting, looks);
    int32_t behind = looks[STYLE_TEXT].bg == COLOR_DEFAULT ? terminals_own : looks[STYLE_TEXT].bg;
    for (int style = 0; style < STYLE_COUNT; style++) {
        if (looks[style].fg == COLOR_DEFAULT)
            continue;
        double ratio = (luminance(looks[style].fg) + 0.05) / (luminance(behind) + 0.05);
        if (ratio < 3 && 1 / ratio < 3)
            ck_abort_msg("style %d of %s on %x: %.2f", style, theme_names[theme], behind, ratio);
    }
}

START_TEST(auto_has_a_contrast_of_3_on_white_and_black_as_has_any_theme_on_a_known_background) {
    assert_legible(THEME_AUTO, COLOR_DEFAULT, COLOR_RGB | 0x000000);
    assert_legible(THEME_AUTO, COLOR_DEFAULT, COLOR_RGB | 0xffffff);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        if (theme > THEME_MONO)
            assert_legible(theme, COLOR_DEFAULT, COLOR_DEFAULT);
        for (int32_t background = 16; background <= COLOR_LAST_NUMBER; background += 7)
            assert_legible(theme, background, COLOR_DEFAULT);
    }
}
END_TEST

START_TEST(without_colour_a_door_is_not_lost_in_its_wall_nor_taken_for_an_enemy) {
    struct look door = style_look(SCHEME_MONO, STYLE_DOOR);
    ck_assert(door.reverse != style_look(SCHEME_MONO, STYLE_WALL).reverse);
    ck_assert(door.underline != style_look(SCHEME_MONO, STYLE_ENEMY).underline);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("color", a_colour_becomes_the_nearest_that_the_terminal_has,
                 no_colour_turns_into_a_likely_background,
                 text_never_merges_with_a_background_of_another_colour,
                 every_plain_theme_keeps_the_background_and_tells_walls_from_roads,
                 with_eight_colours_grass_is_green_water_blue_and_roads_yellow,
                 each_colour_stands_out_from_its_themes_background_and_words_most_of_all,
                 auto_has_a_contrast_of_3_on_white_and_black_as_has_any_theme_on_a_known_background,
                 without_colour_a_door_is_not_lost_in_its_wall_nor_taken_for_an_enemy);
}
