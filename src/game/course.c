/* course.c - the player's moves in a level, in any mode. */
#include "game/course.h"

enum { NOTICE_ENEMY_STEPS = 2 };

void course_start(struct game *game, int level_index, int score, int lives, struct events *events) {
    game->phase = PHASE_LEVEL;
    game->level_index = level_index;
    game->score_before_level = score;
    struct stage_entry entry = {score, lives, game->setup.turn_based,
                                rng_stream(game->setup.seed, RNG_LEVEL, level_index, 0)};
    stage_start(&game->stage, &game->field, game->setup.levels[level_index], entry, events);
}

void course_list_choices(const struct game *game, struct choices *out) {
    if (stage_awaits_step(&game->stage, &game->field))
        choices_add(out, (struct choice){COMMAND_STEP, {DIRECTION_COUNT - 1}});
    choices_add(out,
                (struct choice){.kind = game_is_in_real_time(game) ? COMMAND_TICK : COMMAND_REST});
}

enum refusal course_apply(struct game *game, struct command command, struct events *events) {
    struct field *field = &game->field;
    if (command.kind != COMMAND_STEP)
        stage_wait(&game->stage, field, events);
    else if (place_can_step(&field->place, MOVER_PLAYER, field->player.at,
                            command_direction(command)))
        stage_step(&game->stage, field, command_direction(command), events);
    else
        return REFUSAL_GROUND_IN_THE_WAY;
    return REFUSAL_NONE;
}

bool course_is_worth_a_look(const struct game *game) {
    const struct field *field = &game->field;
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent &&
            point_steps(field->actors[i].at, field->player.at) <= NOTICE_ENEMY_STEPS)
            return true;
    struct point at = field->player.at;
    return level_mark_index(game->stage.level->glyphs[at.y][at.x]) != LEVEL_NO_MARK &&
           game->stage.present[at.y][at.x];
}

void course_codec(struct codec *codec, struct game *game) {
    codec_int(codec, &game->level_index, 0, game->setup.level_count - 1);
    codec_int(codec, &game->score_before_level, -STAGE_SUM_MAX, STAGE_SUM_MAX);
    game->stage.level = game->setup.levels[game->level_index];
    stage_codec(codec, &game->stage, &game->field);
}
