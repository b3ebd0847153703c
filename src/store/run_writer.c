/* run_writer.c - turning a game, command by command, into the frames of a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/run_writer.h"

#include "game/snapshot.h"
#include "store/patch.h"

#include <stdlib.h>

enum {
    /* A checkpoint waits for this many times the last one's size in other frames, so however large
     * they grow they stay a fixed share of the file. */
    CHECKPOINT_SPACING = 16,
    CHECKPOINT_FEWEST_BYTES_APART = 64 * 1024,
    /* Every tick changes the clock. One whose patch is no longer than this, with its lengths and
     * one short run, has changed nothing that shows. */
    IDLE_PATCH_BYTES = 10,
    CLOCK_FEWEST_MS_APART = 1000,
};

static const struct bytes nothing;

static void seal(struct run_writer *writer, size_t begun, enum run_frame_kind kind) {
    run_frame_seal(&writer->out, begun, kind, writer->length);
    writer->length += (int64_t)(writer->out.length - begun);
}

/* A checkpoint has the time in any case, so that a reader may start from it. */
static void set_clock(struct run_entry *entry, int64_t date_ms) {
    entry->has_clock = date_ms > 0 && date_ms <= RUN_CLOCK_MS_MAX &&
                       (entry->kind != RUN_COMMAND ||
                        llabs(date_ms - entry->played_at_ms) >= CLOCK_FEWEST_MS_APART);
    if (entry->has_clock)
        entry->played_at_ms = date_ms;
}

static size_t begin_entry(struct run_writer *writer, enum run_frame_kind kind, bool has_archive,
                          struct run_moment moment) {
    writer->entry.kind = kind;
    writer->entry.has_archive = has_archive;
    writer->entry.assisted = moment.assisted;
    set_clock(&writer->entry, moment.date_ms);
    size_t begun = run_frame_begin(&writer->out);
    struct codec codec = codec_writer(&writer->out);
    /* A writing codec changes no value. */
    run_entry_codec(&codec, &writer->entry, (struct events *)moment.events);
    return begun;
}

/* Leaves the old bytes' memory to be used again. */
static void adopt_fresh(struct run_writer *writer, struct bytes *part) {
    struct bytes old = *part;
    *part = writer->fresh;
    writer->fresh = old;
    writer->fresh.length = 0;
}

static void add_archive_patch(struct run_writer *writer, const struct game *game) {
    snapshot_write_archive(game, &writer->fresh);
    patch_write(&writer->archive, &writer->fresh, &writer->out);
    adopt_fresh(writer, &writer->archive);
    writer->archive_revision = game->archive_revision;
}

static void plan_checkpoint(struct run_writer *writer, int64_t last_offset, size_t last_bytes) {
    int64_t gap = (int64_t)last_bytes * CHECKPOINT_SPACING;
    writer->next_checkpoint =
        last_offset + (gap > CHECKPOINT_FEWEST_BYTES_APART ? gap : CHECKPOINT_FEWEST_BYTES_APART);
}

static void add_checkpoint(struct run_writer *writer, struct run_moment moment) {
    size_t begun = begin_entry(writer, RUN_CHECKPOINT, true, moment);
    patch_write(&nothing, &writer->archive, &writer->out);
    patch_write(&nothing, &writer->state, &writer->out);
    plan_checkpoint(writer, writer->length, writer->out.length - begun);
    seal(writer, begun, RUN_CHECKPOINT);
}

static void mark_if_over(struct run_writer *writer, const struct game *game) {
    if (game_is_over(game))
        seal(writer, run_frame_begin(&writer->out), RUN_OVER);
}

void run_writer_start(struct run_writer *writer, struct run_moment moment) {
    *writer =
        (struct run_writer){.length = RUN_HEADER_BYTES,
                            .entry = {.rules_version = RULES_VERSION, .midway = moment.midway},
                            .archive_revision = moment.game->archive_revision};
    run_header_write(&writer->out);
    size_t begun = run_frame_begin(&writer->out);
    snapshot_write_setup(moment.game, &writer->out);
    seal(writer, begun, RUN_SETUP);
    snapshot_write_archive(moment.game, &writer->archive);
    snapshot_write_state(moment.game, &writer->state);
    add_checkpoint(writer, moment);
    writer->entry.midway = false;
    mark_if_over(writer, moment.game);
}

void run_writer_resume(struct run_writer *writer, const struct run_reader *reader,
                       struct run_moment moment) {
    *writer = (struct run_writer){
        .length = reader->offset,
        .entry = {.rules_version = RULES_VERSION, .command_count = reader->entry.command_count}};
    plan_checkpoint(writer, reader->checkpoint.offset, reader->checkpoint_bytes);
    bytes_append(&writer->archive, reader->archive.data, reader->archive.length);
    snapshot_write_state(moment.game, &writer->state);

    size_t begun = begin_entry(writer, RUN_SESSION, true, moment);
    add_archive_patch(writer, moment.game);
    patch_write(&nothing, &writer->state, &writer->out);
    seal(writer, begun, RUN_SESSION);
    mark_if_over(writer, moment.game);
}

static void add_command(struct run_writer *writer, struct command command, struct run_moment moment,
                        bool may_hold_back) {
    int64_t stored_ms = writer->entry.played_at_ms;
    writer->entry.command = command;
    writer->entry.idle_ticks = writer->idle_ticks;
    size_t begun = begin_entry(writer, RUN_COMMAND, writer->archive_changed, moment);
    if (writer->archive_changed)
        add_archive_patch(writer, moment.game);
    size_t patch_start = writer->out.length;
    snapshot_write_state(moment.game, &writer->fresh);
    patch_write(&writer->state, &writer->fresh, &writer->out);
    if (may_hold_back && writer->out.length - patch_start <= IDLE_PATCH_BYTES) {
        writer->out.length = begun;
        writer->fresh.length = 0;
        writer->entry.played_at_ms = stored_ms;
        writer->idle_ticks++;
        return;
    }
    adopt_fresh(writer, &writer->state);
    seal(writer, begun, RUN_COMMAND);
    writer->entry.command_count += writer->idle_ticks + 1;
    writer->idle_ticks = 0;
    if (writer->length >= writer->next_checkpoint)
        add_checkpoint(writer, moment);
    mark_if_over(writer, moment.game);
}

void run_writer_add(struct run_writer *writer, struct command command, struct run_moment moment) {
    writer->archive_changed = moment.game->archive_revision != writer->archive_revision;
    add_command(writer, command, moment,
                command.kind == COMMAND_TICK && game_is_in_real_time(moment.game) &&
                    moment.events->count == 0 && !writer->archive_changed &&
                    writer->idle_ticks < RUN_IDLE_TICKS_MAX);
}

void run_writer_flush(struct run_writer *writer, struct run_moment moment) {
    if (writer->idle_ticks == 0)
        return;
    writer->idle_ticks--;
    add_command(writer, (struct command){.kind = COMMAND_TICK}, moment, false);
}

void run_writer_free(struct run_writer *writer) {
    bytes_free(&writer->out);
    bytes_free(&writer->archive);
    bytes_free(&writer->state);
    bytes_free(&writer->fresh);
}
