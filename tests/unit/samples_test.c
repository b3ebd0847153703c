/* samples_test.c - the files that each release wrote, as found in tests/samples. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/replay.h"
#include "store/score_format.h"
#include "tests/samples/prompts.h"
#include "tests/support/saved_runs.h"
#include "tests/support/suite.h"

#include <glob.h>
#include <string.h>

enum { COMMANDS_TO_PLAY = 300 };

static void for_each_sample(const char *pattern, void (*check)(const char *path)) {
    runs_move_home();
    char paths[FILENAME_MAX];
    snprintf(paths, sizeof paths, "%s/tests/samples/*/%s", getenv("TOP_SRCDIR"), pattern);
    glob_t samples;
    ck_assert_int_eq(glob(paths, 0, NULL, &samples), 0);
    for (size_t i = 0; i < samples.gl_pathc; i++)
        check(samples.gl_pathv[i]);
    globfree(&samples);
}

/* Returns the fingerprint of its last state. */
static uint32_t assert_replays(const char *path) {
    struct diag faults = {0};
    struct replay *replay = replay_open(path, &faults);
    while (replay && replay_step(replay))
        continue;
    ck_assert_msg(replay && faults.count == 0, "%s: %s", path, faults.entries[0].cause);
    uint32_t fingerprint = runs_fingerprint(&replay->game);
    replay_close(replay);
    return fingerprint;
}

/* Run file 1 could not say that it starts midway. */
static struct verification assert_verifies(const char *path, bool starts_midway) {
    struct diag faults = {0};
    struct run_reader *reader = run_reader_open(path, &faults);
    ck_assert_ptr_nonnull(reader);
    reader->starts_midway |= starts_midway;
    struct verification result = verify_run(reader, NULL, NULL);
    ck_assert_msg(result.finding == FINDING_MATCHES && reader->stop == RUN_AT_END,
                  "%s differs at command %d", path, (int)result.command);
    run_reader_close(reader);
    return result;
}

/* `prompt` is the name of the one at which an excerpt waits, or NULL for a whole game. */
static void assert_plays_on(const char *path, const char *prompt) {
    uint32_t fingerprint = assert_replays(path);
    struct verification before = assert_verifies(path, prompt);
    saved_copy(path, "copy.run");

    struct play *play = runs_resume("copy.run");
    ck_assert_uint_eq(runs_fingerprint(&play->game), fingerprint);
    int first_prompt = prompt_of(&play->game);
    if (prompt)
        ck_assert_str_eq(prompt_name(first_prompt), prompt);
    bool moved_on = !prompt;
    for (int i = 0;
         i < COMMANDS_TO_PLAY && (i == 0 || game_result(&play->game) == RESULT_UNDECIDED); i++) {
        if (play_apply(play, play_ask_bot(play)) != REFUSAL_NONE)
            ck_abort_msg("%s: the bot's command was refused", path);
        moved_on |= prompt_of(&play->game) != first_prompt;
    }
    ck_assert_msg(moved_on, "%s: the bot never left the prompt", path);
    fingerprint = runs_fingerprint(&play->game);
    ck_assert(play_end(play));

    ck_assert_uint_eq(assert_replays("copy.run"), fingerprint);
    struct verification after = assert_verifies("copy.run", prompt);
    ck_assert_int_gt(after.command, before.command);
    ck_assert_int_eq(after.skipped, before.skipped);
}

static void check_game(const char *path) { assert_plays_on(path, NULL); }

static void check_prompt(const char *path) {
    const char *name = strrchr(path, '/') + 1;
    char prompt[FILENAME_MAX];
    snprintf(prompt, sizeof prompt, "%.*s", (int)strcspn(name, "."), name);
    assert_plays_on(path, prompt);
}

static void check_scores(const char *path) {
    struct bytes text = runs_read(path);
    struct scores scores = {0};
    ck_assert_int_eq(score_format_read(&text, &scores), SEAL_SOUND);
    ck_assert_int_gt(scores.count, 0);
    scores_free(&scores);
    bytes_free(&text);
}

START_TEST(each_game_replays_verifies_and_is_played_on) { for_each_sample("*.run", check_game); }
END_TEST

START_TEST(the_bot_plays_on_from_each_prompt) { for_each_sample("prompts/*.run", check_prompt); }
END_TEST

START_TEST(each_score_file_is_read) { for_each_sample("scores", check_scores); }
END_TEST

Suite *test_suite(void) {
    return SUITE("samples", each_game_replays_verifies_and_is_played_on,
                 the_bot_plays_on_from_each_prompt, each_score_file_is_read);
}
