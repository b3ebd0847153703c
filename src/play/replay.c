/* replay.c - a run's stored states, in any order. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/replay.h"

#include "base/memory.h"

static void note_fault(struct replay *replay) {
    if (replay->faults->count == 0)
        run_reader_explain(replay->reader, replay->faults);
}

static void list_checkpoints(struct replay *replay) {
    struct run_reader *reader = replay->reader;
    size_t room = 0;
    do {
        if (reader->entry.kind != RUN_CHECKPOINT)
            continue;
        if (replay->checkpoint_count == room) {
            room = 2 * room + 1;
            replay->checkpoints =
                memory_resize(replay->checkpoints, room, sizeof *replay->checkpoints);
        }
        replay->checkpoints[replay->checkpoint_count++] = reader->checkpoint;
    } while (run_reader_take(reader));
    replay->length = reader->entry.command_count;
    if (run_reader_has_failed(reader))
        note_fault(replay);
}

static bool load(struct replay *replay, int64_t position) {
    struct run_reader *reader = replay->reader;
    size_t index = replay->checkpoint_count - 1;
    while (index > 0 && replay->checkpoints[index].command_count > position)
        index--;
    struct run_bookmark checkpoint = replay->checkpoints[index];
    bool on_the_way = !run_reader_has_failed(reader) && reader->entry.command_count <= position &&
                      reader->frame_offset >= checkpoint.offset;
    if (!on_the_way && !run_reader_seek(reader, checkpoint))
        return false;
    for (const struct run_entry *next;
         (next = run_reader_peek(reader)) && next->command_count <= position;)
        run_reader_take(reader);
    return run_reader_load(reader, &replay->game);
}

void replay_seek(struct replay *replay, int64_t position) {
    const struct run_entry *reached = &replay->reader->entry;
    position = position < 0 ? 0 : position > replay->length ? replay->length : position;
    if (!load(replay, position)) {
        /* States are checked only as they are shown, so an unsound one may turn up late. */
        note_fault(replay);
        replay->length = reached->command_count > 0 ? reached->command_count - 1 : 0;
        replay->lost = !load(replay, replay->position <= replay->length ? replay->position : 0);
    }
    replay->position = reached->command_count;
}

struct replay *replay_open(const char *path, struct diag *faults) {
    return replay_open_through(path, RUN_BY_PATH, faults);
}

struct replay *replay_open_through(const char *path, int descriptor, struct diag *faults) {
    struct run_reader *reader = run_reader_try(path, descriptor);
    struct replay *replay = memory_zeroed(1, sizeof *replay);
    replay->reader = reader;
    replay->faults = faults;
    if (reader->stop == RUN_NOT_STOPPED && run_reader_load_setup(reader, &replay->game)) {
        list_checkpoints(replay);
        if (load(replay, 0))
            return replay;
    }
    note_fault(replay);
    replay_close(replay);
    return NULL;
}

void replay_close(struct replay *replay) {
    if (!replay)
        return;
    run_reader_close(replay->reader);
    game_free(&replay->game);
    free(replay->checkpoints);
    free(replay);
}

const struct run_entry *replay_next(struct replay *replay) {
    const struct run_entry *next = replay->lost ? NULL : run_reader_peek(replay->reader);
    return next && next->command_count <= replay->length ? next : NULL;
}

bool replay_step(struct replay *replay) {
    const struct run_entry *next = replay_next(replay);
    int64_t before = replay->position;
    if (next)
        replay_seek(replay, next->command_count);
    return replay->position > before && !replay->lost;
}

bool replay_copy_game(struct replay *replay, int64_t position, struct game *out) {
    replay_seek(replay, position);
    if (replay->lost || replay->position != position)
        return false;
    replay->reader->archive_changed = true;
    return run_reader_load_setup(replay->reader, out) && run_reader_load(replay->reader, out);
}
