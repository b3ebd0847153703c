/* drawings.c - things and places, in pixels or else in letters. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/drawings.h"

#include "base/arith.h"
#include "dex/charms.h"
#include "dex/items.h"
#include "dex/moves.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/pixels.h"

#include <limits.h>
#include <string.h>

static const struct {
    enum style style;
    const char *const *letters, *const *pixels;
} drawings[DRAWING_COUNT] = {
#define ROWS(...)                                                                                  \
    (const char *const[]) { __VA_ARGS__, NULL }
#define DRAWING(id, ...) {__VA_ARGS__},
#include "ui/widgets/drawings.def"
#undef DRAWING
#undef ROWS
};

struct drawing drawing_of(enum drawing_id id) {
    return (struct drawing){id, COAT_RED, drawings[id].style};
}

static struct drawing coated(enum drawing_id id, enum coat coat) {
    return (struct drawing){id, coat, drawings[id].style};
}

/* That of the type's first family. */
static enum coat coat_of_type(int type) {
    static const uint8_t coats[TYPE_COUNT] = {
#define FIRST_COAT(skin, ...) COAT_##skin
#define LIVERY(id, trim, skins, ...) [TYPE_##id] = FIRST_COAT skins,
#include "picture/liveries.def"
#undef LIVERY
#undef FIRST_COAT
    };
    return (enum coat)coats[type];
}

struct drawing drawing_of_item(int item) {
    /* Any other is of the first coat, which is red. */
    static const enum coat of_items[ITEM_COUNT] = {
        [ITEM_GREAT_BALL] = COAT_BLUE,    [ITEM_ULTRA_BALL] = COAT_YELLOW,
        [ITEM_MASTER_BALL] = COAT_PURPLE, [ITEM_FIRE_STONE] = COAT_ORANGE,
        [ITEM_WATER_STONE] = COAT_BLUE,   [ITEM_THUNDER_STONE] = COAT_YELLOW,
        [ITEM_LEAF_STONE] = COAT_LEAF,    [ITEM_MOON_STONE] = COAT_STEEL,
        [ITEM_LINK_CABLE] = COAT_GRAY};
    static const enum coat of_medicines[] = {
        [ITEM_KIND_HEALS] = COAT_PURPLE,     [ITEM_KIND_HEALS_AND_CURES] = COAT_LEAF,
        [ITEM_KIND_CURES] = COAT_YELLOW,     [ITEM_KIND_REVIVES] = COAT_RED,
        [ITEM_KIND_REFILLS_MOVE] = COAT_SKY, [ITEM_KIND_REFILLS_MOVES] = COAT_BLUE};
    enum item_kind kind = item_table[item].kind;
    if (kind == ITEM_KIND_MACHINE) {
        int type = move_table[item_table[item].amount].type;
        return (struct drawing){DRAWING_DISC, coat_of_type(type), card_type_style(type)};
    }
    return kind == ITEM_KIND_HELD      ? drawing_of(DRAWING_POUCH)
           : kind == ITEM_KIND_BALL    ? coated(DRAWING_BALL, of_items[item])
           : kind == ITEM_KIND_EVOLVES ? coated(DRAWING_STONE, of_items[item])
                                       : coated(DRAWING_BOTTLE, of_medicines[kind]);
}

struct drawing drawing_of_charm(int charm) {
    static const enum coat coats[] = {
        [CHARM_COMMON] = COAT_TEAL, [CHARM_UNCOMMON] = COAT_BLUE, [CHARM_RARE] = COAT_PINK};
    return coated(DRAWING_AMULET, coats[charm_table[charm].rarity]);
}

struct drawing drawing_of_counter(enum terrain building) {
    return drawing_of(building == TERRAIN_MART ? DRAWING_MART : DRAWING_CENTER);
}

struct drawing drawing_of_encounter(enum encounter_picture picture) {
    static const enum drawing_id ids[PICTURE_COUNT] = {
        [PICTURE_STRANGER] = DRAWING_STRANGER, [PICTURE_STALL] = DRAWING_STALL,
        [PICTURE_SHRINE] = DRAWING_SHRINE,     [PICTURE_EGG] = DRAWING_EGG,
        [PICTURE_POOL] = DRAWING_POOL,         [PICTURE_TREE] = DRAWING_TREE,
        [PICTURE_ROCKS] = DRAWING_ROCKS,       [PICTURE_CAMP] = DRAWING_CAMP,
        [PICTURE_CHEST] = DRAWING_CHEST,       [PICTURE_SIGNPOST] = DRAWING_SIGNPOST};
    return drawing_of(ids[picture]);
}

