/* title_scene.c - the pictures around the title menu. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/title_scene.h"

#include "dex/species.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/scene_view.h"
#include "world/world.h"

enum { LOGO_COLUMNS = 68, LOGO_ROWS = 5, MARGIN = 3, LAND_MOST_ROWS = GRID_HEIGHT - 2 };

// clang-format off
static const char logo[LOGO_ROWS][LOGO_COLUMNS + 1] = {
    "####    ###   #   #  #####  ####    ###    ####  #   #  #####   ####",
    "#   #  #   #  #  #   #      #   #  #   #  #      #   #  #      #    ",
    "####   # @ #  ###    ####   ####   # & #  #  ##  #   #  ####   #    ",
    "#      #   #  #  #   #      #  #   #   #  #   #  #   #  #      #    ",
    "#       ###   #   #  #####  #   #   ###    ###    ###   #####   ####"};
// clang-format on

struct area title_scene_sheet(const struct layout *layout) {
    struct area sheet = layout->sheet;
    if (layout->size > LAYOUT_SMALL)
        sheet.y = area_bottom(layout->stage) - sheet.rows;
    return sheet;
}

static void draw_logo(struct canvas *canvas, struct area area, int scale) {
    area = area_centred(area, LOGO_COLUMNS * scale, area.rows);
    for (int y = 0; y < LOGO_ROWS; y++) {
        for (int x = 0; x < LOGO_COLUMNS; x++) {
            int size = logo[y][x] == '#' ? scale : 1;
            canvas_fill(canvas, area_part(area, x * scale, y * scale, size, size), STYLE_TITLE,
                        logo[y][x]);
        }
    }
}

/* In bold gold, with an outline. It is a new pixmap. */
static struct pixmap paint_logo(int dot_width, int dot_height) {
    static const enum tone tones[] = {TONE_HIGHLIGHT, TONE_PLAIN, TONE_SHADE};
    struct pixmap letters = pixmap_new(LOGO_COLUMNS * dot_width + 3, LOGO_ROWS * dot_height + 2);
    for (int y = 0; y < LOGO_ROWS * dot_height; y++) {
        enum tone tone = tones[y * COUNT_OF(tones) / (LOGO_ROWS * dot_height)];
        for (int x = 0; x < LOGO_COLUMNS; x++)
            for (int i = 0; i <= dot_width && logo[y / dot_height][x] == '#'; i++)
                pixmap_put(&letters, 1 + x * dot_width + i, 1 + y, coat_colour(COAT_YELLOW, tone));
    }
    pixmap_outline(&letters, coat_colour(COAT_INDIGO, TONE_OUTLINE));
    return letters;
}

/* Two of the seed's choosing. */
static int species_at(enum stand stand, uint64_t seed) {
    enum { CHOICES = SPECIES_COUNT - 1 };
    return 1 + (int)((stand == STAND_LEFT ? seed : seed / CHOICES + CHOICES / 2) % CHOICES);
}

/* The logo is in the sky, and two creatures face each other below it if there is room. */
static void draw_in_pixels(struct canvas *canvas, struct area area, int scale, uint64_t seed) {
    struct stage stage = stage_of_size(area.columns, area.rows * PIXELS_PER_ROW);
    struct pixmap letters = paint_logo(scale, scale + 1);
    struct point corner = {(stage.width - letters.width) / 2, stage.height / 12};
    stage.room_height = stage.floor - corner.y - letters.height;
    struct scene scene = {.backdrop = backdrop_of_region((enum region)(seed % REGION_COUNT)),
                          .variation = (int)(seed % INT16_MAX)};
    for (enum stand stand = STAND_LEFT; stand < STAND_COUNT; stand++)
        scene.performers[stand].species = species_at(stand, seed);
    scene.is_deserted = stage.room_height < ART_ROWS * PIXELS_PER_ROW;
    struct pixmap picture = scene_view_paint(canvas, &scene, &stage);
    pixmap_stamp(&picture, &letters, corner);
    pixels_draw(canvas, area, &picture);
    pixmap_free(&picture);
    pixmap_free(&letters);
}

/* A small window sees only one, so each is made when it is first needed. */
static const struct place *map_at(struct title_scene *scene, int index) {
    if (!scene->is_made[index])
        world_generate(scene->seed, (struct point){index - TITLE_SCENE_MAPS / 2, 0},
                       &scene->maps[index]);
    scene->is_made[index] = true;
    return &scene->maps[index];
}

static void draw_land(struct canvas *canvas, struct area area, struct title_scene *scene) {
    int west = (TITLE_SCENE_MAPS * GRID_WIDTH - area.columns) / 2;
    int north = (GRID_HEIGHT - area.rows) / 2;
    for (int y = 0; y < area.rows; y++) {
        for (int x = 0; x < area.columns; x++) {
            const struct place *map = map_at(scene, (west + x) / GRID_WIDTH);
            struct tile tile =
                field_view_terrain_tile(map->ground[north + y][(west + x) % GRID_WIDTH]);
            canvas_tile(canvas, (struct point){area.x + x, area.y + y}, tile);
        }
    }
}

/* They face each other across the menu. */
static void draw_creatures(struct canvas *canvas, struct area stage, struct area menu,
                           uint64_t seed) {
    menu = area_inset(menu, MARGIN, 0);
    struct area side = {stage.x, menu.y, menu.x - stage.x, menu.rows - 1};
    art_draw(canvas, side, species_at(STAND_LEFT, seed), true);
    side.x = area_right(menu);
    art_draw(canvas, side, species_at(STAND_RIGHT, seed), false);
}

void title_scene_draw(struct title_scene *scene, struct canvas *canvas, const struct layout *layout,
                      int menu_row, uint64_t seed) {
    if (canvas->without_art)
        return;
    struct area menu = area_from(title_scene_sheet(layout), 0, menu_row);
    struct area above = layout->size > LAYOUT_SMALL ? layout->stage : layout->sheet;
    above.rows = menu.y - above.y;
    int scale = layout->size == LAYOUT_LARGE ? 2 : 1;
    if (pixels_are_shown(canvas)) {
        draw_in_pixels(canvas, area_take_rows(&above, above.rows - 1), scale, seed);
        return;
    }
    above = area_inset(above, MARGIN, 1);
    draw_logo(canvas, area_take_rows(&above, LOGO_ROWS * scale + 1), scale);
    if (scene->seed != seed)
        *scene = (struct title_scene){.seed = seed};
    draw_land(canvas, area_centred(above, above.columns, int_min(above.rows, LAND_MOST_ROWS)),
              scene);
    if (layout->size > LAYOUT_SMALL)
        draw_creatures(canvas, layout->stage, menu, seed);
}
