/* arcade.c - a sequence of levels, with score and lives carried from one to the next. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/arcade/arcade.h"

#include "field/interpreter.h"
#include "game/level_play.h"

int arcade_level_score(const struct game *game) {
    int points = game->level_state.score;
    interpreter_add(&points, -game->score_before_level);
    return points;
}

static enum phase phase_for_level(const struct game *game) {
    if (game->level_state.outcome == LEVEL_RUNNING)
        return PHASE_LEVEL;
    bool more_levels = game->level_index + 1 < game->setup.level_count;
    return game->level_state.outcome == LEVEL_CLEARED && more_levels ? PHASE_LEVEL_CLEARED
                                                                     : PHASE_OVER;
}

static bool accepts(const struct setup *setup) { return setup->level_count > 0; }

static void start(struct game *game, struct events *events) {
    level_play_start(game, 0, 0, game->setup.levels[0]->lives, events);
    game->phase = (uint8_t)phase_for_level(game);
}

static void list_choices(const struct game *game, struct choices *out) {
    if (game->phase == PHASE_LEVEL)
        level_play_list_choices(game, out);
    else if (game->phase == PHASE_LEVEL_CLEARED)
        choices_add(out, (struct choice){.kind = COMMAND_GO_ON});
}

static void apply(struct game *game, struct command command, struct events *events) {
    if (command.kind == COMMAND_GO_ON)
        level_play_start(game, game->level_index + 1, game->level_state.score,
                         game->level_state.lives, events);
    else
        level_play_apply(game, command, events);
    game->phase = (uint8_t)phase_for_level(game);
}

static enum result result(const struct game *game) {
    if (game->phase != PHASE_OVER)
        return RESULT_UNDECIDED;
    return game->level_state.outcome == LEVEL_CLEARED ? RESULT_WON : RESULT_LOST;
}

static int score(const struct game *game) { return game->level_state.score; }

static void arcade_codec(struct codec *codec, struct game *game) {
    level_play_codec(codec, game);
    codec_require(codec, game->phase == phase_for_level(game));
    codec_require(codec, game->level_state.lives > 0 || game->level_state.outcome == LEVEL_LOST);
}

const struct rules arcade_rules = {.accepts = accepts,
                                   .start = start,
                                   .list_choices = list_choices,
                                   .check = level_play_check,
                                   .apply = apply,
                                   .result = result,
                                   .score = score,
                                   .codec = arcade_codec};
