/* journey.c - getting about: steps, gates, flights, and the doors of buildings and gyms. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/journey.h"

#include "game/adventure/adventure.h"
#include "game/adventure/atlas.h"
#include "game/adventure/center.h"
#include "game/adventure/combat.h"
#include "game/adventure/dungeon.h"
#include "game/adventure/hints.h"
#include "game/adventure/party.h"
#include "game/adventure/stock.h"
#include "game/adventure/things.h"
#include "game/walk.h"
#include "world/distances.h"
#include "world/world.h"

enum { STEPS_BEFORE_RIDING_HINTS = 20 };

static void arrive(struct game *game, int index, struct point cell, struct events *events) {
    struct adventure *adventure = &game->adventure;
    bool same_map = index == adventure->map_index;
    adventure->map_index = index;
    adventure->dungeon = (struct dungeon){0};
    const struct visited_map *visited = adventure_map(adventure);
    adventure->player.map = visited->map;
    field_start(&game->field, &visited->place, FIELD_MAP, cell,
                (struct rng){rng_next(&adventure->rng)});
    for (int i = 0; i < visited->trainer_count; i++)
        field_add_actor(&game->field, visited->trainers[i]);
    trainers_stand_back(&game->field);
    events_push(events, (struct event){same_map ? EVENT_FLOWN_BACK : EVENT_MAP_ENTERED, 0,
                                       visited->region, visited->map.x, visited->map.y});
    stock_arrive(game, events);
    game->phase = PHASE_WALK;
}

void journey_begin(struct game *game) {
    int home = atlas_visit(game, (struct point){0, 0});
    struct rng rng = rng_stream(game->setup.seed, RNG_TRAINERS, 0, 0);
    arrive(game, home, walk_pick_start(&game->adventure.archive->maps[home].place, &rng), NULL);
}

void journey_to_center(struct game *game, int map_index, struct events *events) {
    struct point door = {0};
    place_find(&game->adventure.archive->maps[map_index].place, TERRAIN_CENTER, &door);
    if (!dungeon_is_inside(&game->adventure))
        atlas_keep_trainers(game);
    arrive(game, map_index, door, events);
}

bool journey_can_fly(const struct adventure *adventure) {
    return party_has_able_type(adventure, TYPE_FLYING);
}

enum refusal journey_check_flight(const struct adventure *adventure, int map_index) {
    if (!journey_can_fly(adventure))
        return REFUSAL_NO_FLYER;
    return adventure->archive->maps[map_index].has_center ? REFUSAL_NONE : REFUSAL_NO_CENTER_THERE;
}

static struct point map_beyond(const struct adventure *adventure, struct point gate) {
    return point_step(adventure_map(adventure)->map, world_gate_side(gate));
}

static void pass_gate(struct game *game, struct point gate, struct events *events) {
    enum direction side = world_gate_side(gate);
    struct point map = map_beyond(&game->adventure, gate);
    atlas_keep_trainers(game);
    struct point far_side = world_gate(game->setup.seed, map, direction_reverse(side));
    arrive(game, atlas_visit(game, map), point_step(far_side, side), events);
}

/* A player whose Water type faints or goes, afloat or on an island, may still swim for the road. */
static enum mover next_mover(const struct game *game) {
    const struct field *field = &game->field;
    if (party_has_able_type(&game->adventure, TYPE_WATER))
        return MOVER_SURFER;
    struct point road;
    if (field->player.mover == MOVER_PLAYER || !place_find(&field->place, TERRAIN_ROAD, &road))
        return field->player.mover;
    struct distances on_foot;
    distances_start(&on_foot, &field->place, MOVER_PLAYER);
    distances_add_goal(&on_foot, road);
    return distances_reach(&on_foot, field->player.at) ? MOVER_PLAYER : MOVER_SURFER;
}

void journey_update_mover(struct game *game) {
    game->field.player.mover = (uint8_t)next_mover(game);
}

enum refusal journey_check_step(const struct game *game, enum direction direction) {
    const struct field *field = &game->field;
    struct point ahead = point_step(field->player.at, direction);
    if (place_ground(&field->place, ahead) != TERRAIN_GATE)
        return walk_check_step(field, next_mover(game), direction);
    return world_contains(map_beyond(&game->adventure, ahead)) ? REFUSAL_NONE
                                                               : REFUSAL_GROUND_IN_THE_WAY;
}

static void step(struct game *game, enum direction direction, struct events *events) {
    struct field *field = &game->field;
    struct point ahead = point_step(field->player.at, direction);
    if (place_ground(&field->place, ahead) == TERRAIN_GATE) {
        pass_gate(game, ahead, events);
    } else {
        journey_update_mover(game);
        walk_step(field, direction);
    }
}

static void hint_at_riding(struct adventure *adventure, struct events *events) {
    if (adventure->steps % STEPS_BEFORE_RIDING_HINTS != 0 ||
        (party_has_able_type(adventure, TYPE_WATER) && hint_give(adventure, HINT_SURFING, events)))
        return;
    if (adventure->map_index > 0 && journey_can_fly(adventure))
        hint_give(adventure, HINT_FLYING, events);
}

void journey_walk(struct game *game, struct command command, struct events *events) {
    struct adventure *adventure = &game->adventure;
    if (command.kind == COMMAND_REST) {
        walk_rest(&game->field);
    } else {
        step(game, command_direction(command), events);
        adventure->steps += adventure->steps < TALLY_MAX;
    }
    things_notice(game, events);
    if (game->field.contact_count > 0)
        things_meet(game, events);
    else if (command.kind == COMMAND_STEP)
        hint_at_riding(adventure, events);
}

void journey_leave(struct game *game) {
    if (game->field.pace != FIELD_MAP)
        arrive(game, game->adventure.map_index, game->adventure.door, NULL);
    game->phase = PHASE_WALK;
}

static bool is_at_landmark(const struct game *game) {
    const struct thing *thing = things_at(game, game->field.player.at);
    return thing && thing->kind == THING_LANDMARK;
}

enum refusal journey_check_entry(const struct game *game) {
    const struct adventure *adventure = &game->adventure;
    enum terrain building = place_ground(&game->field.place, game->field.player.at);
    int site = adventure_map(adventure)->site;
    if (building == TERRAIN_CENTER || building == TERRAIN_MART || is_at_landmark(game))
        return REFUSAL_NONE;
    if (!terrain_is_building(building) || site == SITE_NONE)
        return REFUSAL_NO_BUILDING;
    if (site == SITE_LEAGUE)
        return adventure_league_is_open(adventure) ? REFUSAL_NONE : REFUSAL_TOO_FEW_BADGES;
    return adventure_has_badge(adventure, site) ? REFUSAL_BADGE_HELD : REFUSAL_NONE;
}

void journey_enter(struct game *game, struct events *events) {
    enum terrain building = place_ground(&game->field.place, game->field.player.at);
    if (building == TERRAIN_CENTER)
        center_enter(game, events);
    else if (building == TERRAIN_MART)
        game->phase = PHASE_MART;
    else
        dungeon_enter(game, is_at_landmark(game) ? DUNGEON_LANDMARK : DUNGEON_GYM, events);
}
