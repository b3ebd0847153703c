/* scene.c - one moment of a battle as a picture. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "picture/scene.h"

#include "base/arith.h"
#include "base/rng.h"
#include "dex/items.h"

/* Up to this height the creatures take all of it, and up to this width they leave the middle third
 * free. */
enum { CRAMPED_HEIGHT = 16, NARROW_WIDTH = 80 };
enum { PIXELS_PER_DROP = 70, FLASH_COLOUR = 231 };

/* Speeds are in pixels a frame, and a drop is as long as it goes in that time. */
static const struct drift {
    int across, down, radius;
    enum coat coat;
    enum style style;
    char glyph;
} drifts[WEATHER_COUNT] = {
    [WEATHER_SUN] = {0, 0, 0, COAT_CREAM, STYLE_TYPE_ELECTRIC, '\\'},
    [WEATHER_RAIN] = {-1, 2, 0, COAT_SKY, STYLE_TYPE_WATER, '/'},
    [WEATHER_SAND] = {3, 0, 0, COAT_CREAM, STYLE_TYPE_GROUND, '~'},
    [WEATHER_HAIL] = {0, 1, SUBPIXELS * 3 / 4, COAT_WHITE, STYLE_TYPE_ICE, '*'},
};

struct stage stage_of_size(int width, int height) {
    bool is_cramped = height <= CRAMPED_HEIGHT;
    int middle = width <= NARROW_WIDTH ? width / 6 : width * 22 / 100;
    int floor = is_cramped ? height : height - height / 14;
    return (struct stage){.width = width,
                          .height = height,
                          .room_width = width / 3,
                          .room_height = is_cramped ? height : floor - height / 16,
                          .floor = floor,
                          .middles = {middle, width - middle}};
}

int scene_column(const struct scene *scene, const struct stage *stage, enum stand stand) {
    int percent = scene->performers[stand].ahead_percent;
    int way = percent < 0 ? stage->middles[STAND_LEFT] + stage->room_width / 2 : stage->room_width;
    return stage->middles[stand] + (stand == STAND_LEFT ? 1 : -1) * way * percent / 100;
}

/* Something of that height on its stand. */
static struct joint standing(const struct stage *stage, enum stand stand, int height) {
    int radius = height * SUBPIXELS / 2;
    return (struct joint){stage->middles[stand] * SUBPIXELS,
                          (stage->height - stage->floor) * SUBPIXELS + radius, radius};
}

struct joint scene_ball(const struct scene *scene, const struct stage *stage) {
    struct joint ball = standing(stage, STAND_RIGHT, int_max(stage->height / 8 * 2, 8));
    int left = 100 - scene->ball.flown_percent;
    int way = stage->middles[STAND_RIGHT] - stage->middles[STAND_LEFT];
    ball.x += (scene->ball.tilt - way * left / 100) * SUBPIXELS;
    ball.y += (1 + stage->height / 2 * left * (100 - left) / 2500) * SUBPIXELS;
    return ball;
}

int scene_sparks(const struct scene *scene, const struct stage *stage,
                 const int heights[STAND_COUNT], struct spark out[SPARKS_MAX]) {
    enum stand from = scene->flourish.from, to = scene->flourish.to;
    int least = stage->room_height * 2 / 3;
    struct flight flight = {standing(stage, from, int_max(heights[from], least)),
                            standing(stage, to, int_max(heights[to], least)),
                            stage->height * SUBPIXELS};
    return flourish_sparks(scene->flourish.id, flight, scene->flourish.permille, out);
}

static int wrapped(int value, int limit) { return (value % limit + limit) % limit; }

int scene_weather(const struct scene *scene, const struct stage *stage,
                  struct spark out[SPARKS_MAX]) {
    if (scene->weather == WEATHER_NONE)
        return 0;
    const struct drift *drift = &drifts[scene->weather];
    int count = int_min(stage->width * stage->height / PIXELS_PER_DROP, SPARKS_MAX);
    struct rng rng = {0};
    for (int i = 0; i < count; i++) {
        int x = wrapped(stage->width * i / count + drift->across * scene->clock, stage->width);
        int y = wrapped(rng_below(&rng, stage->height) - drift->down * scene->clock, stage->height);
        struct joint head = {x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2,
                             drift->radius};
        struct joint tail = {head.x - drift->across * SUBPIXELS, head.y + drift->down * SUBPIXELS,
                             0};
        out[i] = (struct spark){
            {PART_LIMB, (int)drift->coat | UNSHADED, {head, tail}}, drift->style, drift->glyph};
    }
    return count;
}

