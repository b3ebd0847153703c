/* run_bench.c - what run files cost in time, bytes and memory, beside the targets. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/resume.h"
#include "store/clock.h"
#include "store/file.h"
#include "store/paths.h"
#include "store/saves.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PATH "run_bench.run"
#define HOME "run_bench.home"
enum {
    REPEATS = 5,
    CLASSIC_GAMES = 200,
    LONG_RUN = 100000,
    SAVE_COUNT = 2000,
    HOUR_TICKS = 3600 * FIELD_TICKS_PER_SECOND,
};

static bool missed;

static void show(const char *what, double value, double limit, const char *unit) {
    printf("%-58s %8.2f %-5s (under %g)%s\n", what, value, unit, limit,
           value < limit ? "" : " MISSED");
    missed |= value >= limit;
}

static struct play *require(struct play *play) {
    if (!play) {
        fputs("run_bench: cannot start a game in " PATH "\n", stderr);
        exit(EXIT_FAILURE);
    }
    return play;
}

static struct play *start(enum mode mode, int seed, bool recorded) {
    remove(PATH);
    struct launch_plan plan = {.mode = mode,
                               .seeded = true,
                               .seed = (uint64_t)seed,
                               .trainer_count = LAUNCH_DEFAULT,
                               .record_path = recorded ? PATH : NULL};
    struct launch_error error = {0};
    return require(play_start(&plan, NULL, &error));
}

/* Returns the file's size. */
static double end(struct play *play) {
    play_end(play);
    struct stat status;
    return stat(PATH, &status) == 0 ? (double)status.st_size : 0;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[REPEATS]) {
    qsort(values, REPEATS, sizeof *values, by_value);
    return values[REPEATS / 2];
}

struct costs {
    double microseconds, bytes; /* of a command; the bytes are those of whole files */
};

static struct costs play_classic_games(bool recorded) {
    struct costs total = {0};
    double commands = 0;
    for (int seed = 1; seed <= CLASSIC_GAMES; seed++) {
        struct play *play = start(MODE_CLASSIC, seed, recorded);
        while (game_result(&play->game) == RESULT_UNDECIDED) {
            struct command command = play_ask_bot(play);
            int64_t start_ns = clock_now_ns();
            play_apply(play, command);
            total.microseconds += (double)(clock_now_ns() - start_ns) / 1e3;
            commands++;
        }
        total.bytes += end(play);
    }
    return (struct costs){total.microseconds / commands, total.bytes / commands};
}

static void measure_recording(void) {
    double added[REPEATS];
    struct costs recorded = {0};
    for (int i = 0; i < REPEATS; i++) {
        recorded = play_classic_games(true);
        added[i] = recorded.microseconds - play_classic_games(false).microseconds;
    }
    show("classic, ten trainers: recording adds to a command", median(added), 25, "us");
    show("classic, ten trainers: a command takes", recorded.bytes, 200, "bytes");
}

/* A game is shorter than an hour, so this is several, each with its own copy of the levels. */
static void measure_arcade(void) {
    double bytes = 0;
    for (int seed = 1, ticks = 0; ticks < HOUR_TICKS; seed++) {
        struct play *play = start(MODE_ARCADE, seed, true);
        while (ticks < HOUR_TICKS && game_result(&play->game) == RESULT_UNDECIDED) {
            struct command command = play_ask_bot(play);
            ticks += command.kind == COMMAND_TICK;
            play_apply(play, command);
        }
        bytes += end(play);
    }
    show("an hour of arcade takes", bytes / 1e6, 10, "MB");
}

/* The map starts again whenever it is won, since beaten trainers hardly move and cost nothing. */
static void record_long_run(int commands) {
    struct play *play = start(MODE_CLASSIC, 1, true);
    static struct game first;
    first = play->game;
    while (play->command_count < commands) {
        if (game_result(&play->game) != RESULT_UNDECIDED)
            play->game = first;
        play_apply(play, play_ask_bot(play));
    }
    printf("%d commands of classic make a file of %.1f MB\n", commands, end(play) / 1e6);
}

/* Returns the milliseconds. */
static double open_run(void) {
    struct launch_error error = {0};
    int64_t start_ns = clock_now_ns();
    struct play *play = require(resume_run(PATH, NULL, &error));
    double spent = (double)(clock_now_ns() - start_ns) / 1e6;
    play_end(play);
    return spent;
}

/* The most that any child has held so far. */
static double peak_kib_after_opening(void) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        open_run();
        _exit(EXIT_SUCCESS);
    }
    int status = 1;
    missed |= child < 0 || waitpid(child, &status, 0) < 0 || status != 0;
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss;
}

static void measure_opening(void) {
    record_long_run(LONG_RUN / 100);
    double short_kib = peak_kib_after_opening();
    record_long_run(LONG_RUN);
    show("opening the longer needs more memory by", peak_kib_after_opening() - short_kib, 512,
         "KiB");
    double times[REPEATS];
    clock_t started = clock();
    for (int i = 0; i < REPEATS; i++)
        times[i] = open_run();
    show("opening the longer takes", median(times), 100, "ms");
    /* On a busy machine this says more than the time on the wall. */
    show("opening and closing it use the processor for",
         1e3 * (double)(clock() - started) / CLOCKS_PER_SEC / REPEATS, 100, "ms");
}

static void remove_from_home(const char *name) {
    char *path = paths_user_data(name);
    remove(path);
    free(path);
}

static double list_saves(bool cached, int expected) {
    double times[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        if (!cached)
            remove_from_home("saves.cache");
        struct saves saves;
        struct diag faults = {0};
        int64_t start_ns = clock_now_ns();
        saves_list(&saves, &faults);
        times[i] = (double)(clock_now_ns() - start_ns) / 1e6;
        missed |= saves.count != expected || !saves_to_continue(&saves);
        saves_free(&saves);
        diag_free(&faults);
    }
    return median(times);
}

/* Fills the saves folder with copies of a file, or for NULL removes them. */
static void set_saves(const char *source, int count) {
    struct bytes file = {0};
    struct diag faults = {0};
    missed |= source && !file_read(source, INT32_MAX, &file, &faults);
    for (int i = 0; i < count; i++) {
        char name[sizeof "saves/-2147483648.run"];
        snprintf(name, sizeof name, "saves/%d.run", i);
        char *path = paths_user_data(name);
        if (source)
            missed |=
                !paths_make_folder_for(path) || file_replace(path, ".new", &file, FILE_UNSYNCED);
        else
            remove(path);
        free(path);
    }
    diag_free(&faults);
    bytes_free(&file);
}

/* PATH holds the long run. */
static void measure_listing(const char *old_save) {
    setenv("HOME", HOME, true);
    unsetenv("XDG_DATA_HOME");
    set_saves(PATH, 1);
    show("listing the longer, with no cache, takes", list_saves(false, 1), 10, "ms");
    set_saves(old_save, SAVE_COUNT);
    printf("listing %d saves of release 1.0 for the first time takes %.0f ms\n", SAVE_COUNT,
           list_saves(false, SAVE_COUNT));
    show("listing them again takes", list_saves(true, SAVE_COUNT), 200, "ms");
    set_saves(NULL, SAVE_COUNT);
    remove_from_home("saves.cache");
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: run_bench SAVE-OF-RELEASE-1.0\n", stderr);
        return EXIT_FAILURE;
    }
    measure_opening();
    measure_listing(argv[1]);
    measure_recording();
    measure_arcade();
    remove(PATH);
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
