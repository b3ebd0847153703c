/* run_reader.c - stepping through an untrusted run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/run_reader.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "game/snapshot.h"
#include "store/patch.h"
#include "text/display.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { COUNT_UNKNOWN = -1 };

static bool stop(struct run_reader *reader, enum run_stop why) {
    reader->stop = why;
    reader->error = errno;
    return false;
}

static bool read_exactly(struct run_reader *reader, uint8_t *out, size_t count) {
    return fread(out, 1, count, reader->file) == count ||
           stop(reader, ferror(reader->file) ? RUN_UNREADABLE : RUN_TORN);
}

/* After a power cut a file may have its new length, but zeros for what was never stored. */
static bool is_blank_to_end(struct run_reader *reader, const uint8_t head[RUN_HEAD_BYTES]) {
    static const uint8_t blank[RUN_HEAD_BYTES];
    int byte = memcmp(head, blank, sizeof blank) != 0;
    while (byte == 0)
        byte = getc(reader->file);
    return byte == EOF && !ferror(reader->file);
}

/* Only the archive has no small bound, and it grows by a map at a time. Its capacity is at least
 * the longest that it has been, even after a seek back. */
static bool is_too_long(const struct run_reader *reader, uint32_t length) {
    enum { SPARE_BYTES = 64 << 20 };
    return length > INT32_MAX || length > (uint64_t)reader->archive.capacity + SPARE_BYTES;
}

static bool read_frame(struct run_reader *reader, struct run_head *head) {
    int64_t left = reader->size - reader->offset;
    uint8_t bytes[RUN_HEAD_BYTES];
    if (left < RUN_HEAD_BYTES)
        return stop(reader, left == 0 ? RUN_AT_END : RUN_TORN);
    if (!read_exactly(reader, bytes, sizeof bytes))
        return false;
    if (!run_head_read(bytes, reader->offset, head)) {
        bool blank = is_blank_to_end(reader, bytes);
        reader->blank_end = blank && left > RUN_HEAD_BYTES + RUN_CHECKSUM_BYTES;
        return stop(reader, blank ? RUN_TORN : RUN_DAMAGED);
    }
    if (head->length > left - RUN_HEAD_BYTES - RUN_CHECKSUM_BYTES)
        return stop(reader, RUN_TORN);
    if (is_too_long(reader, head->length))
        return stop(reader, RUN_DAMAGED);

    size_t count = (size_t)head->length + RUN_CHECKSUM_BYTES;
    reader->body.length = 0;
    if (!read_exactly(reader, bytes_extend(&reader->body, count), count))
        return false;
    return run_body_is_intact(*head, reader->body.data) || stop(reader, RUN_DAMAGED);
}

static size_t frame_bytes(const struct run_reader *reader) {
    return RUN_HEAD_BYTES + reader->body.length;
}

static enum run_stop parse_frame(struct run_reader *reader, struct run_head head) {
    const struct run_entry *last = &reader->entry;
    struct run_entry *next = &reader->next;
    *next = (struct run_entry){.kind = (enum run_frame_kind)head.kind,
                               .played_at_ms = last->played_at_ms};
    struct codec codec = codec_reader(reader->body.data, head.length);
    run_entry_codec(&codec, next, &reader->next_events);
    if (next->rules_version > RULES_VERSION)
        return RUN_NEWER;
    if (next->kind == RUN_COMMAND) {
        next->rules_version = last->rules_version;
        next->command_count = last->command_count + next->idle_ticks + 1;
    } else if (last->command_count != COUNT_UNKNOWN) {
        codec_require(&codec, next->command_count == last->command_count);
    }
    /* A setup stands for no frame yet, and only a checkpoint needs nothing before it. */
    if (last->kind == RUN_SETUP)
        codec_require(&codec, next->kind == RUN_CHECKPOINT);
    else if (next->kind == RUN_CHECKPOINT)
        codec_require(&codec, next->rules_version == last->rules_version);

    reader->patches = codec;
    if (next->has_archive)
        patch_check(&codec, next->kind == RUN_CHECKPOINT ? 0 : reader->archive.length);
    patch_check(&codec, next->kind == RUN_COMMAND ? reader->state.length : 0);
    return codec_require(&codec, codec.left == 0) ? RUN_NOT_STOPPED : RUN_DAMAGED;
}

