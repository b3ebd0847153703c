/* overview.c - many maps of an adventure's world at once, a few columns each. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/overview.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/bosses.h"
#include "text/dex_names.h"
#include "text/narration.h"
#include "text/rival_text.h"
#include "text/translate.h"
#include "text/world_text.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/prospects.h"
#include "world/world.h"

enum { ZOOMED_FROM_ROWS = 30, GAP = 2 };

/* The ground that stands for each region. */
static const enum terrain emblems[REGION_COUNT] = {
    [REGION_MEADOW] = TERRAIN_TALL_GRASS, [REGION_FOREST] = TERRAIN_FOREST,
    [REGION_LAKES] = TERRAIN_WATER,       [REGION_MOUNTAINS] = TERRAIN_MOUNTAIN,
    [REGION_COAST] = TERRAIN_WATER,       [REGION_BADLANDS] = TERRAIN_CLEARING,
    [REGION_CAVES] = TERRAIN_MOUNTAIN,    [REGION_PARKLAND] = TERRAIN_TALL_GRASS,
};

struct window {
    struct canvas *canvas;
    struct area area;
    struct point corner, size; /* in maps */
    struct point pitch;        /* the cells that each takes */
};

/* The middle of a map's first row, which may be out of view. */
static struct point middle_of(const struct window *window, struct point map) {
    return (struct point){window->area.x + (map.x - window->corner.x) * window->pitch.x +
                              window->pitch.x / 2,
                          window->area.y + (map.y - window->corner.y) * window->pitch.y};
}

static void put_at(const struct window *window, struct point map, struct point offset,
                   struct tile tile) {
    int x = map.x - window->corner.x, y = map.y - window->corner.y;
    struct point middle = middle_of(window, map), at = {middle.x + offset.x, middle.y + offset.y};
    if (x >= 0 && x < window->size.x && at.x >= window->area.x && y >= 0 && y < window->size.y)
        canvas_tile(window->canvas, at, tile);
}

/* `part` counts columns from the map's middle one. */
static void put(const struct window *window, struct point map, int part, struct tile tile) {
    put_at(window, map, (struct point){part, 0}, tile);
}

static void draw_visited_map(const struct window *window, const struct visited_map *visited) {
    for (int y = 0; y < window->pitch.y; y++)
        for (int x = -window->pitch.x / 2; x <= window->pitch.x / 2; x++)
            put_at(window, visited->map, (struct point){x, y},
                   adventure_view_ground_tile(visited->region, emblems[visited->region]));
    if (visited->has_center)
        put(window, visited->map, 0, field_view_terrain_tile(TERRAIN_CENTER));
    else if (visited->has_mart)
        put(window, visited->map, 0, field_view_terrain_tile(TERRAIN_MART));
}

static bool is_won(const struct adventure *adventure, int site) {
    return site != SITE_NONE && site != SITE_LEAGUE && adventure_has_badge(adventure, site);
}

static void draw_site(const struct window *window, const struct adventure *adventure, int site) {
    enum terrain building = atlas_site_terrain(site);
    put(window, adventure->sites[site], 0,
        (struct tile){(uint8_t)adventure_view_site_style(site), terrain_table[building].glyph});
    if (is_won(adventure, site))
        put(window, adventure->sites[site], 1, (struct tile){STYLE_TITLE, '*'});
}

/* On maps that are known but not yet visited. */
static void draw_prizes(const struct window *window, const struct game *game) {
    const struct archive *archive = game->adventure.archive;
    for (int i = 0; i < window->size.x * window->size.y; i++) {
        struct point map = {window->corner.x + i % window->size.x,
                            window->corner.y + i / window->size.x};
        struct tile tile;
        if (prospects_are_known(&game->adventure, map) && atlas_find(archive, map) == NOT_VISITED &&
            prospects_best_tile(game, map, &tile))
            put(window, map, 0, tile);
    }
}

static int first_in_view(int centre, int marked, int count) {
    return int_clamp(centre - count / 2, marked - count + 1, marked);
}

static struct window window_on(struct area area, const struct game *game, struct point marked) {
    struct point here = adventure_map(&game->adventure)->map;
    struct point pitch =
        area.rows >= ZOOMED_FROM_ROWS ? (struct point){5, 2} : (struct point){3, 1};
    struct point size = {area.columns / pitch.x, area.rows / pitch.y};
    struct point corner = {first_in_view(here.x, marked.x, size.x),
                           first_in_view(here.y, marked.y, size.y)};
    return (struct window){NULL, area, corner, size, pitch};
}

struct point overview_map_at(struct area area, const struct game *game, struct point marked,
                             struct point spot) {
    struct window window = window_on(area, game, marked);
    return (struct point){
        window.corner.x + int_min((spot.x - area.x) / window.pitch.x, window.size.x - 1),
        window.corner.y + int_min((spot.y - area.y) / window.pitch.y, window.size.y - 1)};
}

