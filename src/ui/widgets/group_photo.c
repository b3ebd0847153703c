/* group_photo.c - a whole team in one picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/group_photo.h"

#include "picture/backdrop.h"
#include "ui/widgets/pixels.h"

#include <stdlib.h>

enum { FEWEST_COLUMNS = 60, FEWEST_ROWS = 12 };
/* In hundredths of the picture's height. */
enum { FIGURE_HEIGHT = 68, FRONT_FLOOR = 98, STEP_BACK = 12 };

struct group_photo group_photo_of(struct party_view party) {
    struct group_photo photo = {.count = party.count};
    for (int i = 0; i < party.count; i++)
        photo.species[i] = party.members[i].species;
    return photo;
}

bool group_photo_fits(const struct canvas *canvas, struct area area) {
    return pixels_are_shown(canvas) && area.columns >= FEWEST_COLUMNS && area.rows >= FEWEST_ROWS;
}

struct area group_photo_place(struct area area, int count, int member) {
    int step = area.columns / (PARTY_MAX + 1);
    return area_part(area_centred(area, (count + 1) * step, area.rows), member * step, 0, 2 * step,
                     area.rows);
}

static void paint_member(struct canvas *canvas, struct pixmap *picture,
                         const struct group_photo *photo, int member) {
    int from_middle = abs(2 * member + 1 - photo->count) / 2;
    int floor = FRONT_FLOOR - from_middle * STEP_BACK;
    struct area place =
        group_photo_place((struct area){.columns = picture->width}, photo->count, member);
    struct pixmap figure = pixels_of_species(canvas, photo->species[member], POSE_USUAL,
                                             place.columns, picture->height * FIGURE_HEIGHT / 100);
    if (2 * member >= photo->count)
        pixmap_mirror(&figure);
    pixmap_stamp(picture, &figure,
                 (struct point){place.x + (place.columns - figure.width) / 2,
                                picture->height * floor / 100 - figure.height});
    pixmap_free(&figure);
}

void group_photo_draw(struct canvas *canvas, struct area area, const struct group_photo *photo) {
    if (!group_photo_fits(canvas, area))
        return;
    struct pixmap picture = pixmap_new(area.columns, area.rows * PIXELS_PER_ROW);
    backdrop_paint(&picture, BACKDROP_MEADOW, WEATHER_NONE, photo->species[0]);
    /* A wedge that looks outwards, so that each covers only a neighbour's back. */
    for (int left = 0, right = photo->count - 1; left <= right; left++, right--) {
        paint_member(canvas, &picture, photo, left);
        if (right > left)
            paint_member(canvas, &picture, photo, right);
    }
    pixels_draw(canvas, area, &picture);
    pixmap_free(&picture);
}