const struct run_entry *run_reader_peek(struct run_reader *reader) {
    struct run_head head;
    while (!reader->peeked && reader->stop == RUN_NOT_STOPPED && read_frame(reader, &head)) {
        if (head.kind == RUN_OVER && head.length == 0) {
            reader->marked_over = true;
            reader->offset += (int64_t)frame_bytes(reader);
        } else if (head.kind == RUN_OVER || head.kind == RUN_SETUP) {
            stop(reader, RUN_DAMAGED);
        } else {
            reader->stop = parse_frame(reader, head);
            reader->peeked = reader->stop == RUN_NOT_STOPPED;
        }
    }
    return reader->peeked ? &reader->next : NULL;
}

bool run_reader_take(struct run_reader *reader) {
    if (!run_reader_peek(reader))
        return false;
    reader->peeked = reader->marked_over = false;
    reader->archive_changed |= reader->next.rules_version != reader->entry.rules_version;
    reader->entry = reader->next;
    reader->events.count = reader->next_events.count;
    memcpy(reader->events.list, reader->next_events.list,
           (size_t)reader->events.count * sizeof(struct event));

    if (reader->entry.kind == RUN_CHECKPOINT) {
        reader->checkpoint = (struct run_bookmark){reader->offset, reader->entry.command_count};
        reader->checkpoint_bytes = frame_bytes(reader);
        reader->archive.length = 0;
        reader->archive_changed = true;
    }
    if (reader->entry.has_archive) {
        patch_apply(&reader->patches, &reader->archive);
        reader->archive_changed = true;
    }
    if (reader->entry.kind != RUN_COMMAND)
        reader->state.length = 0;
    patch_apply(&reader->patches, &reader->state);
    reader->frame_offset = reader->offset;
    reader->offset += (int64_t)frame_bytes(reader);
    return true;
}

bool run_reader_seek(struct run_reader *reader, struct run_bookmark checkpoint) {
    reader->entry = (struct run_entry){RUN_SETUP, .command_count = checkpoint.command_count};
    reader->offset = checkpoint.offset;
    reader->peeked = false;
    reader->stop = RUN_NOT_STOPPED;
    if (fseeko(reader->file, (off_t)checkpoint.offset, SEEK_SET) != 0)
        return stop(reader, RUN_UNREADABLE);
    return run_reader_take(reader);
}

bool run_reader_rewind(struct run_reader *reader) {
    return run_reader_seek(reader, (struct run_bookmark){reader->first_checkpoint, 0});
}

/* A head's check covers its offset, so other bytes can hardly pass for one; and then they fail the
 * body's check. */
static bool seek_last_in(struct run_reader *reader, const uint8_t *bytes, size_t length,
                         int64_t start) {
    for (size_t at = length; at-- > 0 && reader->stop != RUN_NEWER;) {
        struct run_head head;
        struct run_bookmark checkpoint = {start + (int64_t)at, COUNT_UNKNOWN};
        if (bytes[at] == RUN_CHECKPOINT && at + RUN_HEAD_BYTES <= length &&
            run_head_read(bytes + at, checkpoint.offset, &head) &&
            run_reader_seek(reader, checkpoint))
            return true;
    }
    return false;
}

bool run_reader_seek_last(struct run_reader *reader) {
    enum { STRIDE = 16384 };
    for (int64_t start = reader->size / STRIDE * STRIDE; start >= 0 && reader->stop != RUN_NEWER;
         start -= STRIDE) {
        uint8_t bytes[STRIDE + RUN_HEAD_BYTES - 1];
        ssize_t count = pread(fileno(reader->file), bytes, sizeof bytes, (off_t)start);
        if (count < 0)
            return stop(reader, RUN_UNREADABLE);
        if (seek_last_in(reader, bytes, (size_t)count, start))
            return true;
    }
    return false;
}

static uint32_t add_number(uint32_t sum, uint64_t number) {
    for (size_t i = 0; i < sizeof number; i++)
        sum = checksum_add(sum, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
    return sum;
}

/* Without a clock, two runs of one seed are told apart by how they open. A session that is added
 * later has a clock, and so never changes the opening. */
static uint32_t sum_opening(struct run_reader *reader) {
    enum { OPENING_COMMANDS = 64 };
    uint32_t sum = checksum_add(CHECKSUM_START, reader->state.data, reader->state.length);
    while (run_reader_take(reader) && reader->entry.played_at_ms == 0 &&
           reader->entry.command_count <= OPENING_COMMANDS)
        if (reader->entry.kind == RUN_COMMAND)
            sum = add_number(add_number(sum, reader->entry.command.kind),
                             (uint64_t)reader->entry.command.arguments[0]);
    run_reader_rewind(reader);
    return sum;
}

uint64_t run_reader_identify(struct run_reader *reader, uint64_t seed) {
    int64_t started_at_ms = reader->entry.played_at_ms;
    uint32_t start = started_at_ms > 0 ? (uint32_t)started_at_ms : sum_opening(reader);
    return (uint64_t)add_number(CHECKSUM_START, seed) << 32 | start;
}

static bool open_file(struct run_reader *reader, const char *path, int shared) {
    /* Opening a named pipe that has no writer would block for ever. */
    int descriptor = shared == RUN_BY_PATH
                         ? open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)
                         : fcntl(shared, F_DUPFD_CLOEXEC, 0);
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0 ||
        !(reader->file = fdopen(descriptor, "rb"))) {
        stop(reader, RUN_UNREADABLE);
        if (descriptor >= 0)
            close(descriptor);
        return false;
    }
    reader->size = status.st_size;
    if (!S_ISREG(status.st_mode))
        return stop(reader, RUN_NOT_REGULAR);
    return fseeko(reader->file, 0, SEEK_SET) == 0 || stop(reader, RUN_UNREADABLE);
}

