/* scoring.c - when a game in progress enters the high scores. */
#include "play/scoring.h"

#include "game/arcade/arcade.h"
#include "store/scores.h"

static int earlier_points(const struct play *play, enum score_kind kind, int points) {
    if (kind != SCORE_SHIPPED_LEVEL && kind != SCORE_OWN_LEVEL)
        return play->earlier.points;
    return play->game.level_index == play->earlier.level_index ? play->earlier.level_points
                                                               : points;
}

static int enter(const struct play *play, enum score_kind kind, const char *name, int points,
                 bool won) {
    if (points == 0 && !won)
        return 0;
    struct score score = score_make(kind, name);
    score.points = points;
    score.seed = play->game.setup.seed;
    score.won = won;
    score.turn_based = play->game.setup.turn_based;
    score.assisted = play->assisted;
    if (!play->resumed)
        return scores_enter(&score, play->troubles);
    return scores_enter_again(&score, earlier_points(play, kind, points), play->troubles);
}

static void enter_level(struct play *play) {
    const struct game *game = &play->game;
    play->level_place = enter(play, game->setup.shipped ? SCORE_SHIPPED_LEVEL : SCORE_OWN_LEVEL,
                              game->stage.level->name, arcade_level_score(game),
                              game->stage.outcome == STAGE_CLEARED);
    if (game->setup.shipped && game->phase == PHASE_LEVEL_CLEARED)
        enter(play, SCORE_REACHED, game->setup.levels[game->level_index + 1]->name, 0, true);
}

static void enter_sequence(struct play *play) {
    const struct game *game = &play->game;
    if (game->setup.shipped)
        play->final_place =
            enter(play, SCORE_SEQUENCE, "", game_score(game), game_result(game) == RESULT_WON);
}

static bool keeps_arcade_scores(const struct play *play) {
    return play->troubles && play->game.setup.mode == MODE_ARCADE;
}

void scoring_on_resuming(struct play *play) {
    play->earlier.points = game_score(&play->game);
    play->earlier.level_index = play->game.level_index;
    play->earlier.level_points = arcade_level_score(&play->game);
}

void scoring_after_command(struct play *play) {
    if (!keeps_arcade_scores(play) || play->game.phase == PHASE_LEVEL)
        return;
    enter_level(play);
    if (play->game.phase == PHASE_OVER)
        enter_sequence(play);
}

void scoring_on_leaving(struct play *play) {
    if (!keeps_arcade_scores(play) || play->game.phase == PHASE_OVER)
        return;
    if (play->game.phase == PHASE_LEVEL)
        enter_level(play);
    enter_sequence(play);
}
