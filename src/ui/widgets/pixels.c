/* pixels.c - pixmaps on the screen, as half blocks. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/pixels.h"

#include "picture/creature_figure.h"
#include "text/display.h"

enum { FEWEST_COLOURS = 256, DOUBLED_FROM_HEIGHT = 38 };

bool pixels_are_shown(const struct canvas *canvas) {
    struct display_glyph block = display_next(&(const char *){"▀"});
    return canvas->wants_pixels && !canvas->without_art &&
           canvas->palette.colors >= FEWEST_COLOURS && block.characters[0] == L'▀' &&
           block.columns == 1;
}

/* A space leaves no gap between rows, whatever the font, so it is used where it will do. */
static void draw_cell(struct canvas *canvas, struct point at, int32_t upper, int32_t lower) {
    const wchar_t *glyph = upper == lower ? L" " : lower == PIXEL_CLEAR ? L"▀" : L"▄";
    int pair = lower == PIXEL_CLEAR ? palette_pair(&canvas->palette, upper, lower)
                                    : palette_pair(&canvas->palette, lower, upper);
    cchar_t cell;
    setcchar(&cell, glyph, A_NORMAL, (short)pair, NULL);
    mvwadd_wchnstr(canvas->target, at.y, at.x, &cell, 1);
}

void pixels_draw(struct canvas *canvas, struct area area, const struct pixmap *pixmap) {
    int left = area.x + (area.columns - pixmap->width) / 2, row = area_bottom(area) - 1;
    /* Curses would add the attributes of the last text, and reverse turns a cell upside down. */
    wattrset(canvas->target, A_NORMAL);
    for (int y = pixmap->height - 1; y >= 0; y -= PIXELS_PER_ROW, row--)
        for (int x = 0; x < pixmap->width; x++) {
            int32_t upper = pixmap_at(pixmap, x, y - 1), lower = pixmap_at(pixmap, x, y);
            if (upper != PIXEL_CLEAR || lower != PIXEL_CLEAR)
                draw_cell(canvas, (struct point){left + x, row}, upper, lower);
        }
}

struct pixmap pixels_of_species(struct canvas *canvas, int species, enum art_pose pose,
                                int most_width, int most_height) {
    const struct pixmap *sprite =
        sprite_cache_get(&canvas->sprites, canvas->sprite_folder, species);
    if (!sprite)
        return creature_figure(species, pose, most_width, most_height);
    /* By the room and not by the sprite, so that a small species stays the smaller. */
    int zoom = most_height >= DOUBLED_FROM_HEIGHT ? 2 : 1;
    return pixmap_fitted(sprite, int_min(most_width, zoom * sprite->width),
                         int_min(most_height, zoom * sprite->height));
}
