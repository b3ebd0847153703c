/* growth_bench.c - whether time and memory grow faster than the job, at ten times its size. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/play.h"
#include "play/replay.h"
#include "profile/profile.h"
#include "store/paths.h"
#include "store/saves.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LONG_RUN "long.run"
enum { USUAL_COMMANDS = 3000, USUAL_RUNS = 200, GROWTH = 10, REPEATS = 5, SLACK_PERCENT = 130 };

static void require(bool holds) {
    if (!holds)
        exit(EXIT_FAILURE);
}

static struct play *start(int seed, const char *name) {
    char *path = paths_user_data(name);
    require(paths_make_folder_for(path));
    struct launch_plan plan = {.mode = MODE_ADVENTURE,
                               .seeded = true,
                               .seed = (uint64_t)seed,
                               .trainer_count = LAUNCH_DEFAULT,
                               .record_path = path};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, NULL, &error);
    require(play && play_apply(play, (struct command){.kind = COMMAND_PICK}) == REFUSAL_NONE);
    free(path);
    return play;
}

/* A champion rests, to make the run as long as is wanted. */
static void record_long_run(int scale) {
    struct play *play = start(1, LONG_RUN);
    while (play->command_count < scale * USUAL_COMMANDS) {
        bool rests = play->game.adventure.champion && play->game.phase == PHASE_WALK;
        struct command command =
            rests ? (struct command){.kind = COMMAND_REST} : play_ask_bot(play);
        require(play_apply(play, command) == REFUSAL_NONE);
    }
    require(play_end(play));
}

static void record_many_runs(int scale) {
    for (int seed = 1; seed <= scale * USUAL_RUNS; seed++) {
        char name[sizeof "saves/-2147483648.run"];
        snprintf(name, sizeof name, "saves/%d.run", seed);
        require(play_end(start(seed, name)));
    }
}

static void replay_long_run(int scale) {
    struct diag faults = {0};
    struct replay *replay = replay_open(paths_user_data(LONG_RUN), &faults);
    int steps = 0;
    while (replay && replay_step(replay))
        steps++;
    require(steps == scale * USUAL_COMMANDS);
}

static void list_saves(int scale) {
    struct saves saves;
    struct diag faults = {0};
    saves_list(&saves, &faults);
    require(saves.count == scale * USUAL_RUNS);
}

static void load_profile(int scale) {
    static struct profile profile;
    profile_load(&profile, NULL);
    require(profile.run_count == scale * USUAL_RUNS);
}

/* In order, since each leaves files for the next. */
static const struct job {
    const char *name; /* NULL if it only prepares */
    void (*run)(int scale);
    const char *without; /* a file of the data folder, or NULL */
} jobs[] = {
    {NULL, record_long_run, NULL},
    {"replaying a long run", replay_long_run, NULL},
    {NULL, record_many_runs, NULL},
    {"listing the saves for the first time", list_saves, "saves.cache"},
    {"listing them again", list_saves, NULL},
    {"making the profile from them", load_profile, "profile"},
    {"opening that profile", load_profile, NULL},
};

struct cost {
    double ms, mib;
};

static double milliseconds(struct timeval time) {
    return 1e3 * (double)time.tv_sec + (double)time.tv_usec / 1e3;
}

/* In a process of its own, whose peak is then the job's. */
static struct cost measure_once(const struct job *job, int scale) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        setenv("HOME", scale == 1 ? "growth_bench.home/usual" : "growth_bench.home/large", true);
        if (job->without)
            remove(paths_user_data(job->without));
        job->run(scale);
        _exit(EXIT_SUCCESS);
    }
    int status = 1;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fprintf(stderr, "growth_bench: job %d failed\n", (int)(job - jobs));
        exit(EXIT_FAILURE);
    }
    return (struct cost){milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                         (double)usage.ru_maxrss / 1024};
}

/* The quickest, since other load only adds. */
static struct cost measure(const struct job *job, int scale) {
    struct cost best = measure_once(job, scale);
    for (int repeat = 1; job->name && repeat < REPEATS; repeat++) {
        struct cost cost = measure_once(job, scale);
        best = cost.ms < best.ms ? cost : best;
    }
    return best;
}

int main(void) {
    unsetenv("XDG_DATA_HOME");
    printf("%d commands and %d saves, and then %d times as many\n", USUAL_COMMANDS, USUAL_RUNS,
           GROWTH);
    bool missed = false;
    for (const struct job *job = jobs; job < jobs + COUNT_OF(jobs); job++) {
        struct cost usual = measure(job, 1), large = measure(job, GROWTH);
        double most = GROWTH * SLACK_PERCENT / 100.0;
        bool holds = large.ms <= most * usual.ms && large.mib <= most * usual.mib;
        if (job->name)
            printf("%-40s CPU %6.1f to %6.1f ms, peak %.1f to %.1f MiB%s\n", job->name, usual.ms,
                   large.ms, usual.mib, large.mib, holds ? "" : " MISSED");
        missed |= job->name && !holds;
    }
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
