/* scene_view.c - a scene on the screen, in pixels or else in letters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/scene_view.h"

#include "dex/items.h"
#include "dex/species.h"
#include "ui/widgets/creature_art.h"
#include "ui/widgets/pixels.h"

#include <string.h>

enum { BALL_COLUMNS = 9, BALL_ROWS = 4 };

struct pixmap scene_view_paint(struct canvas *canvas, const struct scene *scene,
                               const struct stage *stage) {
    struct pixmap figures[STAND_COUNT] = {{0}};
    for (int stand = 0; stand < STAND_COUNT; stand++) {
        const struct performer *performer = &scene->performers[stand];
        if (performer->species != SPECIES_NONE && !scene->is_deserted)
            figures[stand] = pixels_of_species(canvas, performer->species, performer->pose,
                                               stage->room_width, stage->room_height);
    }
    pixmap_mirror(&figures[STAND_LEFT]);
    struct pixmap picture = scene_paint(scene, stage, figures);
    for (int stand = 0; stand < STAND_COUNT; stand++)
        pixmap_free(&figures[stand]);
    return picture;
}

static struct point cell_of(struct area area, struct joint joint) {
    return (struct point){area.x + joint.x / SUBPIXELS,
                          area_bottom(area) - 1 - joint.y / (SUBPIXELS * PIXELS_PER_ROW)};
}

static void put(struct canvas *canvas, struct area area, struct point at, enum style style,
                char glyph) {
    if (area_contains(area, at))
        canvas_fill(canvas, (struct area){at.x, at.y, 1, 1}, style, glyph);
}

static void repeat(struct canvas *canvas, struct area row, enum style style, const char *text) {
    for (int x = 0; x < row.columns; x++)
        canvas_fill(canvas, area_part(row, x, 0, 1, 1), style, text[(size_t)x % strlen(text)]);
}

/* Letters do not hide what is behind them, so there is a backdrop only where it can lie above the
 * creatures and below. */
static void draw_backdrop(struct canvas *canvas, struct area area, int floor,
                          enum backdrop backdrop) {
    const struct backdrop_letters *letters = backdrop_letters(backdrop);
    int top = floor - ART_ROWS - SKYLINE_ROWS;
    for (int y = 0; y < SKYLINE_ROWS && top >= 0; y++)
        repeat(canvas, area_row(area, top + y), letters->skyline_style, letters->skyline[y]);
    if (floor < area.rows)
        repeat(canvas, area_row(area, floor), letters->ground_style, letters->ground);
}

static void draw_sparks(struct canvas *canvas, struct area area, const struct spark *sparks,
                        int count) {
    for (int i = 0; i < count; i++)
        put(canvas, area, cell_of(area, sparks[i].part.joints[0]), sparks[i].style,
            sparks[i].glyph);
}

static void draw_ball(struct canvas *canvas, struct area area, struct point middle,
                      struct thrown_ball ball) {
    static const char *const bands[] = {"(_.-O-')", "(--(O)-)", "(`-O-._)"};
    static const enum style styles[BALL_ROWS] = {STYLE_BONUS, STYLE_DANGER, STYLE_EYE, STYLE_TEXT};
    const char *const rows[BALL_ROWS] = {ball.has_caught ? "*   .   *" : "", " .----. ",
                                         bands[ball.tilt + 1], " `----' "};
    for (int y = 0; y < BALL_ROWS; y++)
        for (int x = 0; rows[y][x]; x++)
            put(canvas, area,
                (struct point){middle.x - BALL_COLUMNS / 2 + x, middle.y - BALL_ROWS / 2 + y},
                styles[y], rows[y][x]);
}

static void draw_in_letters(struct canvas *canvas, struct area area, const struct scene *scene,
                            const struct stage *stage) {
    int floor = stage->floor / PIXELS_PER_ROW;
    struct spark sparks[SPARKS_MAX];
    draw_backdrop(canvas, area, floor, scene->backdrop);
    draw_sparks(canvas, area, sparks, scene_weather(scene, stage, sparks));
    for (enum stand stand = STAND_LEFT; stand < STAND_COUNT; stand++) {
        int left = scene_column(scene, stage, stand) - ART_COLUMNS / 2;
        art_draw_letters(canvas, area_part(area, 0, 0, area.columns, floor), left,
                         scene->performers[stand].species, stand == STAND_LEFT,
                         scene->performers[stand].pose);
    }
    if (scene->ball.item != ITEM_NONE)
        draw_ball(canvas, area, cell_of(area, scene_ball(scene, stage)), scene->ball);
    const int heights[STAND_COUNT] = {ART_ROWS * PIXELS_PER_ROW, ART_ROWS * PIXELS_PER_ROW};
    draw_sparks(canvas, area, sparks, scene_sparks(scene, stage, heights, sparks));
}

void scene_view_draw(struct canvas *canvas, struct area area, const struct scene *scene) {
    struct stage stage = stage_of_size(area.columns, area.rows * PIXELS_PER_ROW);
    if (pixels_are_shown(canvas)) {
        struct pixmap picture = scene_view_paint(canvas, scene, &stage);
        pixels_draw(canvas, area, &picture);
        pixmap_free(&picture);
    } else if (!canvas->without_art) {
        stage.room_height = ART_ROWS * PIXELS_PER_ROW;
        draw_in_letters(canvas, area, scene, &stage);
    }
}
