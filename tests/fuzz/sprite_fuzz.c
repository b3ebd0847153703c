/* sprite_fuzz.c - any sprite file is refused with a cause, or gives pixels that can be shown. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/sprite.h"
#include "tests/fuzz/target.h"

static bool is_pixel(int32_t pixel) {
    return (pixel >= PIXEL_CLEAR && pixel <= COLOR_LAST_NUMBER) || pixel >> 24 == COLOR_RGB >> 24;
}

static void require_within(const struct pixmap *pixmap, int most_width, int most_height) {
    REQUIRE(pixmap->width >= 1 && pixmap->width <= most_width);
    REQUIRE(pixmap->height >= 1 && pixmap->height <= most_height);
    for (int i = 0; i < pixmap->width * pixmap->height; i++)
        REQUIRE(is_pixel(pixmap->pixels[i]));
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct diag diag = {0};
    struct pixmap sprite = sprite_read(input, length, &diag);
    fuzz_require_explained(&diag, sprite.pixels, length);
    if (!sprite.pixels)
        return;
    require_within(&sprite, SPRITE_COLUMNS_MAX, PIXELS_PER_ROW * SPRITE_ROWS_MAX);
    int width = 1 + (int)(length % 53), height = 1 + (int)(length % 47);
    struct pixmap fitted = pixmap_fitted(&sprite, width, height);
    require_within(&fitted, width, height);
    pixmap_free(&fitted);
    pixmap_free(&sprite);
}
