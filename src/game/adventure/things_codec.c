/* things_codec.c - lists of things as bytes, and what must hold of them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/adventure/things_codec.h"

#include "game/adventure/finds.h"
#include "game/adventure/guards.h"
#include "game/adventure/things.h"
#include "world/world.h"

static bool is_sound(const struct thing *thing) {
    switch ((enum thing_kind)thing->kind) {
    case THING_WILD:
        return thing->what != SPECIES_NONE && thing->what < SPECIES_COUNT && thing->amount > 0 &&
               thing->amount <= CREATURE_LEVEL_MAX && thing->detail < TERRAIN_COUNT;
    case THING_FIND:
        return thing->what != ITEM_NONE && thing->what < ITEM_COUNT && thing->amount > 0 &&
               thing->detail < OBSTACLE_COUNT;
    case THING_CACHE:
        return thing->detail < GUARD_KINDS;
    case THING_LANDMARK:
    case THING_ENCOUNTER:
        break;
    }
    return true;
}

static void thing_codec(struct codec *codec, const struct place *place, struct thing *thing) {
    codec_u8(codec, &thing->kind, 0, THING_KINDS - 1);
    place_cell_codec(codec, place, &thing->at);
    codec_u16(codec, &thing->what, 0, UINT16_MAX);
    codec_u8(codec, &thing->amount, 0, UINT8_MAX);
    codec_u8(codec, &thing->detail, 0, UINT8_MAX);
    codec_u8(codec, &thing->badges, 0, GYM_COUNT);
    codec_bool(codec, &thing->visited);
    codec_bool(codec, &thing->gone);
    codec_require(codec, is_sound(thing));
}

void things_codec(struct codec *codec, const struct place *place, struct things *things) {
    CODEC_SINCE(codec, 2, 0, codec_u8, &things->wild_level, 0, CREATURE_LEVEL_MAX);
    CODEC_SINCE(codec, 2, 0, codec_int, &things->count, 0, THINGS_MAX);
    for (int i = 0; i < things->count; i++)
        thing_codec(codec, place, &things->list[i]);
}

/* Release 1.0 gave each of these actors a species and a level, and the rival neither. */
static void read_roamers(struct codec *codec, struct game *game, int first_actor) {
    struct things *things = &game->adventure.things;
    codec_require(codec, game->field.actor_count - first_actor <= THINGS_MAX);
    for (int i = first_actor; i < game->field.actor_count && !codec->failed; i++) {
        struct actor *actor = &game->field.actors[i];
        struct thing wild = {.kind = THING_WILD,
                             .at = actor->at,
                             .detail = (uint8_t)place_ground(&game->field.place, actor->at)};
        codec_u16(codec, &wild.what, 0, SPECIES_COUNT - 1);
        codec_u8(codec, &wild.amount, wild.what != SPECIES_NONE, CREATURE_LEVEL_MAX);
        if (wild.what == SPECIES_NONE || !codec_require(codec, actor->kind == ACTOR_THING))
            continue;
        actor->kind = (uint8_t)(ACTOR_THING + things->count);
        things->wild_level = wild.amount;
        things_add(things, wild);
    }
}

void things_on_field_codec(struct codec *codec, struct game *game, int first_actor) {
    const struct field *field = &game->field;
    struct things *things = &game->adventure.things;
    things_codec(codec, &field->place, things);
    if (!codec_has(codec, 2))
        read_roamers(codec, game, first_actor);

    bool stands[THINGS_MAX] = {false};
    int rivals = 0;
    for (int i = first_actor; i < field->actor_count; i++) {
        int index = field->actors[i].kind - ACTOR_THING;
        if (index < 0) {
            codec_require(codec, field->actors[i].kind == TRAINER_RIVAL && ++rivals == 1);
        } else if (codec_require(codec, index < things->count && !stands[index])) {
            const struct thing *thing = &things->list[index];
            codec_require(codec, thing_is_there(thing) && thing_table[thing->kind].meet);
            stands[index] = true;
        }
    }
}

void things_looted_codec(struct codec *codec, struct looted *looted) {
    CODEC_SINCE(codec, 2, 0, codec_int, &looted->count, 0, LOOTED_MAX);
    for (int i = 0; i < looted->count; i++) {
        codec_int(codec, &looted->maps[i].x, -WORLD_RADIUS, WORLD_RADIUS);
        codec_int(codec, &looted->maps[i].y, -WORLD_RADIUS, WORLD_RADIUS);
    }
}