void overview_draw(struct canvas *canvas, struct area area, const struct game *game,
                   struct point marked) {
    const struct adventure *adventure = &game->adventure;
    struct window window = window_on(area, game, marked);
    struct point here = adventure_map(adventure)->map, corner = window.corner, size = window.size;
    window.canvas = canvas;

    for (int y = corner.y; y < corner.y + size.y; y++)
        for (int x = corner.x; x < corner.x + size.x; x++)
            if (world_contains((struct point){x, y}))
                put(&window, (struct point){x, y}, 0, (struct tile){STYLE_BEATEN, '.'});
    for (int i = 0; i < adventure->archive->map_count; i++)
        draw_visited_map(&window, &adventure->archive->maps[i]);
    draw_prizes(&window, game);
    for (int site = 0; site < SITE_COUNT; site++)
        draw_site(&window, adventure, site);
    put(&window, here, 0, (struct tile){STYLE_PLAYER, '@'});
    put(&window, marked, -1, (struct tile){STYLE_KEY, '['});
    /* The bracket makes room for a badge's star. */
    put(&window, marked, is_won(adventure, atlas_site_at(adventure, marked)) ? 2 : 1,
        (struct tile){STYLE_KEY, ']'});
    /* To the left of whatever else is there, bracket and all. */
    struct point rival = adventure->rival.self.map;
    put(&window, rival, point_equal(rival, marked) ? -2 : -1,
        field_view_trainer_tile(TRAINER_RIVAL, false));
    canvas->cursor = middle_of(&window, marked);
}

void overview_draw_sites(struct canvas *canvas, struct area area, const struct adventure *adventure,
                         int marked) {
    struct tile rival = field_view_trainer_tile(TRAINER_RIVAL, false);
    for (int site = 0; site < SITE_COUNT; site++) {
        struct area row = area_row(area, site);
        enum style style = site == marked ? STYLE_SELECTION : STYLE_TEXT;
        enum style own = adventure_view_site_style(site);
        bool league = site == SITE_LEAGUE;
        canvas_fill(canvas, area_from(row, 2, 0), style, ' ');
        canvas_fill(canvas, area_part(row, 0, 0, 1, 1), own,
                    terrain_table[atlas_site_terrain(site)].glyph);
        if (league ? adventure->champion : is_won(adventure, site))
            canvas_fill(canvas, area_part(row, 1, 0, 1, 1), STYLE_TITLE, '*');
        canvas_line(canvas, area_from(row, 3, 0), league ? style : card_part_style(style, own),
                    site_name(site).text);
        if (!league && traveller_has_badge(&adventure->rival.self, site))
            canvas_tile_in(canvas, (struct point){row.x + row.columns - 1, row.y}, rival,
                           card_part_style(style, rival.style));
    }
}

int overview_known_charm(const struct game *game, int site) {
    const struct adventure *adventure = &game->adventure;
    if (site >= GYM_COUNT || adventure_has_badge(adventure, site) ||
        atlas_find(adventure->archive, adventure->sites[site]) == NOT_VISITED)
        return CHARM_NONE;
    return bosses_get(game->setup.seed, (struct opponent){OPPONENT_LEADER, (uint8_t)site}).charm;
}

void overview_draw_race(struct canvas *canvas, struct area area, const struct game *game) {
    char standing[SENTENCE_BYTES_MAX] = "";
    rival_add_standing(game, standing, sizeof standing);
    canvas_line(canvas, area, STYLE_RIVAL, standing);
}

static void add_word(struct canvas *canvas, struct area *row, enum style style, const char *word) {
    int used = GAP + canvas_text(canvas, row->x, row->y, row->columns, style, word);
    row->x += used;
    row->columns -= used;
}

void overview_describe(struct canvas *canvas, struct area area, const struct game *game,
                       struct point map) {
    const struct adventure *adventure = &game->adventure;
    int index = atlas_find(adventure->archive, map);
    int site = atlas_site_at(adventure, map);
    const struct visited_map *visited =
        index == NOT_VISITED ? NULL : &adventure->archive->maps[index];
    struct area below = area_from(area, 0, 1);
    int charm = overview_known_charm(game, site);
    if (below.rows > 0 && charm != CHARM_NONE) {
        canvas_line_format(canvas, below, STYLE_TITLE, _("The leader's charm: %s"),
                           dex_name(DEX_CHARM, charm));
        below = area_from(below, 0, 1);
    }
    if (prospects_are_known(adventure, map))
        prospects_draw_things(canvas, below, game, map);
    add_word(canvas, &area, STYLE_TEXT,
             visited ? map_name(visited->region, map).text : _("Not yet visited"));
    add_word(canvas, &area, STYLE_HINT, offset_text(adventure_map(adventure)->map, map).text);
    if (site != SITE_NONE)
        add_word(canvas, &area, STYLE_TITLE, site_name(site).text);
    if (visited && visited->has_center)
        add_word(canvas, &area, STYLE_TEXT, terrain_name(TERRAIN_CENTER));
    if (visited && visited->has_mart)
        add_word(canvas, &area, STYLE_TEXT, terrain_name(TERRAIN_MART));
    if (!visited && prospects_are_known(adventure, map))
        prospects_draw_danger(canvas, area, adventure, map);
}
