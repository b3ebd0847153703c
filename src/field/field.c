/* field.c - the player and the other actors in one place, on one clock. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/field.h"

#include <string.h>

void field_start(struct field *field, const struct place *place, enum field_pace pace,
                 struct point player, struct rng rng) {
    memset(field, 0, sizeof *field);
    field->place = *place;
    field->pace = (uint8_t)pace;
    field->rng = rng;
    field->player = (struct actor){.at = player, .mover = MOVER_PLAYER, .motion = MOTION_STILL};
}

static void set_occupant(struct field *field, struct point cell, int index) {
    if (field->pace == FIELD_MAP)
        field->occupant[cell.y][cell.x] = (uint16_t)(index + 1);
}

void field_add_actor(struct field *field, struct actor actor) {
    set_occupant(field, actor.at, field->actor_count);
    field->actors[field->actor_count++] = actor;
}

void field_remove_actor(struct field *field, int index) {
    int last = --field->actor_count;
    set_occupant(field, field->actors[last].at, index);
    set_occupant(field, field->actors[index].at, FIELD_NOBODY);
    field->actors[index] = field->actors[last];
    for (int i = 0; i < field->contact_count; i++)
        if (field->contacts[i] == last)
            field->contacts[i] = (uint8_t)index;
}

void field_put(struct field *field, struct actor *actor, struct point cell) {
    if (actor != &field->player) {
        set_occupant(field, actor->at, FIELD_NOBODY);
        set_occupant(field, cell, (int)(actor - field->actors));
    }
    actor->at = cell;
    actor->sliding = false;
}

void field_step(struct field *field, struct actor *actor, enum direction direction) {
    struct point from = actor->at;
    int occupant = field_occupant(field, point_step(from, direction));
    field_put(field, actor, point_step(from, direction));
    if (occupant != FIELD_NOBODY) {
        field->actors[occupant].at = from;
        set_occupant(field, from, occupant);
    }
    actor->heading = (uint8_t)direction;
    actor->sliding = field->pace != FIELD_MAP;
    field_slides_on(field, actor);
}

bool field_slides_on(const struct field *field, struct actor *actor) {
    actor->sliding =
        actor->sliding && place_slides_on(&field->place, actor->mover, actor->at, actor->heading);
    return actor->sliding;
}

void field_pass_time(struct field *field, int time) {
    field->now += time;
    if (field->now <= FIELD_LAST_MOMENT)
        return;
    /* Only a forged save comes this far, but what is played from it must load too. */
    field->now = FIELD_LAST_MOMENT / 2;
    field->player.next_move = 0;
    for (int i = 0; i < field->actor_count; i++)
        field->actors[i].next_move = field->now;
}

bool field_is_in_contact(const struct field *field, int index) {
    return memchr(field->contacts, index, (size_t)field->contact_count) != NULL;
}

void field_add_contact(struct field *field, int index) {
    if (!field_is_in_contact(field, index))
        field->contacts[field->contact_count++] = (uint8_t)index;
}

void field_drop_first_contact(struct field *field) {
    memmove(field->contacts, field->contacts + 1, (size_t)--field->contact_count);
}

/* What changes with every step comes first, so that a step changes one short run of bytes. */
static void actor_codec(struct codec *codec, const struct field *field, struct actor *actor) {
    place_cell_codec(codec, &field->place, &actor->at);
    codec_u8(codec, &actor->heading, 0, DIRECTION_COUNT - 1);
    codec_i64(codec, &actor->next_move, 0, field->now + UINT16_MAX);
    codec_u16(codec, &actor->stride, 0, FIELD_SECOND);
    codec_u8(codec, &actor->kind, 0, UINT8_MAX);
    codec_u8(codec, &actor->mover, 0, MOVER_COUNT - 1);
    codec_u8(codec, &actor->motion, 0, MOTION_COUNT - 1);
    codec_u8(codec, &actor->sight, 0, UINT8_MAX);
    codec_bool(codec, &actor->sliding);
    codec_bool(codec, &actor->absent);
}

/* On a map nobody shares a cell, hides or slides; in a level no step is shorter than a tick. */
static bool settle_actor(struct field *field, int index) {
    const struct actor *actor = &field->actors[index];
    if (field->pace != FIELD_MAP)
        return actor->stride >= FIELD_TICK;
    bool free = field_occupant(field, actor->at) == FIELD_NOBODY &&
                !point_equal(actor->at, field->player.at);
    set_occupant(field, actor->at, index);
    return free && !actor->absent && !actor->sliding &&
           place_cost(&field->place, actor->mover, actor->at) > 0;
}

void field_codec(struct codec *codec, struct field *field) {
    place_codec(codec, &field->place);
    codec_u8(codec, &field->pace, FIELD_MAP, FIELD_REAL_TIME);
    codec_u64(codec, &field->rng.state);
    codec_i64(codec, &field->now, 0, FIELD_LAST_MOMENT);
    actor_codec(codec, field, &field->player);
    codec_int(codec, &field->actor_count, 0, FIELD_MAX_ACTORS);
    for (int i = 0; i < field->actor_count; i++)
        actor_codec(codec, field, &field->actors[i]);
    codec_int(codec, &field->contact_count, 0, field->actor_count);
    codec_block(codec, field->contacts, (size_t)field->contact_count, field->actor_count - 1);
    if (!codec_is_reading(codec))
        return;

    codec_require(codec, field->player.mover == MOVER_PLAYER ||
                             (field->player.mover == MOVER_SURFER && field->pace == FIELD_MAP));
    memset(field->occupant, 0, sizeof field->occupant);
    for (int i = 0; i < field->actor_count; i++)
        codec_require(codec, settle_actor(field, i));
    for (int i = 0; i < field->contact_count; i++)
        codec_require(codec, !memchr(field->contacts, field->contacts[i], (size_t)i));
}
