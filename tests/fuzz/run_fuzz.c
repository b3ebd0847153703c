/* run_fuzz.c - any run file with right checksums is refused, or is listed, replayed and played on.
 */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/snapshot.h"
#include "play/replay.h"
#include "play/verify.h"
#include "store/run_summary.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/workout.h"

#include <stdlib.h>

enum { FRAME_OVERHEAD = RUN_HEAD_BYTES + RUN_CHECKSUM_BYTES, FRAMES_SHOWN = 24, COMMANDS = 12 };

/* A frame that claims too much gets what is left. Less than a frame stays as a torn end. */
static struct bytes with_right_checks(const uint8_t *input, size_t length) {
    struct bytes file = {0};
    run_header_write(&file);
    while (file.length + FRAME_OVERHEAD <= length) {
        const uint8_t *frame = input + file.length;
        size_t room = length - file.length - FRAME_OVERHEAD;
        struct run_head head;
        run_head_read(frame, (int64_t)file.length, &head);
        size_t begun = run_frame_begin(&file);
        bytes_append(&file, frame + RUN_HEAD_BYTES, head.length < room ? head.length : room);
        run_frame_seal(&file, begun, (enum run_frame_kind)head.kind, (int64_t)begun);
    }
    if (file.length < length)
        bytes_append(&file, input + file.length, length - file.length);
    return file;
}

static void watch(struct replay *replay) {
    struct bytes start = {0}, again = {0};
    snapshot_write_state(&replay->game, &start);
    int shown = 0;
    do
        workout_narrate(&replay->game, replay_events(replay));
    while (++shown < FRAMES_SHOWN && replay_step(replay));
    replay_seek(replay, 0);
    REQUIRE(!replay->lost);
    snapshot_write_state(&replay->game, &again);
    REQUIRE(bytes_equal(&start, &again));
    replay_seek(replay, replay->length);
    REQUIRE(!replay->lost && replay->position <= replay->length);
    bytes_free(&start);
    bytes_free(&again);
}

static enum finding verify(const char *path) {
    struct diag diag = {0};
    struct run_reader *reader = run_reader_open(path, &diag);
    REQUIRE(reader);
    enum finding finding = verify_run(reader, NULL, NULL).finding;
    run_reader_close(reader);
    return finding;
}

/* The list's game lasts from one input to the next, as it does from one save to the next. */
static void list(const char *path, bool opens) {
    static struct game scratch;
    struct run_summary summary;
    REQUIRE(run_summary_read(path, false, &scratch, &summary));
    struct bytes cached = {0};
    struct codec codec = codec_writer(&cached);
    run_summary_codec(&codec, &summary);
    REQUIRE(!codec.failed);
    bytes_free(&cached);

    struct run_reader *reader = run_reader_try(path, RUN_BY_PATH);
    REQUIRE(!opens || run_reader_seek_last(reader) || reader->stop == RUN_NEWER);
    run_reader_close(reader);
}

void fuzz_one(const uint8_t *input, size_t length) {
    struct bytes file = with_right_checks(input, length);
    char *path = fuzz_store("fuzzed" RUN_SUFFIX, &file);
    struct diag faults = {0};
    struct replay *replay = replay_open(path, &faults);
    REQUIRE(replay || faults.error_count > 0);
    list(path, replay);
    if (replay) {
        watch(replay);
        workout_play(&replay->game, COMMANDS);
        REQUIRE(verify(path) != FINDING_MATCHES || faults.error_count == 0);
    }
    replay_close(replay);
    diag_free(&faults);
    free(path);
    bytes_free(&file);
}
