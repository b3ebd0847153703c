/* schedule.c - letting time pass on a field. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "field/schedule.h"

#include "base/heap.h"
#include "field/steering.h"

#include <string.h>

static void take_step(struct field *field, int index, enum direction way) {
    struct actor *actor = &field->actors[index];
    bool meets_player = point_equal(point_step(actor->at, way), field->player.at);
    if (meets_player)
        field_add_contact(field, index);
    if (!meets_player || field->pace != FIELD_MAP)
        field_step(field, actor, way);
}

static void make_move(struct field *field, int index, struct trails *trails) {
    struct actor *actor = &field->actors[index];
    enum direction way = actor->heading;
    /* Whoever has started a battle waits for it, however long the player's step takes. */
    if (field->pace == FIELD_MAP && field_is_in_contact(field, index))
        return;
    if (actor_is_beaten(actor) && point_steps(actor->at, field->player.at) <= 1)
        field_put(field, actor, steering_give_way(field, actor));
    else if (field_slides_on(field, actor) || steering_choose(field, actor, trails, &way))
        take_step(field, index, way);
    while (field->pace == FIELD_IN_TURNS && actor->sliding)
        take_step(field, index, actor->heading);
}

/* Orders moves by time, then by actor. */
static void queue_if_due(struct heap *due, const struct field *field, int index, int time) {
    int64_t wait = field->actors[index].next_move - field->now;
    if (wait < time)
        heap_push(due, (uint32_t)(wait * FIELD_MAX_ACTORS + index));
}

void schedule_advance(struct field *field, int time) {
    uint32_t keys[FIELD_MAX_ACTORS];
    struct heap due = {keys, 0};
    for (int i = 0; i < field->actor_count; i++) {
        struct actor *actor = &field->actors[i];
        if (actor->absent)
            continue;
        /* Time spent absent is not made up. */
        if (actor->next_move < field->now)
            actor->next_move = field->now;
        queue_if_due(&due, field, i, time);
    }

    struct trails trails;
    memset(trails.started, 0, sizeof trails.started);
    while (due.count > 0) {
        int index = (int)(heap_pop(&due) % FIELD_MAX_ACTORS);
        struct actor *actor = &field->actors[index];
        make_move(field, index, &trails);
        actor->next_move +=
            actor->stride ? actor->stride : place_cost(&field->place, actor->mover, actor->at);
        queue_if_due(&due, field, index, time);
    }
    field_pass_time(field, time);
}
