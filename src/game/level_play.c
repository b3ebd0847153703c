/* level_play.c - the player's moves in a level, in any mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/level_play.h"

enum { NOTICE_ENEMY_STEPS = 2 };

void level_play_start(struct game *game, int level_index, int score, int lives,
                      struct events *events) {
    game->phase = PHASE_LEVEL;
    game->level_index = level_index;
    game->score_before_level = score;
    struct level_entry entry = {score, lives, game->setup.turn_based,
                                rng_stream(game->setup.seed, RNG_LEVEL, level_index, 0)};
    level_state_start(&game->level_state, &game->field, game->setup.levels[level_index], entry,
                      events);
}

void level_play_list_choices(const struct game *game, struct choices *out) {
    if (level_state_awaits_step(&game->level_state, &game->field))
        choices_add(out, (struct choice){COMMAND_STEP, {DIRECTION_COUNT - 1}});
    choices_add(out, (struct choice){.kind = level_play_wait_kind(game)});
}

enum refusal level_play_check(const struct game *game, struct command command) {
    bool blocked =
        command.kind == COMMAND_STEP &&
        !level_state_can_step(&game->level_state, &game->field, command_direction(command));
    return blocked ? REFUSAL_GROUND_IN_THE_WAY : REFUSAL_NONE;
}

void level_play_apply(struct game *game, struct command command, struct events *events) {
    if (command.kind == COMMAND_STEP)
        level_state_step(&game->level_state, &game->field, command_direction(command), events);
    else
        level_state_wait(&game->level_state, &game->field, events);
}

bool level_play_is_worth_a_look(const struct game *game) {
    const struct field *field = &game->field;
    for (int i = 0; i < field->actor_count; i++)
        if (!field->actors[i].absent &&
            point_steps(field->actors[i].at, field->player.at) <= NOTICE_ENEMY_STEPS)
            return true;
    struct point at = field->player.at;
    return level_mark_index(game->level_state.level->glyphs[at.y][at.x]) != LEVEL_NO_MARK &&
           game->level_state.present[at.y][at.x];
}

void level_play_codec(struct codec *codec, struct game *game) {
    codec_int(codec, &game->level_index, 0, game->setup.level_count - 1);
    codec_int(codec, &game->score_before_level, -LEVEL_SUM_MAX, LEVEL_SUM_MAX);
    game->level_state.level = game->setup.levels[game->level_index];
    level_state_codec(codec, &game->level_state, &game->field);
}
