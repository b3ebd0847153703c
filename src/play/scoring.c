/* scoring.c - when a game in progress enters the high scores. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/scoring.h"

#include "game/arcade/arcade.h"
#include "play/crediting.h"
#include "store/clock.h"
#include "store/run_summary.h"

static int earlier_points(const struct play *play, enum score_kind kind, int points) {
    if (kind != SCORE_SHIPPED_LEVEL && kind != SCORE_OWN_LEVEL)
        return play->earlier.points;
    return play->game.level_index == play->earlier.level_index ? play->earlier.level_points
                                                               : points;
}

static struct score score_of(const struct play *play, enum score_kind kind, const char *name,
                             int points, bool won) {
    struct score score = score_make(kind, name);
    score.points = points;
    score.seed = play->game.setup.seed;
    score.won = won;
    score.turn_based = play->game.setup.turn_based;
    score.assisted = play->assisted;
    return score;
}

static int enter(struct play *play, enum score_kind kind, const char *name, int points, bool won) {
    if (points == 0 && !won)
        return 0;
    struct score score = score_of(play, kind, name, points, won);
    struct score_precedent cut_short = {play->resumed, earlier_points(play, kind, points), false};
    return score_queue_enter(&play->scores, &score, cut_short, play->store_errors);
}

static void enter_level(struct play *play) {
    const struct game *game = &play->game;
    play->level_place = enter(play, game->setup.shipped ? SCORE_SHIPPED_LEVEL : SCORE_OWN_LEVEL,
                              game->level_state.level->name, arcade_level_score(game),
                              game->level_state.outcome == LEVEL_CLEARED);
    if (game->setup.shipped && game->phase == PHASE_LEVEL_CLEARED)
        enter(play, SCORE_REACHED, game->setup.levels[game->level_index + 1]->name, 0, true);
}

static void enter_sequence(struct play *play) {
    const struct game *game = &play->game;
    if (game->setup.shipped)
        play->final_place =
            enter(play, SCORE_SEQUENCE, "", game_score(game), game_result(game) == RESULT_WON);
}

static struct score adventure_score(const struct play *play) {
    const struct game *game = &play->game;
    struct score score = score_of(play, game->setup.daily ? SCORE_DAILY : SCORE_ADVENTURE,
                                  difficulty_words[game->setup.difficulty], game_score(game),
                                  game_result(game) == RESULT_WON);
    score.turn_based = false;
    score.summary = run_summary_of(game).progress;
    return score;
}

static bool is_runs_best(const struct play *play, const struct score *score) {
    return !play->best_win.won || score->points > play->best_win.points;
}

/* A run has one entry, however often it wins the League. A save and its recording can each be
 * played to the same end, so a resumed game always has a precedent. */
static void enter_adventure(struct play *play, struct score score) {
    struct score_precedent precedent = {play->resumed, score.points, score.won};
    if (play->best_win.won)
        precedent = (struct score_precedent){true, play->best_win.points, true};
    if (is_runs_best(play, &score))
        play->best_win = score;
    play->final_place =
        score_queue_enter(&play->scores, &play->best_win, precedent, play->store_errors);
}

static bool keeps_adventure_scores(const struct play *play) {
    return play->store_errors && game_has_party(&play->game) && !play->game.setup.custom &&
           !crediting_is_repeat(play);
}

static bool keeps_arcade_scores(const struct play *play) {
    return play->store_errors && play->game.setup.mode == MODE_ARCADE;
}

void scoring_recall_win(struct play *play, bool assisted, int64_t date_ms) {
    struct score score = adventure_score(play);
    score.assisted = assisted;
    if (date_ms > 0)
        score_set_date(&score, (time_t)(date_ms / MS_PER_SECOND));
    if (!is_runs_best(play, &score))
        return;
    play->earlier.beaten_win_points = play->best_win.points;
    play->best_win = score;
}

void scoring_on_resuming(struct play *play) {
    play->earlier.points = game_score(&play->game);
    play->earlier.level_index = play->game.level_index;
    play->earlier.level_points = arcade_level_score(&play->game);
    /* The last session may have failed to write it, or been killed before it could. */
    struct score_precedent beaten = {true, play->earlier.beaten_win_points, true};
    if (keeps_adventure_scores(play) && play->best_win.won)
        play->final_place =
            score_queue_enter(&play->scores, &play->best_win, beaten, play->store_errors);
}

void scoring_after_command(struct play *play) {
    if (!game_is_in_real_time(&play->game))
        score_queue_retry(&play->scores, play->store_errors);
    if ((play->game.phase == PHASE_HALL_OF_FAME || play->game.phase == PHASE_OVER) &&
        keeps_adventure_scores(play))
        enter_adventure(play, adventure_score(play));
    if (!keeps_arcade_scores(play) || play->game.phase == PHASE_LEVEL)
        return;
    enter_level(play);
    if (play->game.phase == PHASE_OVER)
        enter_sequence(play);
}

void scoring_on_leaving(struct play *play) {
    if (keeps_arcade_scores(play) && play->game.phase != PHASE_OVER) {
        if (play->game.phase == PHASE_LEVEL)
            enter_level(play);
        enter_sequence(play);
    }
    score_queue_retry(&play->scores, play->store_errors);
    score_queue_free(&play->scores);
}
