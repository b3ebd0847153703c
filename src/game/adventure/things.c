/* things.c - the things of the place where the player is, and walking into them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/things.h"

#include "base/markers.h"
#include "game/adventure/combat.h"
#include "game/adventure/encounters.h"
#include "game/adventure/finds.h"
#include "game/adventure/guards.h"
#include "game/adventure/hints.h"
#include "game/adventure/wildlife.h"

static void fight(struct game *game, struct thing *wild, struct events *events) {
    struct lineup foe = {
        .count = 1, .members = {wildlife_make(wild->what, wild->amount, &game->adventure.rng)}};
    combat_begin(game, (struct opponent){OPPONENT_WILD, 0}, &foe, events);
}

static void approach(struct game *game, struct thing *encounter, struct events *events) {
    things_remove(game, encounter);
    encounter_meet(game, events);
}

const struct thing_info thing_table[THING_KINDS] = {
#define THING(id, ...) [THING_##id] = {__VA_ARGS__},
#include "game/adventure/things.def"
#undef THING
};

void things_add(struct things *things, struct thing thing) {
    if (things->count < THINGS_MAX)
        things->list[things->count++] = thing;
}

int things_count(const struct things *things, enum thing_kind kind) {
    int count = 0;
    for (int i = 0; i < things->count; i++)
        count += things->list[i].kind == kind && thing_is_there(&things->list[i]);
    return count;
}

static int kind_of_actor(const struct game *game, const struct thing *thing) {
    return ACTOR_THING + (int)(thing - game->adventure.things.list);
}

static enum mover mover_for(enum terrain ground) {
    if (terrain_cost(ground, MOVER_TRAINER))
        return MOVER_TRAINER;
    return ground == TERRAIN_WATER ? MOVER_SWIMMER : MOVER_HIKER;
}

void things_stand(struct game *game, const struct thing *thing) {
    enum terrain ground = place_ground(&game->field.place, thing->at);
    field_add_actor(
        &game->field,
        (struct actor){.at = thing->at,
                       .kind = (uint8_t)kind_of_actor(game, thing),
                       .mover = (uint8_t)mover_for(ground),
                       .motion = thing->kind == THING_WILD ? MOTION_GRAZE : MOTION_STILL});
}

static int actor_of(const struct game *game, const struct thing *thing) {
    for (int i = 0; i < game->field.actor_count; i++)
        if (game->field.actors[i].kind == kind_of_actor(game, thing))
            return i;
    return FIELD_NOBODY;
}

struct point things_cell(const struct game *game, const struct thing *thing) {
    int actor = actor_of(game, thing);
    return actor == FIELD_NOBODY ? thing->at : game->field.actors[actor].at;
}

struct things things_as_they_stand(const struct game *game) {
    struct things things = game->adventure.things;
    for (int i = 0; i < things.count; i++)
        things.list[i].at = things_cell(game, &game->adventure.things.list[i]);
    return things;
}

const struct thing *things_of_actor(const struct game *game, int actor) {
    const struct actor *it = &game->field.actors[actor];
    return game->field.pace == FIELD_MAP && actor_is_thing(it)
               ? &game->adventure.things.list[it->kind - ACTOR_THING]
               : NULL;
}

const struct thing *things_wild(const struct game *game, int actor) {
    const struct thing *thing = things_of_actor(game, actor);
    return thing && thing->kind == THING_WILD ? thing : NULL;
}

const struct thing *things_at(const struct game *game, struct point cell) {
    const struct things *things = &game->adventure.things;
    if (field_occupant(&game->field, cell) != FIELD_NOBODY)
        return things_of_actor(game, field_occupant(&game->field, cell));
    for (int i = 0; i < things->count && game->field.pace == FIELD_MAP; i++) {
        const struct thing *thing = &things->list[i];
        if (!thing_table[thing->kind].meet && thing_is_there(thing) && point_equal(thing->at, cell))
            return thing;
    }
    return NULL;
}

static struct thing *changeable(struct game *game, const struct thing *thing) {
    struct thing *list = game->adventure.things.list;
    return thing ? &list[thing - list] : NULL;
}

void things_notice(struct game *game, struct events *events) {
    struct things *things = &game->adventure.things;
    for (int i = 0; i < things->count; i++) {
        struct thing *thing = &things->list[i];
        int steps = point_steps(thing->at, game->field.player.at);
        if (thing_is_there(thing) && thing->kind != THING_WILD)
            thing->visited |= steps <= (thing->kind == THING_CACHE);
    }
    if (game->field.contact_count > 0 ||
        (things_count(things, THING_FIND) && hint_give(&game->adventure, HINT_FINDS, events)))
        return;
    if (things_count(things, THING_ENCOUNTER) &&
        hint_give(&game->adventure, HINT_ENCOUNTERS, events))
        return;
    if (things_count(things, THING_CACHE) && hint_give(&game->adventure, HINT_CACHES, events))
        return;
    if (things_count(things, THING_LANDMARK))
        hint_give(&game->adventure, HINT_LANDMARKS, events);
}

void things_meet(struct game *game, struct events *events) {
    struct thing *thing = changeable(game, things_of_actor(game, game->field.contacts[0]));
    if (!thing) {
        combat_meet(game, events);
        return;
    }
    /* Whoever fights stays in contact until the battle is over. */
    if (thing->kind != THING_WILD && thing->kind != THING_CACHE)
        field_drop_first_contact(&game->field);
    thing->visited = true;
    thing_table[thing->kind].meet(game, thing, events);
}

void things_remove(struct game *game, struct thing *thing) {
    int actor = actor_of(game, thing);
    if (actor != FIELD_NOBODY)
        field_remove_actor(&game->field, actor);
    thing->gone = true;
}

/* A wild creature leaves however it ended; a guard, only beaten or caught. */
void things_part(struct game *game, int actor) {
    struct thing *thing = changeable(game, things_of_actor(game, actor));
    int verdict = game->adventure.battle.verdict;
    if (thing->kind == THING_WILD || verdict == VERDICT_WON || verdict == VERDICT_CAUGHT)
        things_remove(game, thing);
}
