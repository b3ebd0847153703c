/* make_samples.c - records an unfinished game of each mode, in two sittings, in today's format. */
#include "play/resume.h"

static const struct {
    const char *name;
    int commands_per_sitting;
} samples[MODE_COUNT] = {
    [MODE_CLASSIC] = {"classic", 30},
    [MODE_ARCADE] = {"arcade", 300},
    [MODE_ADVENTURE] = {"adventure", 150},
};

static bool sit(struct play *play, int commands) {
    if (!play)
        return false;
    while (commands-- > 0 && game_result(&play->game) == RESULT_UNDECIDED)
        play_apply(play, play_ask_bot(play));
    bool unfinished = game_result(&play->game) == RESULT_UNDECIDED;
    return play_end(play) && unfinished;
}

int main(void) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        char name[FILENAME_MAX];
        snprintf(name, sizeof name, "%s-%d" RUN_SUFFIX, samples[mode].name, RUN_FORMAT_VERSION);
        remove(name);
        struct launch_plan plan = {.mode = (enum mode)mode,
                                   .seeded = true,
                                   .seed = 3,
                                   .trainer_count = LAUNCH_DEFAULT,
                                   .record_path = name};
        struct hitch hitch = {0};
        int commands = samples[mode].commands_per_sitting;
        if (!sit(play_start(&plan, NULL, &hitch), commands) ||
            !sit(resume_run(name, NULL, &hitch), commands)) {
            fprintf(stderr, "cannot make %s\n", name);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
