/* building_art.c - the counter of a Mart or a Center, as a picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/building_art.h"

// clang-format off
static const char *const mart_picture[] = {
    " ______________________________________ ",
    "/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\/\\",
    "| o o o o o |      ___     | [] [] []  |",
    "|-----------|     /___\\    |-----------|",
    "| ! ! ! ! ! |     (o o)    | () () ()  |",
    "|-----------|    __\\-/__   |-----------|",
    "|___________|___/_|___|_\\__|___________|",
    "|                              [$]     |",
    "|______________________________________|",
    NULL};

static const char *const center_picture[] = {
    " ______________________________________ ",
    "|     _             ___                |",
    "|   _| |_          |_+_|     .-------. |",
    "|  |_   _|        ((^ ^))    | o o o | |",
    "|    |_|          __\\-/__    | o o o | |",
    "|________________/_|___|_\\___|_______|_|",
    "|                                      |",
    "|   +      +      +      +      +      |",
    "|______________________________________|",
    NULL};
// clang-format on

void building_art_draw(struct canvas *canvas, struct area area, enum terrain building) {
    bool mart = building == TERRAIN_MART;
    canvas_picture(canvas, area, mart ? STYLE_KEY : STYLE_DANGER,
                   mart ? mart_picture : center_picture);
}
