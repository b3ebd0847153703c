/* recorder.c - keeping a game in its run files as it is played. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/recorder.h"

#include "store/saves.h"
#include "text/display.h"

#include <errno.h>
#include <stdlib.h>

bool recorder_add_file(struct recorder *recorder, const char *path, struct launch_error *failure) {
    struct appender *file = &recorder->list[recorder->count].file;
    int error = appender_create(file, path);
    if (!error) {
        recorder->count++;
        return true;
    }
    appender_close(file);
    diag_error(launch_error_blame(failure, path, error == EEXIST), 0, 0,
               N_("cannot write the file: %s"), display_error(error).text);
    return false;
}

void recorder_add_save(struct recorder *recorder, uint64_t seed, struct diag *store_errors) {
    char *stem = saves_new_stem(seed);
    if (stem)
        appender_create_later(&recorder->list[recorder->count++].file, stem);
    else
        diag_error(store_errors, 0, 0, N_("cannot save the game, since HOME is not set"));
    free(stem);
}

static void tell_news(struct appender *file, struct diag *notices) {
    if (file->rewritten && notices)
        diag_warning(notices, 0,
                     N_("the game's file was removed or replaced, and is written again: %s"),
                     display_bytes(file->path).text);
    if (file->set_aside && notices)
        diag_warning(notices, 0, N_("the file that had taken its place is now %s"),
                     display_bytes(file->set_aside).text);
    free(file->set_aside);
    file->set_aside = NULL;
    file->rewritten = false;
}

static void store_frames(struct recording *recording, bool sync, struct diag *notices) {
    struct bytes *frames = &recording->writer.out;
    if (appender_add(&recording->file, frames->data, frames->length) == 0 && sync)
        appender_sync(&recording->file);
    frames->length = 0;
    tell_news(&recording->file, notices);
}

static void start(struct recording *recording, struct run_moment moment, struct diag *notices) {
    run_writer_start(&recording->writer, moment);
    recording->opening_bytes = recording->writer.length;
    store_frames(recording, true, notices);
}

/* The past of a file that was overwritten is gone, but the game can still be saved. */
static void store_or_start_over(struct recording *recording, struct run_moment moment, bool sync,
                                struct diag *notices) {
    store_frames(recording, sync, notices);
    if (!recording->file.overwritten)
        return;
    appender_start_over(&recording->file);
    run_writer_free(&recording->writer);
    start(recording, moment, notices);
}

void recorder_start(struct recorder *recorder, struct run_moment moment) {
    recorder->phase = moment.game->phase;
    for (int i = 0; i < recorder->count; i++)
        start(&recorder->list[i], moment, recorder->notices);
}

void recorder_resume(struct recorder *recorder, struct appender file,
                     const struct run_reader *reader, struct run_moment moment) {
    struct recording *recording = &recorder->list[recorder->count++];
    recording->file = file;
    recorder->phase = moment.game->phase;
    run_writer_resume(&recording->writer, reader, moment);
    store_frames(recording, true, recorder->notices);
}

/* The end of a battle, a level, a visit or the game. */
static bool is_natural_pause(enum phase before, enum phase after) {
    return after != before && (before == PHASE_LEVEL || after == PHASE_WALK || after == PHASE_OVER);
}

void recorder_add(struct recorder *recorder, struct command command, struct run_moment moment) {
    for (int i = 0; i < recorder->count; i++) {
        struct recording *recording = &recorder->list[i];
        run_writer_add(&recording->writer, command, moment);
        bool sync = recording->writer.archive_changed ||
                    is_natural_pause(recorder->phase, moment.game->phase);
        store_or_start_over(recording, moment, sync, recorder->notices);
    }
    recorder->phase = moment.game->phase;
}

const struct appender *recorder_failure(const struct recorder *recorder) {
    for (int i = 0; i < recorder->count; i++)
        if (recorder->list[i].file.error)
            return &recorder->list[i].file;
    return NULL;
}

void recorder_retry(struct recorder *recorder) {
    for (int i = 0; i < recorder->count; i++)
        store_frames(&recorder->list[i], false, recorder->notices);
}

/* Its own save comes after any recording. */
const struct appender *recorder_save(const struct recorder *recorder) {
    return recorder->count > 0 ? &recorder->list[recorder->count - 1].file : NULL;
}

static void release_last(struct recorder *recorder, bool remove_if_new) {
    struct recording *recording = &recorder->list[--recorder->count];
    if (remove_if_new && recording->opening_bytes > 0)
        appender_remove(&recording->file);
    appender_close(&recording->file);
    run_writer_free(&recording->writer);
    *recording = (struct recording){0};
}

bool recorder_finish(struct recorder *recorder, struct run_moment moment, struct diag *diag) {
    bool saved = true;
    while (recorder->count > 0) {
        struct recording *recording = &recorder->list[recorder->count - 1];
        struct appender *file = &recording->file;
        run_writer_flush(&recording->writer, moment);
        store_or_start_over(recording, moment, false, diag);
        if (appender_finish(file) != 0 && diag)
            diag_error(diag, 0, 0, N_("the latest moves are not saved in %s: %s"),
                       display_bytes(file->path).text, display_error(file->error).text);
        saved &= !file->error;
        release_last(recorder, file->written < recording->opening_bytes);
    }
    return saved;
}

void recorder_discard(struct recorder *recorder) {
    while (recorder->count > 0)
        release_last(recorder, true);
}

void recorder_discard_save(struct recorder *recorder) {
    if (recorder->count > 0 && recorder_save(recorder)->makes_own_name)
        release_last(recorder, true);
}
