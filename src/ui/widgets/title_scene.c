/* title_scene.c - the pictures around the title menu. */
#include "ui/widgets/title_scene.h"

#include "dex/species.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/field_view.h"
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

static struct point map_of(int index) { return (struct point){index - TITLE_SCENE_MAPS / 2, 0}; }

static void make_land(struct title_scene *scene, uint64_t seed) {
    if (scene->is_made && scene->seed == seed)
        return;
    scene->is_made = true;
    scene->seed = seed;
    for (int i = 0; i < TITLE_SCENE_MAPS; i++)
        world_generate(seed, map_of(i), &scene->maps[i]);
}

static void draw_land(struct canvas *canvas, struct area area, const struct title_scene *scene) {
    int west = (TITLE_SCENE_MAPS * GRID_WIDTH - area.columns) / 2;
    int north = (GRID_HEIGHT - area.rows) / 2;
    for (int y = 0; y < area.rows; y++) {
        for (int x = 0; x < area.columns; x++) {
            const struct place *map = &scene->maps[(west + x) / GRID_WIDTH];
            struct tile tile =
                field_view_terrain_tile(map->ground[north + y][(west + x) % GRID_WIDTH]);
            canvas_tile(canvas, (struct point){area.x + x, area.y + y}, tile);
        }
    }
}

/* Two of the seed's choosing face each other across the menu. */
static void draw_creatures(struct canvas *canvas, struct area stage, struct area menu,
                           uint64_t seed) {
    enum { CHOICES = SPECIES_COUNT - 1 };
    struct area side = {stage.x, menu.y, menu.x - stage.x, menu.rows - 1};
    if (side.columns < ART_COLUMNS)
        return;
    art_draw(canvas, side, 1 + (int)(seed % CHOICES), true);
    side.x = area_right(menu);
    art_draw(canvas, side, 1 + (int)((seed / CHOICES + CHOICES / 2) % CHOICES), false);
}

void title_scene_draw(struct title_scene *scene, struct canvas *canvas, const struct layout *layout,
                      int menu_row, uint64_t seed) {
    if (canvas->without_art)
        return;
    struct area menu = area_from(title_scene_sheet(layout), 0, menu_row);
    struct area above = layout->size > LAYOUT_SMALL ? layout->stage : layout->sheet;
    above.rows = menu.y - above.y;
    above = area_inset(above, MARGIN, 1);
    int scale = layout->size == LAYOUT_LARGE ? 2 : 1;
    draw_logo(canvas, area_take_rows(&above, LOGO_ROWS * scale + 1), scale);
    make_land(scene, seed);
    draw_land(canvas, area_centred(above, above.columns, int_min(above.rows, LAND_MOST_ROWS)),
              scene);
    draw_creatures(canvas, layout->stage, menu, seed);
}
