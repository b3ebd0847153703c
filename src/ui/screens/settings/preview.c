/* preview.c - a sample of the game in the colours and glyphs in effect. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/preview.h"

#include "text/dex_names.h"
#include "text/translate.h"
#include "ui/widgets/creature_card.h"

// clang-format off
static const char *const scenery[] = {
    "%%%%%%%%%%%%%#%%%%%%%%%%%%%",
    "%^^^^::::....#..!...AAAAAA%",
    "%^^:::w:::.CC#MM..h..AAAAA%",
    "%^::::::...CC#MM.......AA.%",
    "########@##########===#####",
    "%..p....::...#..s.~~~~~.$.%",
    "%.?...:::r::.#...~~~m~~~..%",
    "%%%%%%%%%%%%%#%%%%%%%%%%%%%",
};

/* A sign of the scenery is its own glyph, unless another has that glyph too. */
static const struct tile tiles[] = {
    ['%'] = {STYLE_BOULDER, '%'}, ['A'] = {STYLE_MOUNTAIN, '%'}, ['^'] = {STYLE_FOREST, '^'},
    ['#'] = {STYLE_ROAD, '#'}, ['='] = {STYLE_BRIDGE, '#'}, ['.'] = {STYLE_CLEARING, '.'},
    [':'] = {STYLE_TALL_GRASS, ':'}, ['~'] = {STYLE_WATER, '~'}, ['M'] = {STYLE_MART, 'M'},
    ['C'] = {STYLE_CENTER, 'C'}, ['@'] = {STYLE_PLAYER, '@'}, ['h'] = {STYLE_HIKER, 'h'},
    ['r'] = {STYLE_RIVAL, 'r'}, ['p'] = {STYLE_PACER, 'p'}, ['w'] = {STYLE_WANDERER, 'w'},
    ['s'] = {STYLE_SENTRY, 's'}, ['m'] = {STYLE_SWIMMER, 'm'}, ['!'] = {STYLE_FIND, '!'},
    ['$'] = {STYLE_CACHE, '$'}, ['?'] = {STYLE_ENCOUNTER, '?'},
};
// clang-format on

static void draw_scenery(struct canvas *canvas, struct area area) {
    for (int y = 0; y < COUNT_OF(scenery); y++)
        for (int x = 0; scenery[y][x]; x++)
            canvas_tile(canvas, (struct point){area.x + x, area.y + y},
                        tiles[(unsigned char)scenery[y][x]]);
}

static void draw_types(struct canvas *canvas, struct area area) {
    int half = area.columns / 2;
    for (int type = 0; type < int_min(TYPE_COUNT, 2 * area.rows); type++)
        canvas_line(canvas, area_part(area, type % 2 * half, type / 2, half, 1),
                    card_type_style(type), dex_name(DEX_TYPE, type));
}

void preview_draw(struct canvas *canvas, struct area area) {
    /* The frame and a gap, around the scenery and the types. */
    area.rows = int_min(area.rows, COUNT_OF(scenery) + (TYPE_COUNT + 1) / 2 + 3);
    canvas_frame(canvas, area, _("Preview"));
    area = area_inset(area, 2, 1);
    draw_scenery(canvas, area_take_rows(&area, COUNT_OF(scenery) + 1));
    draw_types(canvas, area);
}
