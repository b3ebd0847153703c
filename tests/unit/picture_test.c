/* picture_test.c - the painted creatures, backdrops and effects, and the pairs that show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "dex/species.h"
#include "picture/creature_figure.h"
#include "picture/scene.h"
#include "tests/support/suite.h"
#include "ui/terminal/palette.h"

#include <stdio.h>
#include <string.h>

static int count_painted(const struct pixmap *pixmap) {
    int count = 0;
    for (int i = 0; i < pixmap->width * pixmap->height; i++)
        count += pixmap->pixels[i] != PIXEL_CLEAR;
    return count;
}

START_TEST(every_species_has_a_figure_that_fits_and_grows_with_its_room) {
    static const struct point rooms[] = {{1, 2}, {26, 16}, {53, 48}};
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++)
        for (int i = 0, before = -1; i < COUNT_OF(rooms); i++) {
            struct pixmap figure = creature_figure(species, POSE_USUAL, rooms[i].x, rooms[i].y);
            ck_assert(figure.width <= rooms[i].x && figure.height <= rooms[i].y);
            ck_assert_int_gt(count_painted(&figure), before);
            before = 2 * count_painted(&figure);
            pixmap_free(&figure);
        }
}
END_TEST

/* Each must fill its stage, and be unlike all the others. */
static void expect_distinct(const struct scene *scenes, int count) {
    struct stage stage = stage_of_size(80, 16);
    struct pixmap pictures[FLOURISH_COUNT];
    for (int i = 0; i < count; i++) {
        pictures[i] = scene_paint(&scenes[i], &stage, (const struct pixmap[STAND_COUNT]){{0}});
        ck_assert_int_eq(count_painted(&pictures[i]), stage.width * stage.height);
        for (int j = 0; j < i; j++)
            ck_assert_msg(memcmp(pictures[i].pixels, pictures[j].pixels,
                                 sizeof(int32_t) * (size_t)(stage.width * stage.height)) != 0,
                          "%d is like %d", i, j);
    }
    for (int i = 0; i < count; i++)
        pixmap_free(&pictures[i]);
}

START_TEST(each_backdrop_is_its_own_and_shows_every_weather) {
    struct scene places[BACKDROP_COUNT], weathers[WEATHER_COUNT];
    for (int backdrop = 0; backdrop < BACKDROP_COUNT; backdrop++) {
        places[backdrop] = (struct scene){.backdrop = (enum backdrop)backdrop};
        for (int weather = 0; weather < WEATHER_COUNT; weather++)
            weathers[weather] = (struct scene){.backdrop = (enum backdrop)backdrop,
                                               .weather = (enum weather)weather};
        expect_distinct(weathers, WEATHER_COUNT);
    }
    expect_distinct(places, BACKDROP_COUNT);
}
END_TEST

START_TEST(each_flourish_is_its_own_and_each_type_has_one) {
    struct scene scenes[FLOURISH_COUNT];
    for (int id = 0; id < FLOURISH_COUNT; id++)
        scenes[id] =
            (struct scene){.flourish = {(enum flourish_id)id, STAND_LEFT, STAND_RIGHT, 600}};
    expect_distinct(scenes, FLOURISH_COUNT);
    bool is_taken[FLOURISH_COUNT] = {[FLOURISH_NONE] = true};
    for (int type = 0; type < TYPE_COUNT; type++) {
        ck_assert(!is_taken[flourish_of_type(type)]);
        is_taken[flourish_of_type(type)] = true;
    }
}
END_TEST

static void expect_pair(int pair, int fg, int bg) {
    short its_fg = 0, its_bg = 0;
    ck_assert(pair > 0 && pair <= INT16_MAX);
    pair_content((short)pair, &its_fg, &its_bg);
    ck_assert(its_fg == fg && its_bg == bg);
}

START_TEST(pairs_never_run_out_and_the_styles_keep_their_colours) {
    enum { COLOURS = 256, PER_PICTURE = 4 * COLOURS };
    static struct settings settings;
    static struct palette palette;
    FILE *nowhere = fopen("/dev/null", "r+");
    SCREEN *terminal = nowhere ? newterm("xterm-256color", nowhere, nowhere) : NULL;
    ck_assert_ptr_nonnull(terminal);
    settings_default(&settings);
    palette_init(&palette, &settings, true);
    for (int i = 0; i < COLOURS * COLOURS; i++) {
        if (i % PER_PICTURE == 0)
            palette_start_picture(&palette);
        int pair = palette_pair(&palette, i % COLOURS, i / COLOURS);
        if (i % COLOURS == 0)
            expect_pair(pair, 0, i / COLOURS);
    }
    expect_pair(PAIR_NUMBER((int)palette_attributes(&palette, STYLE_DANGER)),
                palette.looks[STYLE_DANGER].fg, COLOR_DEFAULT);
    endwin();
    delscreen(terminal);
    fclose(nowhere);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("picture", every_species_has_a_figure_that_fits_and_grows_with_its_room,
                 each_backdrop_is_its_own_and_shows_every_weather,
                 each_flourish_is_its_own_and_each_type_has_one,
                 pairs_never_run_out_and_the_styles_keep_their_colours);
}
