/* make_samples.c - records the sample run files in today's format, in an empty folder. */
#include "play/resume.h"
#include "tests/samples/prompts.h"

enum { SEEDS_TO_TRY = 20 };

static const struct {
    const char *name;
    int commands_per_session;
} samples[MODE_COUNT] = {
    [MODE_CLASSIC] = {"classic", 30},
    [MODE_ARCADE] = {"arcade", 300},
    [MODE_ADVENTURE] = {"adventure", 150},
};

static bool play_session(struct play *play, int commands) {
    if (!play)
        return false;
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
    return EXIT_SUCCESS;
}
