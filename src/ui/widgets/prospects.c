/* prospects.c - what another map holds, and how dangerous it is. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/prospects.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/opponents.h"
#include "game/adventure/stock.h"
#include "text/display.h"
#include "text/thing_text.h"
#include "text/translate.h"
#include "ui/widgets/adventure_view.h"
#include "ui/widgets/creature_card.h"
#include "world/world.h"

enum { GAP = 2, REGION_X = 8, DANGER_X = 21, DANGER_COLUMNS = 19, LEVEL_COLUMNS = 7 };
enum { EASY_LEVELS = 4 };

/* The greatest first. */
static const enum thing_kind prizes[] = {THING_LANDMARK, THING_CACHE, THING_ENCOUNTER, THING_FIND};

static struct things prizes_of(const struct game *game, struct point map) {
    struct things all = stock_of_map(game, map), chosen = {0};
    for (int rank = 0; rank < COUNT_OF(prizes); rank++)
        for (int i = 0; i < all.count; i++)
            if (all.list[i].kind == prizes[rank] && thing_is_there(&all.list[i]))
                chosen.list[chosen.count++] = all.list[i];
    return chosen;
}

bool prospects_are_known(const struct adventure *adventure, struct point map) {
    for (int i = 0; i < adventure->archive->map_count; i++)
        if (world_distance(adventure->archive->maps[i].map, map) <= 1)
            return world_contains(map);
    return false;
}

bool prospects_best_tile(const struct game *game, struct point map, struct tile *out) {
    struct things things = prizes_of(game, map);
    if (things.count == 0 || things.list[0].kind == THING_FIND)
        return false;
    *out = adventure_view_thing_tile(&things.list[0]);
    return true;
}

static enum style danger_style(const struct adventure *adventure, int level) {
    int best = 0;
    for (int member = 0; member < adventure->player.party_count; member++)
        best = int_max(best, adventure->player.party[member].level);
    return level >= best ? STYLE_DANGER : level + EASY_LEVELS > best ? STYLE_WARNING : STYLE_GOOD;
}

int prospects_draw_danger(struct canvas *canvas, struct area row, const struct adventure *adventure,
                          struct point map) {
    int level = opponents_level_on(adventure, map);
    enum style style = danger_style(adventure, level);
    /* TRANSLATORS: The level of a map's creatures, and what that is to the party. Here and in the
     * next two, at most 18 columns. */
    return canvas_line_format(canvas, row, style,
                              style == STYLE_DANGER    ? _("Lv %d, risky")
                              : style == STYLE_WARNING ? _("Lv %d, even")
                                                       : _("Lv %d, easy"),
                              level);
}

static void draw_tile(struct canvas *canvas, int x, int y, const struct thing *thing) {
    canvas_tile(canvas, (struct point){x, y}, adventure_view_thing_tile(thing));
}

/* Returns whether they all fit. With no canvas it only measures. */
static bool flow(struct canvas *canvas, struct area area, const struct game *game, struct point map,
                 int in_full) {
    struct things things = prizes_of(game, map);
    int x = 0, y = 0;
    for (int i = 0; i < things.count; i++) {
        struct phrase_text text =
            (i < in_full ? thing_text : thing_title)(game, map, &things.list[i]);
        int columns = GAP + display_columns(text.text);
        if (x > 0 && x + columns > area.columns) {
            x = 0;
            y++;
        }
        if (y == area.rows || columns > area.columns)
            return false;
        if (canvas) {
            draw_tile(canvas, area.x + x, area.y + y, &things.list[i]);
            canvas_line(canvas, area_from(area, x + GAP, y), STYLE_TEXT, text.text);
        }
        x += columns + GAP;
    }
    return true;
}

/* The lesser prizes give up their particulars first. */
void prospects_draw_things(struct canvas *canvas, struct area area, const struct game *game,
                           struct point map) {
    int in_full = prizes_of(game, map).count;
    while (in_full > 0 && !flow(NULL, area, game, map, in_full))
        in_full--;
    flow(canvas, area, game, map, in_full);
}

void prospects_draw_neighbours(struct canvas *canvas, struct area area, const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    /* TRANSLATORS: The side on which a map lies; at most 7 columns. */
    const char *const sides[PROSPECTS_NEIGHBOUR_ROWS] = {_("North"), _("East"), _("South"),
                                                         _("West")};
    bool in_words = area.columns > DANGER_X + DANGER_COLUMNS;
    for (int i = 0; i < PROSPECTS_NEIGHBOUR_ROWS; i++, area = area_from(area, 0, 1)) {
        struct point map = point_step(adventure_map(adventure)->map, direction_straight_first(i));
        if (!world_contains(map))
            continue;
        canvas_line(canvas, area, STYLE_HINT, sides[i]);
        canvas_line(canvas, area_from(area, REGION_X, 0), STYLE_TEXT,
                    region_name((int)region_at(game->setup.seed, map)));
        struct area rest = area_from(area, DANGER_X, 0);
        int level = opponents_level_on(adventure, map);
        if (in_words)
            prospects_draw_danger(canvas, rest, adventure, map);
        else
            card_level(canvas, rest.x, rest.y, danger_style(adventure, level), level);
        rest = area_from(rest, in_words ? DANGER_COLUMNS : LEVEL_COLUMNS, 0);
        struct things things = prizes_of(game, map);
        for (int j = 0; j < things.count && GAP * j < rest.columns; j++)
            draw_tile(canvas, rest.x + GAP * j, rest.y, &things.list[j]);
    }
}
