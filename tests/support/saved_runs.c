/* saved_runs.c - adventures in the saves folder of the scratch home, played as the program would.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/saved_runs.h"

#include "play/resume.h"
#include "store/paths.h"
#include "store/saves.h"
#include "tests/support/inputs.h"

#include <check.h>
#include <fcntl.h>
#include <string.h>

struct play *saved_start(uint64_t seed, struct diag *notices) {
    struct launch_plan plan = {
        .mode = MODE_ADVENTURE, .seeded = true, .seed = seed, .trainer_count = LAUNCH_DEFAULT};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, notices, &error);
    ck_assert_msg(play, "%s", input_faults(&error.faults));
    return play;
}

struct play *saved_resume(const char *name, struct diag *notices) {
    struct launch_error error = {0};
    struct play *play = resume_run(name, notices, &error);
    ck_assert_msg(play, "%s: %s", name, input_faults(&error.faults));
    return play;
}

void saved_make(const char *name, uint64_t seed, int commands) {
    struct diag notices = {0};
    struct play *play = saved_start(seed, &notices);
    runs_play(play, commands, NULL);
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s", recorder_save(&play->recorder)->path);
    ck_assert(play_close_files(play, NULL) && play_end(play));
    ck_assert_int_eq(rename(path, name), 0);
    input_assert_faults(&notices, "");
}

void saved_copy(const char *from, const char *to) {
    struct bytes file = runs_read(from);
    ck_assert(paths_make_folder_for(to));
    runs_write(to, file.data, file.length);
    bytes_free(&file);
}

void saved_copy_sample(const char *sample, const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/tests/samples/%s", getenv("TOP_SRCDIR"), sample);
    saved_copy(path, name);
}

void saved_set_date(const char *name, time_t date) {
    struct timespec times[] = {{date, 0}, {date, 0}};
    ck_assert_int_eq(utimensat(AT_FDCWD, name, times, 0), 0);
}

void saved_damage(const char *name, size_t offset) {
    FILE *file = fopen(name, "r+b");
    ck_assert(file && fseek(file, (long)offset, SEEK_SET) == 0);
    int byte = getc(file);
    ck_assert(fseek(file, (long)offset, SEEK_SET) == 0 && putc(~byte, file) != EOF);
    ck_assert_int_eq(fclose(file), 0);
}

void saved_assert_newest(const char *name) {
    char *newest = saves_newest_unfinished();
    ck_assert_ptr_nonnull(newest);
    ck_assert_str_eq(strrchr(newest, '/') + 1, name);
    free(newest);
}
