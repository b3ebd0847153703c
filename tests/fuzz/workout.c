/* workout.c - what any game that a reader has accepted must stand. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/fuzz/workout.h"

#include "bot/bot.h"
#include "game/snapshot.h"
#include "tests/fuzz/target.h"
#include "tests/support/random_command.h"
#include "text/narration.h"

void workout_narrate(const struct game *game, const struct events *events) {
    char sentence[SENTENCE_BYTES_MAX];
    for (int i = 0; i < events->count; i++)
        if (narrate_event(game, events->list[i], sentence))
            REQUIRE(fuzz_is_plain_text(sentence));
}

static void require_reloads(struct game *game) {
    struct bytes archive = {0}, state = {0}, again = {0};
    snapshot_write_archive(game, &archive);
    snapshot_write_state(game, &state);
    REQUIRE(snapshot_read_archive(game, archive.data, archive.length, RULES_VERSION));
    REQUIRE(snapshot_read_state(game, state.data, state.length, RULES_VERSION));
    snapshot_write_state(game, &again);
    REQUIRE(bytes_equal(&state, &again));
    bytes_free(&archive);
    bytes_free(&state);
    bytes_free(&again);
}

void workout_play(struct game *game, int commands) {
    static struct bot bot;
    static struct events events;
    bot_start(&bot, game->setup.seed);
    struct rng rng = {game->setup.seed ^ game->field.rng.state};
    for (int i = 0; i < commands && game_choices(game).count > 0; i++) {
        /* The bot's search is slow, so it is asked once. */
        bool by_bot = i == 0 && game_result(game) == RESULT_UNDECIDED;
        game_apply(game, by_bot ? bot_choose(&bot, game) : random_command(game, &rng), &events);
        workout_narrate(game, &events);
    }
    REQUIRE(game_choices(game).count > 0 || game_result(game) != RESULT_UNDECIDED);
    game_score(game);
    require_reloads(game);
}
