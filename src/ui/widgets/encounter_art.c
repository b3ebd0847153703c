/* encounter_art.c - the small picture beside an encounter's story. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/encounter_art.h"

// clang-format off
static const struct {
    enum style style;
    const char *rows[ENCOUNTER_ART_ROWS + 1];
} pictures[PICTURE_COUNT] = {
    [PICTURE_STRANGER] = {STYLE_WANDERER, {
        "    _n_     ",
        "    (\")  ?  ",
        "   /|_|\\_|  ",
        " ,. / \\  |.,"}},
    [PICTURE_STALL] = {STYLE_CLAY, {
        " /\\/\\/\\/\\/\\ ",
        " |  (\")   | ",
        " |_o/_\\_8_| ",
        " |_|____|_| "}},
    [PICTURE_SHRINE] = {STYLE_TYPE_GHOST, {
        " \\========/ ",
        "  |  ()  |  ",
        "  | \\__/ |  ",
        " _|__||__|_ "}},
    [PICTURE_EGG] = {STYLE_SAND, {
        "    .--.    ",
        "   / o  \\   ",
        "  ( /\\/ o)  ",
        " \\\\`-__-'// "}},
    [PICTURE_POOL] = {STYLE_WATER, {
        "   (  )  (  ",
        "  __)_(___) ",
        " (~~~ ~~ ~~)",
        "  `oOo.oOo' "}},
    [PICTURE_TREE] = {STYLE_TALL_GRASS, {
        "  .o%%%%o.  ",
        " (%%%%%%%%) ",
        "   `\\||/'   ",
        " T.T_||_.T. "}},
    [PICTURE_ROCKS] = {STYLE_MOUNTAIN, {
        "     __     ",
        "  __/  \\_   ",
        " /  \\__/ \\_ ",
        "(_.o(___)__)"}},
    [PICTURE_CAMP] = {STYLE_TYPE_FIRE, {
        "   /\\     ) ",
        "  /  \\   (  ",
        " / /\\ \\  /\\ ",
        "/_/__\\_\\ ><"}},
    [PICTURE_CHEST] = {STYLE_BONUS, {
        "  .------.  ",
        " /_o____o_\\ ",
        " |VvVvvVvV| ",
        " |___[]___| "}},
    [PICTURE_SIGNPOST] = {STYLE_ROAD, {
        "  <===|     ",
        "      |===> ",
        "      |     ",
        " ,..,_|_,., "}},
};
// clang-format on

void encounter_art_draw(struct canvas *canvas, struct area area, enum encounter_picture picture) {
    canvas_picture(canvas, area, pictures[picture].style, pictures[picture].rows);
}