static bool read_header(struct run_reader *reader) {
    uint8_t header[RUN_HEADER_BYTES];
    if (read_exactly(reader, header, sizeof header))
        reader->format_version = run_header_read(header);
    reader->offset = RUN_HEADER_BYTES;
    if (run_reader_has_failed(reader))
        return false;
    if (reader->format_version == 0)
        return stop(reader, RUN_FOREIGN);
    return reader->format_version <= RUN_FORMAT_VERSION || stop(reader, RUN_NEWER);
}

static void read_start(struct run_reader *reader) {
    struct run_head head;
    if (!read_frame(reader, &head))
        return;
    if (head.kind != RUN_SETUP) {
        stop(reader, RUN_DAMAGED);
        return;
    }
    bytes_append(&reader->setup, reader->body.data, head.length);
    reader->first_checkpoint = reader->offset + (int64_t)frame_bytes(reader);
    run_reader_rewind(reader);
    reader->starts_midway = reader->entry.midway;
    reader->setup_rules_version = reader->entry.rules_version;
}

struct run_reader *run_reader_try(const char *path, int descriptor) {
    struct run_reader *reader = memory_zeroed(1, sizeof *reader);
    if (open_file(reader, path, descriptor) && read_header(reader))
        read_start(reader);
    return reader;
}

struct run_reader *run_reader_open(const char *path, struct diag *diag) {
    struct run_reader *reader = run_reader_try(path, RUN_BY_PATH);
    if (reader->stop == RUN_NOT_STOPPED)
        return reader;
    run_reader_explain(reader, diag);
    run_reader_close(reader);
    return NULL;
}

void run_reader_close(struct run_reader *reader) {
    if (!reader)
        return;
    if (reader->file)
        fclose(reader->file);
    bytes_free(&reader->setup);
    bytes_free(&reader->archive);
    bytes_free(&reader->state);
    bytes_free(&reader->body);
    free(reader);
}

static bool reject_from(struct run_reader *reader, int64_t offset) {
    reader->offset = offset;
    reader->peeked = false;
    return stop(reader, RUN_DAMAGED);
}

bool run_reader_load_setup(struct run_reader *reader, struct game *game) {
    reader->archive_changed = true;
    return snapshot_read_setup(game, reader->setup.data, reader->setup.length,
                               reader->setup_rules_version) ||
           reject_from(reader, RUN_HEADER_BYTES);
}

bool run_reader_load(struct run_reader *reader, struct game *game) {
    int version = reader->entry.rules_version;
    bool sound =
        (!reader->archive_changed ||
         snapshot_read_archive(game, reader->archive.data, reader->archive.length, version)) &&
        snapshot_read_state(game, reader->state.data, reader->state.length, version);
    reader->archive_changed = !sound;
    return sound || reject_from(reader, reader->frame_offset);
}

void run_reader_explain(const struct run_reader *reader, struct diag *diag) {
    if (reader->stop == RUN_UNREADABLE)
        diag_error(diag, 0, 0, N_("cannot read the file: %s"), display_error(reader->error).text);
    else if (reader->stop == RUN_NOT_REGULAR)
        diag_error(diag, 0, 0, N_("this is not a regular file"));
    else if (reader->stop == RUN_FOREIGN)
        diag_error(diag, 0, 0, N_("this is not a saved or recorded game"));
    else if (reader->stop == RUN_NEWER)
        diag_error(diag, 0, 0, N_("this file is from a newer pokeroguec, and is left as it is"));
    else if (reader->stop == RUN_DAMAGED)
        diag_error(diag, 0, 0, N_("the file is damaged from byte %lld on"),
                   (long long)reader->offset);
    else
        diag_error(diag, 0, 0, N_("the file ends before the game begins"));
}
