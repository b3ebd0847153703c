/* run_format.c - the bytes of a run file's header and frames. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/run_format.h"

#include "base/checksum.h"
#include "store/file.h"
#include "store/varint.h"

#include <string.h>

enum { WORD_BYTES = 4, CHECKED_HEAD_BYTES = RUN_HEAD_BYTES - WORD_BYTES };
enum { FLAG_ASSISTED = 1, FLAG_ARCHIVE = 2, FLAG_CLOCK = 4, FLAG_MIDWAY = 8, FLAGS_MAX = 15 };
#define COMMAND_COUNT_MAX (UINT64_C(1) << 48)

/* Its first and last bytes show up a transfer that took the file for text. */
static const char magic[] = "\x89pokeroguec\n";
_Static_assert(sizeof magic - 1 + WORD_BYTES == RUN_HEADER_BYTES, "the magic, then the version");

static void put_word(uint8_t *out, uint32_t word) {
    for (int i = 0; i < WORD_BYTES; i++)
        out[i] = (uint8_t)(word >> 8 * i);
}

static uint32_t get_word(const uint8_t *in) {
    uint32_t word = 0;
    for (int i = 0; i < WORD_BYTES; i++)
        word |= (uint32_t)in[i] << 8 * i;
    return word;
}

size_t run_stem_length(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && strcmp(suffix, RUN_SUFFIX) == 0 ? (size_t)(suffix - path) : strlen(path);
}

void run_header_write(struct bytes *out) {
    bytes_append(out, magic, sizeof magic - 1);
    put_word(bytes_extend(out, WORD_BYTES), RUN_FORMAT_VERSION);
}

int run_header_renew(int descriptor) {
    uint8_t version[WORD_BYTES];
    put_word(version, RUN_FORMAT_VERSION);
    int64_t offset = sizeof magic - 1;
    return file_write_at(descriptor, version, sizeof version, &offset);
}

uint32_t run_header_read(const uint8_t header[RUN_HEADER_BYTES]) {
    return memcmp(header, magic, sizeof magic - 1) == 0 ? get_word(header + sizeof magic - 1) : 0;
}

static uint32_t head_check(const uint8_t *head, int64_t offset) {
    uint8_t place[WORD_BYTES];
    put_word(place, (uint32_t)offset);
    return checksum_add(checksum_add(CHECKSUM_START, place, sizeof place), head,
                        CHECKED_HEAD_BYTES);
}

size_t run_frame_begin(struct bytes *out) {
    bytes_extend(out, RUN_HEAD_BYTES);
    return out->length - RUN_HEAD_BYTES;
}

void run_frame_seal(struct bytes *out, size_t begun, enum run_frame_kind kind, int64_t offset) {
    uint8_t *head = out->data + begun;
    size_t length = out->length - begun - RUN_HEAD_BYTES;
    head[0] = (uint8_t)kind;
    put_word(head + 1, (uint32_t)length);
    uint32_t check = head_check(head, offset);
    put_word(head + CHECKED_HEAD_BYTES, check);
    uint32_t sum = checksum_add(check, head + RUN_HEAD_BYTES, length);
    put_word(bytes_extend(out, RUN_CHECKSUM_BYTES), sum);
}

bool run_head_read(const uint8_t bytes[RUN_HEAD_BYTES], int64_t offset, struct run_head *out) {
    *out = (struct run_head){bytes[0], get_word(bytes + 1), get_word(bytes + CHECKED_HEAD_BYTES)};
    return out->check == head_check(bytes, offset) && out->kind >= RUN_SETUP &&
           out->kind <= RUN_OVER;
}

bool run_body_is_intact(struct run_head head, const uint8_t *body) {
    return checksum_add(head.check, body, head.length) == get_word(body + head.length);
}

static int code_count(struct codec *codec, int value, int high) {
    return (int)varint_unsigned(codec, (uint64_t)value, (uint64_t)high);
}

static void events_codec(struct codec *codec, struct events *events) {
    events->count = code_count(codec, events->count, EVENTS_MAX);
    for (struct event *event = events->list; event < events->list + events->count; event++) {
        event->kind = varint_signed(codec, event->kind);
        event->who = varint_signed(codec, event->who);
        event->what = varint_signed(codec, event->what);
        event->amount = varint_signed(codec, event->amount);
        event->after = varint_signed(codec, event->after);
    }
}

static void flags_codec(struct codec *codec, struct run_entry *entry) {
    int flags = (entry->assisted ? FLAG_ASSISTED : 0) | (entry->has_archive ? FLAG_ARCHIVE : 0) |
                (entry->has_clock ? FLAG_CLOCK : 0) | (entry->midway ? FLAG_MIDWAY : 0);
    flags = code_count(codec, flags, FLAGS_MAX);
    entry->assisted = flags & FLAG_ASSISTED;
    entry->has_archive = flags & FLAG_ARCHIVE;
    entry->has_clock = flags & FLAG_CLOCK;
    entry->midway = flags & FLAG_MIDWAY;
}

void run_entry_codec(struct codec *codec, struct run_entry *entry, struct events *events) {
    flags_codec(codec, entry);
    if (entry->kind == RUN_COMMAND) {
        struct command *command = &entry->command;
        entry->idle_ticks = code_count(codec, entry->idle_ticks, RUN_IDLE_TICKS_MAX);
        /* Other rules may have other commands, so only the game can refuse one. */
        command->kind = (enum command_kind)code_count(codec, (int)command->kind, UINT8_MAX);
        for (int i = 0; i < COMMAND_ARGUMENTS; i++)
            command->arguments[i] = varint_signed(codec, command->arguments[i]);
    } else {
        entry->rules_version = code_count(codec, entry->rules_version, INT32_MAX);
        entry->command_count =
            (int64_t)varint_unsigned(codec, (uint64_t)entry->command_count, COMMAND_COUNT_MAX);
    }
    if (entry->has_clock)
        entry->played_at_ms =
            (int64_t)varint_unsigned(codec, (uint64_t)entry->played_at_ms, RUN_CLOCK_MS_MAX);
    events_codec(codec, events);
}
