/* prompt_samples_test.c - adventures that were saved at each kind of prompt. */
#include "tests/samples/prompts.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

enum { FIRST_FORMAT = 1, COMMANDS_TO_PLAY = 300 };

static void play_on_from(int prompt, int version) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/tests/samples/prompts/%s-%d.run", getenv("TOP_SRCDIR"),
             prompt_name(prompt), version);
    struct bytes file = runs_read(path);
    runs_write("copy.run", file.data, file.length);
    bytes_free(&file);

    struct play *play = runs_resume("copy.run");
    ck_assert_int_eq(prompt_of(&play->game), prompt);
    bool moved_on = false;
    for (int i = 0;
         i < COMMANDS_TO_PLAY && (i == 0 || game_result(&play->game) == RESULT_UNDECIDED); i++) {
        ck_assert_int_eq(play_apply(play, play_ask_bot(play)), REFUSAL_NONE);
        moved_on |= prompt_of(&play->game) != prompt;
    }
    ck_assert_msg(moved_on, "the bot never left '%s'", prompt_name(prompt));
    ck_assert(play_end(play));
}

START_TEST(the_bot_plays_on_from_a_sample_of_each_prompt_in_each_format) {
    runs_move_home();
    for (int version = FIRST_FORMAT; version <= RUN_FORMAT_VERSION; version++)
        for (int prompt = 0; prompt < PROMPT_COUNT; prompt++)
            if (prompt_name(prompt))
                play_on_from(prompt, version);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("prompt samples", the_bot_plays_on_from_a_sample_of_each_prompt_in_each_format);
}
