/* classic.c - one map, whose trainers are beaten by facing them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/classic/classic.h"

#include "field/trainers.h"
#include "game/walk.h"
#include "world/world.h"

enum { POINTS_PER_TRAINER = 100 };

int classic_beaten_count(const struct game *game) {
    int beaten = 0;
    for (int i = 0; i < game->field.actor_count; i++)
        beaten += actor_is_beaten(&game->field.actors[i]);
    return beaten;
}

static void start(struct game *game, struct events *events) {
    (void)events;
    struct place place;
    world_generate(game->setup.seed, (struct point){0, 0}, &place);
    struct rng rng = rng_stream(game->setup.seed, RNG_TRAINERS, 0, 0);
    struct point player = walk_pick_start(&place, &rng);
    field_start(&game->field, &place, FIELD_MAP, player, rng);
    trainers_scatter(&game->field, game->setup.trainer_count);
    game->phase = PHASE_WALK;
}

static void list_choices(const struct game *game, struct choices *out) {
    if (game->phase == PHASE_FACE_OFF) {
        choices_add(out, (struct choice){.kind = COMMAND_GO_ON});
    } else if (game->phase == PHASE_BUILDING) {
        choices_add(out, (struct choice){.kind = COMMAND_LEAVE});
    } else {
        choices_add(out, (struct choice){COMMAND_STEP, {DIRECTION_COUNT - 1}});
        choices_add(out, (struct choice){.kind = COMMAND_REST});
        choices_add(out, (struct choice){.kind = COMMAND_ENTER});
    }
}

static void beat_opponent(struct game *game, struct events *events) {
    struct field *field = &game->field;
    struct actor *opponent = &field->actors[field->contacts[0]];
    opponent->motion = MOTION_GIVE_WAY;
    field_drop_first_contact(field);
    events_push(events, (struct event){.kind = EVENT_TRAINER_BEATEN,
                                       .who = opponent->kind,
                                       .after = field->actor_count - classic_beaten_count(game)});
}

static enum refusal check(const struct game *game, struct command command) {
    if (command.kind == COMMAND_STEP)
        return walk_check_step(&game->field, game->field.player.mover, command_direction(command));
    if (command.kind == COMMAND_ENTER && !walk_is_on_building(&game->field))
        return REFUSAL_NO_BUILDING;
    return REFUSAL_NONE;
}

static void apply(struct game *game, struct command command, struct events *events) {
    if (command.kind == COMMAND_ENTER) {
        game->phase = PHASE_BUILDING;
        return;
    }
    if (command.kind == COMMAND_STEP)
        walk_step(&game->field, command_direction(command));
    else if (command.kind == COMMAND_REST)
        walk_rest(&game->field);
    else if (command.kind == COMMAND_GO_ON)
        beat_opponent(game, events);
    game->phase = game->field.contact_count > 0 ? PHASE_FACE_OFF : PHASE_WALK;
}

static enum result result(const struct game *game) {
    return classic_beaten_count(game) == game->field.actor_count ? RESULT_WON : RESULT_UNDECIDED;
}

static int score(const struct game *game) {
    return classic_beaten_count(game) * POINTS_PER_TRAINER;
}

/* Classic has no state beyond the field, so there is only checking to do. */
static void classic_codec(struct codec *codec, struct game *game) {
    const struct field *field = &game->field;
    codec_require(codec, field->pace == FIELD_MAP && game->phase <= PHASE_BUILDING);
    codec_require(codec, place_cost(&field->place, MOVER_PLAYER, field->player.at) > 0);
    codec_require(codec, (game->phase == PHASE_FACE_OFF) == (field->contact_count > 0));
    codec_require(codec, game->phase != PHASE_BUILDING || walk_is_on_building(field));
    for (int i = 0; i < field->actor_count; i++)
        codec_require(codec, field->actors[i].kind < TRAINER_KINDS && !field->actors[i].stride);
}

const struct rules classic_rules = {.start = start,
                                    .list_choices = list_choices,
                                    .check = check,
                                    .apply = apply,
                                    .result = result,
                                    .score = score,
                                    .codec = classic_codec};