static int count_lines(const char *const *lines) {
    int count = 0;
    while (lines[count])
        count++;
    return count;
}

void drawing_show_in_letters(struct canvas *canvas, struct area area, struct drawing drawing) {
    const char *const *lines = drawings[drawing.id].letters;
    if (count_lines(lines) <= area.rows && (int)strlen(lines[0]) <= area.columns)
        canvas_picture(canvas, area_centred(area, area.columns, count_lines(lines)), drawing.style,
                       lines);
}

static int32_t colour_of(char letter, int coat) {
    /* xterm's numbers. A capital is the darker of a pair, but for the greys. */
    static const uint8_t inks[UCHAR_MAX + 1] = {
        ['k'] = 235, ['K'] = 240, ['g'] = 246, ['G'] = 251, ['w'] = 231, ['r'] = 203,
        ['R'] = 160, ['o'] = 208, ['f'] = 228, ['y'] = 220, ['Y'] = 178, ['e'] = 114,
        ['l'] = 71,  ['L'] = 29,  ['s'] = 153, ['b'] = 33,  ['B'] = 26,  ['v'] = 134,
        ['V'] = 91,  ['p'] = 211, ['c'] = 223, ['t'] = 179, ['n'] = 130, ['N'] = 94};
    return letter == '.'   ? PIXEL_CLEAR
           : letter == 'x' ? coat_colour(coat, TONE_PLAIN)
           : letter == 'X' ? coat_colour(coat, TONE_SHADE)
           : letter == '*' ? coat_colour(coat, TONE_HIGHLIGHT)
                           : inks[(unsigned char)letter];
}

/* It fills whole rows of the terminal. */
static struct pixmap painted(struct drawing drawing) {
    const char *const *rows = drawings[drawing.id].pixels;
    int height = count_lines(rows);
    struct pixmap pixmap = pixmap_new((int)strlen(rows[0]), height + height % PIXELS_PER_ROW);
    for (int y = 0; y < height; y++)
        for (int x = 0; rows[y][x]; x++)
            pixmap_put(&pixmap, x, y, colour_of(rows[y][x], (int)drawing.coat));
    return pixmap;
}

/* A quarter of a pixel takes the colour of the two neighbours that meet at it, which rounds off
 * the steps of a slope. */
static int32_t quarter_of(const struct pixmap *small, int x, int y, struct point way) {
    int32_t beside = pixmap_at(small, x + way.x, y), beyond = pixmap_at(small, x, y + way.y);
    bool is_corner = beside == beyond && beside != pixmap_at(small, x - way.x, y) &&
                     beyond != pixmap_at(small, x, y - way.y);
    return is_corner ? beside : pixmap_at(small, x, y);
}

static void double_in_size(struct pixmap *pixmap) {
    struct pixmap large = pixmap_new(2 * pixmap->width, 2 * pixmap->height);
    for (int y = 0; y < large.height; y++)
        for (int x = 0; x < large.width; x++)
            pixmap_put(
                &large, x, y,
                quarter_of(pixmap, x / 2, y / 2, (struct point){x % 2 ? 1 : -1, y % 2 ? 1 : -1}));
    pixmap_free(pixmap);
    *pixmap = large;
}

static bool fits(const struct pixmap *pixmap, int zoom, struct area area) {
    return zoom * pixmap->width <= area.columns &&
           zoom * pixmap->height <= area.rows * PIXELS_PER_ROW;
}

void drawing_show(struct canvas *canvas, struct area area, struct drawing drawing) {
    if (!pixels_are_shown(canvas)) {
        drawing_show_in_letters(canvas, area, drawing);
        return;
    }
    struct pixmap pixmap = painted(drawing);
    if (fits(&pixmap, 2, area))
        double_in_size(&pixmap);
    if (fits(&pixmap, 1, area))
        pixels_draw(canvas, area_centred(area, area.columns, pixmap.height / PIXELS_PER_ROW),
                    &pixmap);
    pixmap_free(&pixmap);
}
