/* sprite_test.c - reading the player's sprites, and finding them in a folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/bytes.h"
#include "dex/species.h"
#include "picture/sprite.h"
#include "picture/sprite_folder.h"
#include "tests/support/home.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#define RED "\033[38;2;255;0;0m"
#define ON_BLUE "\033[48;5;21m"
#define RESET "\033[0m"
#define FLAG RED "▀▄" ON_BLUE "▀" RESET "\n" RED "█" RESET " " ON_BLUE " " RESET "\n"

enum { R = COLOR_RGB | 0xff0000, B = 21, O = PIXEL_CLEAR };

static struct pixmap read_text(const char *text, struct diag *diag) {
    return sprite_read((const uint8_t *)text, strlen(text), diag);
}

static void expect_flag(const char *text) {
    static const int32_t flag[] = {R, O, R, O, R, B, R, O, B, R, O, B};
    struct diag diag = {0};
    struct pixmap sprite = read_text(text, &diag);
    ck_assert_int_eq(diag.count, 0);
    ck_assert_int_eq(sprite.width, 3);
    ck_assert_int_eq(sprite.height, 4);
    ck_assert_mem_eq(sprite.pixels, flag, sizeof flag);
    pixmap_free(&sprite);
}

static void expect_fault(const char *text, int line, const char *cause) {
    struct diag diag = {0};
    ck_assert_ptr_null(read_text(text, &diag).pixels);
    ck_assert_int_eq(diag.error_count, 1);
    ck_assert_int_eq(diag.entries[0].line, line);
    assert_contains(diag.entries[0].cause, cause);
    diag_free(&diag);
}

START_TEST(each_cell_is_two_pixels) { expect_flag(FLAG); }
END_TEST

START_TEST(margins_line_ends_and_joined_sequences_make_no_difference) {
    expect_flag("\357\273\277\r\n  " RED "▀▄\033[48;5;21;38;2;255;0;0m▀\033[m  \r\n  " RED
                "█\033[39m " ON_BLUE " \033[49m ");
}
END_TEST

START_TEST(anything_but_blocks_and_colours_is_refused_with_its_place) {
    expect_fault(FLAG "▀x", 3, "cell 2 holds U+0078");
    expect_fault(FLAG "▀\033[2J", 3, "before cell 2");
    expect_fault("\033]0;title\a▀", 1, "escape sequence");
    expect_fault("\033[38;2;256;0;0m▀", 1, "escape sequence");
    expect_fault("\033[38;5m▀", 1, "escape sequence");
    expect_fault("▀\033[38;2;1", 1, "escape sequence");
    expect_fault(" \n", 0, "blank");
}
END_TEST

static char *repeated(const char *text, int count) {
    struct bytes bytes = {0};
    for (int i = 0; i < count; i++)
        bytes_append(&bytes, text, strlen(text));
    bytes_append(&bytes, "", 1);
    return (char *)bytes.data;
}

static void expect_limit(const char *unit, int most, int line, const char *cause) {
    char *within = repeated(unit, most), *beyond = repeated(unit, most + 1);
    struct diag diag = {0};
    struct pixmap sprite = read_text(within, &diag);
    ck_assert_ptr_nonnull(sprite.pixels);
    expect_fault(beyond, line, cause);
    pixmap_free(&sprite);
    free(within);
    free(beyond);
}

START_TEST(the_limits_are_exact) {
    expect_limit("█", SPRITE_COLUMNS_MAX, 1, "256 columns and 128 lines");
    expect_limit("█\n", SPRITE_ROWS_MAX, SPRITE_ROWS_MAX + 1, "256 columns and 128 lines");
}
END_TEST

START_TEST(a_scaled_sprite_keeps_its_proportions_and_gains_no_colour) {
    struct pixmap large = pixmap_new(58, 50);
    for (int i = 0; i < large.width * large.height; i++)
        large.pixels[i] = i % large.width < large.width / 2 ? R : B;
    struct pixmap small = pixmap_fitted(&large, 26, 16);
    ck_assert_int_eq(small.width, 18);
    ck_assert_int_eq(small.height, 16);
    for (int i = 0; i < small.width * small.height; i++)
        ck_assert_int_eq(small.pixels[i], i % small.width < small.width / 2 ? R : B);
    pixmap_free(&small);
    pixmap_free(&large);
}
END_TEST

static bool has_sprite(struct sprite_cache *cache, const char *folder, int species) {
    setenv("HOME", home_folder(), 1);
    return sprite_cache_get(cache, folder, species);
}

START_TEST(files_have_the_names_that_the_collections_give_them) {
    static const struct {
        int species;
        const char *file;
    } files[] = {{SPECIES_PIKACHU, "s/pikachu.txt"}, {SPECIES_NIDORAN_F, "s/nidoran-f"},
                 {SPECIES_MR_MIME, "s/mr-mime"},     {SPECIES_FARFETCHD, "s/farfetchd"},
                 {SPECIES_HO_OH, "s/ho-oh"},         {SPECIES_PORYGON2, "s/porygon2"}};
    struct sprite_cache cache = {0};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        home_write(files[i].file, FLAG);
        ck_assert_msg(has_sprite(&cache, "~/s", files[i].species), "%s", files[i].file);
    }
    ck_assert(!has_sprite(&cache, "~/s", SPECIES_MEW));
    ck_assert(!has_sprite(&cache, "~/elsewhere", SPECIES_PIKACHU));
    sprite_cache_free(&cache);
}
END_TEST

START_TEST(a_file_is_read_when_first_asked_for_and_a_pipe_never) {
    struct sprite_cache cache = {0};
    home_write("s/mew", FLAG);
    ck_assert_int_eq(mkfifo(home_path("s/abra").text, S_IRWXU), 0);
    ck_assert(!has_sprite(&cache, "~/s", SPECIES_ABRA));
    home_write("s/onix", FLAG);
    ck_assert(has_sprite(&cache, "~/s", SPECIES_ONIX));
    ck_assert_int_eq(remove(home_path("s/onix").text), 0);
    ck_assert(has_sprite(&cache, "~/s", SPECIES_ONIX));
    sprite_cache_free(&cache);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("sprite", each_cell_is_two_pixels,
                 margins_line_ends_and_joined_sequences_make_no_difference,
                 anything_but_blocks_and_colours_is_refused_with_its_place, the_limits_are_exact,
                 a_scaled_sprite_keeps_its_proportions_and_gains_no_colour,
                 files_have_the_names_that_the_collections_give_them,
                 a_file_is_read_when_first_asked_for_and_a_pipe_never);
}
