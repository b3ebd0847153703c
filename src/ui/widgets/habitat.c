/* habitat.c - a creature in a landscape that suits its type. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/habitat.h"

#include "dex/species.h"
#include "picture/scene.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/pixels.h"

enum backdrop habitat_of(int species) {
    /* Chosen so that the usual colours of the type stand out. */
    static const uint8_t backdrops[TYPE_COUNT] = {
        [TYPE_NORMAL] = BACKDROP_MEADOW,  [TYPE_FIRE] = BACKDROP_MOUNTAINS,
        [TYPE_WATER] = BACKDROP_COAST,    [TYPE_ELECTRIC] = BACKDROP_LAKES,
        [TYPE_GRASS] = BACKDROP_PARKLAND, [TYPE_ICE] = BACKDROP_MOUNTAINS,
        [TYPE_FIGHTING] = BACKDROP_HALL,  [TYPE_POISON] = BACKDROP_LAKES,
        [TYPE_GROUND] = BACKDROP_CAVES,   [TYPE_FLYING] = BACKDROP_COAST,
        [TYPE_PSYCHIC] = BACKDROP_RUIN,   [TYPE_BUG] = BACKDROP_PARKLAND,
        [TYPE_ROCK] = BACKDROP_BADLANDS,  [TYPE_GHOST] = BACKDROP_RUIN,
        [TYPE_DRAGON] = BACKDROP_LAKES,   [TYPE_DARK] = BACKDROP_FOREST,
        [TYPE_STEEL] = BACKDROP_CAVES};
    return (enum backdrop)backdrops[species_table[species].types[0]];
}

void habitat_draw(struct canvas *canvas, struct area area, int species) {
    if (!pixels_are_shown(canvas)) {
        art_draw(canvas, area, species, false);
        return;
    }
    struct stage stage = stage_of_size(area.columns, area.rows * PIXELS_PER_ROW);
    struct pixmap picture = pixmap_new(stage.width, stage.height);
    struct pixmap figure =
        pixels_of_species(canvas, species, POSE_USUAL, stage.width, stage.room_height);
    backdrop_paint(&picture, habitat_of(species), WEATHER_NONE, species);
    pixmap_stamp(&picture, &figure,
                 (struct point){(stage.width - figure.width) / 2, stage.floor - figure.height});
    pixels_draw(canvas, area, &picture);
    pixmap_free(&figure);
    pixmap_free(&picture);
}
