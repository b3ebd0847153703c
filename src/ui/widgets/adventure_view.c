/* adventure_view.c - an adventure's map as a picture: the look of each region, and who roams it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/adventure_view.h"

#include "game/adventure/adventure.h"
#include "game/adventure/opponents.h"
#include "game/adventure/things.h"
#include "ui/widgets/creature_card.h"

/* Only colours differ, so that a glyph means the same everywhere. */
static const uint8_t region_styles[REGION_COUNT][TERRAIN_COUNT] = {
    [REGION_FOREST] = {[TERRAIN_CLEARING] = STYLE_MOSS},
    [REGION_LAKES] = {[TERRAIN_TALL_GRASS] = STYLE_REEDS},
    [REGION_MOUNTAINS] = {[TERRAIN_CLEARING] = STYLE_GRAVEL},
    [REGION_COAST] = {[TERRAIN_CLEARING] = STYLE_SAND, [TERRAIN_WATER] = STYLE_SEA},
    [REGION_BADLANDS] = {[TERRAIN_CLEARING] = STYLE_CLAY, [TERRAIN_TALL_GRASS] = STYLE_DRY_GRASS},
    [REGION_CAVES] = {[TERRAIN_CLEARING] = STYLE_GRAVEL,
                      [TERRAIN_TALL_GRASS] = STYLE_FUNGUS,
                      [TERRAIN_MOUNTAIN] = STYLE_BOULDER},
    [REGION_PARKLAND] = {[TERRAIN_TALL_GRASS] = STYLE_FLOWERS},
};

struct tile adventure_view_ground_tile(enum region region, enum terrain terrain) {
    struct tile tile = field_view_terrain_tile(terrain);
    if (region_styles[region][terrain] != STYLE_TEXT)
        tile.style = region_styles[region][terrain];
    return tile;
}

enum style adventure_view_site_style(int site) {
    return site < GYM_COUNT ? card_type_style(gym_types[site]) : STYLE_LEAGUE;
}

struct tile adventure_view_thing_tile(const struct thing *thing) {
    static const uint8_t styles[THING_KINDS] = {[THING_FIND] = STYLE_FIND,
                                                [THING_CACHE] = STYLE_CACHE,
                                                [THING_LANDMARK] = STYLE_LANDMARK,
                                                [THING_ENCOUNTER] = STYLE_ENCOUNTER};
    struct tile tile = {styles[thing->kind], thing_table[thing->kind].glyph};
    if (thing->kind == THING_WILD) {
        const struct species *species = &species_table[thing->what];
        tile.style =
            (uint8_t)(species->legendary ? STYLE_LEGEND : card_type_style(species->types[0]));
    }
    return tile;
}

struct tile adventure_view_actor_tile(const struct game *game, int actor) {
    const struct actor *trainer = &game->field.actors[actor];
    const struct thing *thing = things_of_actor(game, actor);
    return thing ? adventure_view_thing_tile(thing)
                 : field_view_trainer_tile(trainer->kind, actor_is_beaten(trainer));
}

void adventure_view_draw(struct canvas *canvas, struct area area, const struct game *game) {
    const struct field *field = &game->field;
    enum region region = adventure_map(&game->adventure)->region;
    struct tile of_terrain[TERRAIN_COUNT];
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        of_terrain[terrain] = adventure_view_ground_tile(region, (enum terrain)terrain);
    struct tile tiles[GRID_HEIGHT][GRID_WIDTH];
    field_view_lay_ground(&field->place, of_terrain, tiles);
    for (int i = 0; i < game->adventure.things.count; i++) {
        const struct thing *thing = &game->adventure.things.list[i];
        if (things_at(game, thing->at) == thing)
            tiles[thing->at.y][thing->at.x] = adventure_view_thing_tile(thing);
    }
    for (int i = 0; i < field->actor_count; i++)
        tiles[field->actors[i].at.y][field->actors[i].at.x] = adventure_view_actor_tile(game, i);
    field_view_draw_tiles(canvas, area, field, tiles, STYLE_PLAYER);
    /* A type's colour alone would be lost in grass or water of the same hue. */
    for (int i = 0; i < field->actor_count; i++)
        if (things_wild(game, i))
            canvas_embolden(canvas, field_view_spot(area, &field->place, field->actors[i].at));
}