static void paint_performer(struct pixmap *pixmap, const struct scene *scene,
                            const struct stage *stage, enum stand stand,
                            const struct pixmap *figure) {
    const struct performer *performer = &scene->performers[stand];
    struct pixmap shown =
        pixmap_new(figure->width, figure->height * (100 - performer->sunk_percent) / 100);
    pixmap_stamp(&shown, figure, (struct point){0, 0});
    if (performer->flashes)
        pixmap_flood(&shown, FLASH_COLOUR);
    pixmap_stamp(pixmap, &shown,
                 (struct point){scene_column(scene, stage, stand) - shown.width / 2,
                                stage->floor - shown.height});
    pixmap_free(&shown);
}

static void paint_ball(struct pixmap *pixmap, const struct scene *scene,
                       const struct stage *stage) {
    static const uint8_t coats[ITEM_COUNT] = {[ITEM_POKE_BALL] = COAT_RED,
                                              [ITEM_GREAT_BALL] = COAT_BLUE,
                                              [ITEM_ULTRA_BALL] = COAT_YELLOW,
                                              [ITEM_MASTER_BALL] = COAT_PURPLE};
    int lean = 35 * scene->ball.tilt;
    int lamp = scene->ball.has_caught ? COAT_LEAF : lean ? COAT_FLAME : COAT_WHITE;
    struct pixmap ball = pixmap_new(pixmap->width, pixmap->height);
    parts_paint(&ball,
                PARTS(BALL(coats[scene->ball.item], 0, 0, 100),
                      LIMB(COAT_CREAM | PATCH, -120, lean - 70, 70, 120, -lean - 70, 70),
                      LIMB(COAT_SOOT | FAR | PATCH, -120, lean - 8, 13, 120, -lean - 8, 13),
                      BALL(lamp | UNSHADED, 0, 0, 28)),
                scene_ball(scene, stage));
    pixmap_outline(&ball, coat_colour(COAT_SOOT, TONE_OUTLINE));
    pixmap_stamp(pixmap, &ball, (struct point){0, 0});
    pixmap_free(&ball);
}

static void paint_sparks(struct pixmap *pixmap, const struct spark *sparks, int count) {
    for (int i = 0; i < count; i++)
        part_paint(pixmap, &sparks[i].part);
}

struct pixmap scene_paint(const struct scene *scene, const struct stage *stage,
                          const struct pixmap figures[STAND_COUNT]) {
    struct pixmap pixmap = pixmap_new(stage->width, stage->height);
    struct spark sparks[SPARKS_MAX];
    backdrop_paint(&pixmap, scene->backdrop, scene->weather, scene->variation);
    if (scene->is_deserted)
        return pixmap;
    for (enum stand stand = STAND_LEFT; stand < STAND_COUNT; stand++) {
        struct joint place = standing(stage, stand, 0);
        place.y += SUBPIXELS * (1 + stage->height / 32);
        place.radius = int_min(stage->room_width / 2, stage->height * 2 / 3) * SUBPIXELS;
        backdrop_paint_stand(&pixmap, scene->backdrop, place);
    }
    paint_sparks(&pixmap, sparks, scene_weather(scene, stage, sparks));
    for (enum stand stand = STAND_LEFT; stand < STAND_COUNT; stand++)
        paint_performer(&pixmap, scene, stage, stand, &figures[stand]);
    if (scene->ball.item != ITEM_NONE)
        paint_ball(&pixmap, scene, stage);
    int heights[STAND_COUNT] = {figures[STAND_LEFT].height, figures[STAND_RIGHT].height};
    paint_sparks(&pixmap, sparks, scene_sparks(scene, stage, heights, sparks));
    return pixmap;
}
