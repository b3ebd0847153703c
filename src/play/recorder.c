/* recorder.c - keeping a game in its run files as it is played. */
#include "play/recorder.h"

#include "store/saves.h"

#include <errno.h>
#include <string.h>

bool recorder_add_file(struct recorder *recorder, const char *path, struct launch_error *failure) {
    struct appender *file = &recorder->files[recorder->file_count];
    int error = appender_create(file, path);
    if (!error) {
        recorder->file_count++;
        return true;
    }
    appender_close(file);
    diag_error(launch_error_blame(failure, path, error == EEXIST), 0, 0,
               N_("cannot write the file: %s"), strerror(error));
    return false;
}

void recorder_add_save(struct recorder *recorder, uint64_t seed, struct diag *store_errors) {
    char *stem = saves_new_stem(seed);
    if (stem)
        appender_create_later(&recorder->files[recorder->file_count++], stem);
    else
        diag_error(store_errors, 0, 0, N_("cannot save the game, since HOME is not set"));
    free(stem);
}

static void store_frames(struct recorder *recorder, bool sync) {
    struct bytes *frames = &recorder->writer.out;
    for (int i = 0; i < recorder->file_count; i++)
        if (appender_add(&recorder->files[i], frames->data, frames->length) == 0 && sync)
            appender_sync(&recorder->files[i]);
    frames->length = 0;
}

void recorder_start(struct recorder *recorder, struct run_moment moment) {
    if (recorder->file_count == 0)
        return;
    run_writer_start(&recorder->writer, moment);
    recorder->opening_bytes = recorder->writer.length;
    recorder->phase = moment.game->phase;
    store_frames(recorder, true);
}

void recorder_resume(struct recorder *recorder, struct appender file,
                     const struct run_reader *reader, struct run_moment moment) {
    *recorder = (struct recorder){.file_count = 1, .files = {file}, .phase = moment.game->phase};
    run_writer_resume(&recorder->writer, reader, moment);
    store_frames(recorder, true);
}

/* The end of a battle, a level, a visit or the game. */
static bool is_natural_pause(enum phase before, enum phase after) {
    return after != before && (before == PHASE_LEVEL || after == PHASE_WALK || after == PHASE_OVER);
}

void recorder_add(struct recorder *recorder, struct command command, struct run_moment moment) {
    if (recorder->file_count == 0)
        return;
    run_writer_add(&recorder->writer, command, moment);
    store_frames(recorder, recorder->writer.archive_changed ||
                               is_natural_pause(recorder->phase, moment.game->phase));
    recorder->phase = moment.game->phase;
}

const struct appender *recorder_failure(const struct recorder *recorder) {
    for (int i = 0; i < recorder->file_count; i++)
        if (recorder->files[i].error)
            return &recorder->files[i];
    return NULL;
}

void recorder_retry(struct recorder *recorder) { store_frames(recorder, false); }

static void release(struct recorder *recorder) {
    for (int i = 0; i < recorder->file_count; i++)
        appender_close(&recorder->files[i]);
    run_writer_free(&recorder->writer);
    *recorder = (struct recorder){0};
}

bool recorder_finish(struct recorder *recorder, struct run_moment moment, struct diag *diag) {
    run_writer_flush(&recorder->writer, moment);
    store_frames(recorder, false);
    bool saved = true;
    for (int i = 0; i < recorder->file_count; i++) {
        struct appender *file = &recorder->files[i];
        if (appender_finish(file) == 0)
            continue;
        saved = false;
        if (diag)
            diag_error(diag, 0, 0, N_("the latest moves are not saved in %s: %s"), file->path,
                       strerror(file->error));
        if (file->written < recorder->opening_bytes)
            appender_remove(file);
    }
    release(recorder);
    return saved;
}

void recorder_discard(struct recorder *recorder) {
    for (int i = 0; i < recorder->file_count && recorder->opening_bytes > 0; i++)
        appender_remove(&recorder->files[i]);
    release(recorder);
}
