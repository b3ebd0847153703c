/* scoring.c - when a game in progress enters the high scores. */
#include "play/scoring.h"

#include "game/adventure/adventure.h"
#include "game/arcade/arcade.h"
#include "store/scores.h"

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

static int enter(const struct play *play, enum score_kind kind, const char *name, int points,
                 bool won) {
    if (points == 0 && !won)
        return 0;
    struct score score = score_of(play, kind, name, points, won);
    if (!play->resumed)
        return scores_enter(&score, play->store_errors);
    return scores_enter_again(&score, earlier_points(play, kind, points), play->store_errors);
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

/* The only command that follows leaves the Hall of Fame, so nothing is entered twice. */
static void enter_adventure(struct play *play) {
    const struct game *game = &play->game;
    const struct adventure *adventure = &game->adventure;
    struct score score = score_of(play, game->setup.daily ? SCORE_DAILY : SCORE_ADVENTURE,
                                  launch_difficulty_names[game->setup.difficulty], game_score(game),
                                  game_result(game) == RESULT_WON);
    score.turn_based = false;
    score.summary.badges = adventure_badge_count(adventure);
    score.summary.caught = adventure_dex_count(adventure, DEX_CAUGHT);
    for (int i = 0; i < adventure->party_count; i++) {
        score.summary.team[i].species = adventure->party[i].species;
        score.summary.team[i].level = adventure->party[i].level;
    }
    /* A save and its recording can each be played to the same end. */
    play->final_place = play->resumed ? scores_enter_again(&score, score.points, play->store_errors)
                                      : scores_enter(&score, play->store_errors);
}

static bool keeps_arcade_scores(const struct play *play) {
    return play->store_errors && play->game.setup.mode == MODE_ARCADE;
}

void scoring_on_resuming(struct play *play) {
    play->earlier.points = game_score(&play->game);
    play->earlier.level_index = play->game.level_index;
    play->earlier.level_points = arcade_level_score(&play->game);
}

void scoring_after_command(struct play *play) {
    if (play->store_errors && game_has_party(&play->game) &&
        (play->game.phase == PHASE_HALL_OF_FAME || play->game.phase == PHASE_OVER))
        enter_adventure(play);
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
