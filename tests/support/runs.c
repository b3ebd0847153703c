/* runs.c - making run files, and tampering with them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/runs.h"

#include "base/checksum.h"
#include "game/snapshot.h"
#include "play/resume.h"
#include "store/file.h"
#include "tests/support/home.h"
#include "tests/support/inputs.h"

#include <check.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_BYTES_MAX = 1 << 26 };

void runs_move_home(void) {
    ck_assert(chdir(home_folder()) == 0 && setenv("HOME", home_folder(), true) == 0);
    unsetenv("XDG_DATA_HOME");
}

struct bytes runs_read(const char *name) {
    struct bytes file = {0};
    struct diag faults = {0};
    ck_assert_msg(file_read(name, FILE_BYTES_MAX, &file, &faults), "cannot read %s", name);
    return file;
}

void runs_write(const char *name, const uint8_t *bytes, size_t length) {
    remove(name);
    FILE *file = fopen(name, "wb");
    ck_assert(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

void runs_assert_bytes(const char *name, const uint8_t *bytes, size_t length) {
    struct bytes file = runs_read(name);
    ck_assert_msg(file.length == length && (length == 0 || memcmp(file.data, bytes, length) == 0),
                  "%s has changed", name);
    bytes_free(&file);
}

size_t runs_size(const char *name) {
    struct stat status;
    ck_assert_int_eq(stat(name, &status), 0);
    return (size_t)status.st_size;
}

/* No assertion, since each one writes to a file of Check's. */
void runs_limit_file_size(size_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    signal(SIGXFSZ, bytes ? SIG_IGN : SIG_DFL);
    setrlimit(RLIMIT_FSIZE, &limit);
}

struct play *runs_start(enum mode mode, uint64_t seed, const char *name) {
    struct launch_plan plan = {.mode = mode,
                               .seeded = true,
                               .seed = seed,
                               .trainer_count = LAUNCH_DEFAULT,
                               .versus.opponent = seed % 2 ? VERSUS_SECOND_PLAYER : SKILL_TRAINER,
                               .record_path = name};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, NULL, &error);
    ck_assert_msg(play, "%s", input_faults(&error.faults));
    return play;
}

struct play *runs_resume(const char *name) {
    struct launch_error error = {0};
    struct play *play = resume_run(name, NULL, &error);
    ck_assert_msg(play, "%s: %s", name, input_faults(&error.faults));
    return play;
}

char *runs_refusal(const char *name) {
    struct launch_error error = {0};
    ck_assert_ptr_null(resume_run(name, NULL, &error));
    ck_assert_str_eq(error.path, name);
    char *causes = input_faults(&error.faults);
    launch_error_free(&error);
    return causes;
}

struct verification runs_verify(const char *name) {
    struct diag faults = {0};
    struct run_reader *reader = run_reader_open(name, &faults);
    struct verification result = {.finding = FINDING_UNSOUND};
    if (reader)
        result = verify_run(reader, NULL, NULL);
    run_reader_close(reader);
    diag_free(&faults);
    return result;
}

uint32_t runs_fingerprint(const struct game *game) {
    struct bytes bytes = {0};
    snapshot_write_archive(game, &bytes);
    snapshot_write_state(game, &bytes);
    uint32_t sum = checksum_add(CHECKSUM_START, bytes.data, bytes.length);
    bytes_free(&bytes);
    return sum;
}

void runs_play(struct play *play, int commands, struct history *history) {
    for (int done = 0;; done++) {
        if (history && play->command_count < HISTORY_MAX)
            history->after[play->command_count] = runs_fingerprint(&play->game);
        if (done == commands || game_result(&play->game) != RESULT_UNDECIDED)
            return;
        if (play_apply(play, play_ask_bot(play)) != REFUSAL_NONE)
            ck_abort_msg("the bot's command was refused");
    }
}

static size_t body_length(const struct bytes *file, size_t frame) {
    struct run_head head;
    run_head_read(file->data + frame, (int64_t)frame, &head);
    return head.length;
}

size_t runs_frame_at(const struct bytes *file, size_t offset) {
    for (size_t frame = RUN_HEADER_BYTES;;) {
        size_t next = frame + RUN_HEAD_BYTES + body_length(file, frame) + RUN_CHECKSUM_BYTES;
        if (offset < next)
            return frame;
        frame = next;
    }
}

void runs_reseal(struct bytes *file, size_t frame) {
    struct bytes start = *file;
    start.length = frame + RUN_HEAD_BYTES + body_length(file, frame);
    run_frame_seal(&start, frame, file->data[frame], (int64_t)frame);
}
