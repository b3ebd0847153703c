/* make_samples.c - records the sample files in today's format, in an empty folder. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/resume.h"
#include "store/file.h"
#include "store/score_format.h"
#include "tests/samples/prompts.h"

enum { SEEDS_TO_TRY = 20 };

static const struct {
    const char *name;
    int commands_per_session;
} samples[MODE_COUNT] = {
    [MODE_CLASSIC] = {"classic", 30},
    [MODE_ARCADE] = {"arcade", 300},
    [MODE_ADVENTURE] = {"adventure", 150},
    [MODE_VERSUS] = {"versus", 3},
};

/* Fixed, so that the same program makes the same samples. */
static int64_t date_ms(void) { return INT64_C(1798200000000); }

static bool play_session(struct play *play, int commands) {
    if (!play)
        return false;
    play->date_ms = date_ms;
    while (commands-- > 0 && game_result(&play->game) == RESULT_UNDECIDED)
        play_apply(play, play_ask_bot(play));
    bool unfinished = game_result(&play->game) == RESULT_UNDECIDED;
    return play_end(play) && unfinished;
}

static bool save_at_prompt(const struct play *play, const char *prompt) {
    char name[FILENAME_MAX];
    snprintf(name, sizeof name, "prompts/%s" RUN_SUFFIX, prompt);
    struct recorder recorder = {0};
    struct launch_error error = {0};
    if (!recorder_add_file(&recorder, name, &error))
        return false;
    recorder_start(&recorder, play_moment(play));
    return recorder_finish(&recorder, play_moment(play), NULL);
}

/* The bot plays adventures until it has met every kind of prompt. */
static bool save_at_every_prompt(void) {
    bool wanted[PROMPT_COUNT];
    int missing = 0;
    for (int prompt = 0; prompt < PROMPT_COUNT; prompt++)
        missing += wanted[prompt] = prompt_name(prompt) != NULL;
    struct launch_plan plan = {
        .mode = MODE_ADVENTURE, .seeded = true, .trainer_count = LAUNCH_DEFAULT};
    for (plan.seed = 1; missing > 0 && plan.seed <= SEEDS_TO_TRY; plan.seed++) {
        struct launch_error error = {0};
        struct play *play = play_start(&plan, NULL, &error);
        while (play) {
            int prompt = prompt_of(&play->game);
            if (wanted[prompt] && save_at_prompt(play, prompt_name(prompt))) {
                wanted[prompt] = false;
                missing--;
            }
            if (game_result(&play->game) != RESULT_UNDECIDED ||
                play_apply(play, play_ask_bot(play)) != REFUSAL_NONE)
                break;
        }
        play_end(play);
    }
    return missing == 0;
}

static bool save_scores(void) {
    struct score list[SCORE_KINDS];
    for (int kind = 0; kind < SCORE_KINDS; kind++)
        list[kind] =
            (struct score){(enum score_kind)kind,
                           "casual",
                           .points = kind,
                           .seed = UINT64_MAX,
                           .date = "2026-12-25",
                           .won = true,
                           .summary = {GYM_COUNT, 1, {{SPECIES_COUNT - 1, CREATURE_LEVEL_MAX}}}};
    struct bytes text = {0};
    score_format_write(&(struct scores){list, SCORE_KINDS}, &text);
    int error = file_replace("scores", ".new", &text, FILE_UNSYNCED);
    bytes_free(&text);
    return !error;
}

/* First an unfinished game of each mode, in two sessions. */
int main(void) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        char name[FILENAME_MAX];
        snprintf(name, sizeof name, "%s" RUN_SUFFIX, samples[mode].name);
        struct launch_plan plan = {.mode = (enum mode)mode,
                                   .seeded = true,
                                   .seed = 3,
                                   .trainer_count = LAUNCH_DEFAULT,
                                   .record_path = name};
        struct launch_error error = {0};
        int commands = samples[mode].commands_per_session;
        if (!play_session(play_start(&plan, NULL, &error), commands) ||
            !play_session(resume_run(name, NULL, &error), commands)) {
            fprintf(stderr, "cannot make %s\n", name);
            return EXIT_FAILURE;
        }
    }
    if (!save_at_every_prompt()) {
        fputs("cannot make a sample of every prompt\n", stderr);
        return EXIT_FAILURE;
    }
    return save_scores() ? EXIT_SUCCESS : EXIT_FAILURE;
}
