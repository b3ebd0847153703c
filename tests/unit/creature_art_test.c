/* creature_art_test.c - the pictures of the species, and the bars on their cards. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/suite.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/creature_card.h"

#include <stdio.h>
#include <string.h>

enum { FEWEST_GLYPHS = 25 };

static const struct area area = {3, 2, ART_COLUMNS, ART_ROWS};
static struct canvas canvas;

struct picture {
    char cells[ART_ROWS][ART_COLUMNS];
};

/* Fails if anything is drawn outside the area, or too little inside it. */
static struct picture picture_of(int species, bool facing_right) {
    canvas_clear(&canvas);
    art_draw(&canvas, area, species, facing_right);
    struct picture picture = {0};
    int inside = 0, outside = 0;
    for (int y = -area.y; y < ART_ROWS + area.y; y++)
        for (int x = -area.x; x < ART_COLUMNS + area.x; x++) {
            char glyph = (char)(mvinch(area.y + y, area.x + x) & A_CHARTEXT);
            if (glyph == ' ')
                continue;
            if (x < 0 || x >= ART_COLUMNS || y < 0 || y >= ART_ROWS) {
                outside++;
                continue;
            }
            picture.cells[y][x] = glyph;
            inside++;
        }
    ck_assert_msg(inside >= FEWEST_GLYPHS && outside == 0, "species %d has %d in and %d out",
                  species, inside, outside);
    return picture;
}

START_TEST(every_species_has_a_picture_that_fits_and_can_face_either_way) {
    for (int species = 1; species < SPECIES_COUNT; species++) {
        struct picture left = picture_of(species, false), right = picture_of(species, true);
        int differences = 0;
        for (int y = 0; y < ART_ROWS; y++)
            for (int x = 0; x < ART_COLUMNS; x++) {
                char glyph = left.cells[y][x], opposite = right.cells[y][ART_COLUMNS - 1 - x];
                differences += !glyph != !opposite || (glyph == '/') != (opposite == '\\');
            }
        ck_assert_msg(differences == 0, "species %d is not mirrored", species);
    }
}
END_TEST

START_TEST(an_evolution_always_changes_the_picture) {
    for (int species = 1; species < SPECIES_COUNT; species++) {
        if (species_table[species].evolves_from == SPECIES_NONE)
            continue;
        struct picture before = picture_of(species_table[species].evolves_from, false);
        struct picture after = picture_of(species, false);
        ck_assert_msg(memcmp(&before, &after, sizeof after) != 0, "species %d", species);
    }
}
END_TEST

START_TEST(a_bar_is_empty_or_full_only_when_its_value_is) {
    enum { CELLS = 10, COLUMNS = CELLS + 2 };
    ck_assert_int_eq(card_bar_cells(COLUMNS, 0, 500), 0);
    ck_assert_int_eq(card_bar_cells(COLUMNS, 1, 500), 1);
    ck_assert_int_eq(card_bar_cells(COLUMNS, 250, 500), CELLS / 2);
    ck_assert_int_eq(card_bar_cells(COLUMNS, 499, 500), CELLS - 1);
    ck_assert_int_eq(card_bar_cells(COLUMNS, 500, 500), CELLS);
}
END_TEST

Suite *test_suite(void) {
    FILE *nowhere = fopen("/dev/null", "r+");
    use_env(false);
    if (!nowhere || !newterm("vt100", nowhere, nowhere))
        suite_skip("there is no terminfo entry for vt100");
    return SUITE("creature art", every_species_has_a_picture_that_fits_and_can_face_either_way,
                 an_evolution_always_changes_the_picture,
                 a_bar_is_empty_or_full_only_when_its_value_is);
}
