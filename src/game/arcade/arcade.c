/* arcade.c - a sequence of levels, with score and lives carried from one to the next. */
#include "game/arcade/arcade.h"

#include "field/interpreter.h"
#include "game/course.h"

int arcade_level_score(const struct game *game) {
    int points = game->stage.score;
    interpreter_add(&points, -game->score_before_level);
    return points;
}

static enum phase phase_for_stage(const struct game *game) {
    if (game->stage.outcome == STAGE_RUNNING)
        return PHASE_LEVEL;
    bool more_levels = game->level_index + 1 < game->setup.level_count;
    return game->stage.outcome == STAGE_CLEARED && more_levels ? PHASE_LEVEL_CLEARED : PHASE_OVER;
}

static void start(struct game *game, struct events *events) {
    course_start(game, 0, 0, game->setup.levels[0]->lives, events);
    game->phase = (uint8_t)phase_for_stage(game);
}

static void list_choices(const struct game *game, struct choices *out) {
    if (game->phase == PHASE_LEVEL)
        course_list_choices(game, out);
    else if (game->phase == PHASE_LEVEL_CLEARED)
        choices_add(out, (struct choice){.kind = COMMAND_GO_ON});
}

static enum refusal apply(struct game *game, struct command command, struct events *events) {
    enum refusal refusal = REFUSAL_NONE;
    if (command.kind == COMMAND_GO_ON)
        course_start(game, game->level_index + 1, game->stage.score, game->stage.lives, events);
    else
        refusal = course_apply(game, command, events);
    game->phase = (uint8_t)phase_for_stage(game);
    return refusal;
}

static enum result result(const struct game *game) {
    if (game->phase != PHASE_OVER)
        return RESULT_UNDECIDED;
    return game->stage.outcome == STAGE_CLEARED ? RESULT_WON : RESULT_LOST;
}

static int score(const struct game *game) { return game->stage.score; }

static void arcade_codec(struct codec *codec, struct game *game) {
    course_codec(codec, game);
    codec_require(codec, game->phase == phase_for_stage(game));
    codec_require(codec, game->stage.lives > 0 || game->stage.outcome == STAGE_LOST);
}

const struct rules arcade_rules = {start, list_choices, apply, result, score, arcade_codec, NULL};
