/* verify.c - playing a run's commands again, to see whether they give what it holds. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/verify.h"

#include "base/memory.h"
#include "game/snapshot.h"

#include <string.h>

/* One game runs through every session, so whatever a save forgets shows up as a difference. */
struct rerun {
    struct run_reader *reader;
    struct game game;
    struct events events;
    uint32_t archive_revision; /* when it was last compared */
    struct bytes scratch, ours;
    int64_t command, skipped;
};

typedef void part_writer(const struct game *game, struct bytes *out);

static bool part_matches(struct rerun *rerun, const struct bytes *recorded,
                         part_writer *write_part) {
    rerun->scratch.length = 0;
    write_part(&rerun->game, &rerun->scratch);
    return bytes_equal(&rerun->scratch, recorded);
}

static bool events_match(const struct rerun *rerun) {
    const struct events *recorded = &rerun->reader->events;
    return rerun->events.count == recorded->count &&
           memcmp(rerun->events.list, recorded->list,
                  (size_t)recorded->count * sizeof(struct event)) == 0;
}

static bool archive_may_differ(struct rerun *rerun) {
    const struct run_entry *entry = &rerun->reader->entry;
    bool revised = rerun->archive_revision != rerun->game.archive_revision;
    rerun->archive_revision = rerun->game.archive_revision;
    return revised || entry->has_archive || entry->kind != RUN_COMMAND;
}

static enum finding compare(struct rerun *rerun) {
    const struct run_reader *reader = rerun->reader;
    if (!events_match(rerun))
        return FINDING_OTHER_EVENTS;
    if (archive_may_differ(rerun) && !part_matches(rerun, &reader->archive, snapshot_write_archive))
        return FINDING_OTHER_STATE;
    return part_matches(rerun, &reader->state, snapshot_write_state) ? FINDING_MATCHES
                                                                     : FINDING_OTHER_STATE;
}

static enum finding run_commands(struct rerun *rerun) {
    const struct run_entry *entry = &rerun->reader->entry;
    while (rerun->command < entry->command_count) {
        bool idle = ++rerun->command < entry->command_count;
        struct command command = idle ? (struct command){.kind = COMMAND_TICK} : entry->command;
        if (game_apply(&rerun->game, command, &rerun->events) != REFUSAL_NONE)
            return FINDING_REFUSED;
        if (idle && rerun->events.count > 0)
            return FINDING_OTHER_EVENTS;
    }
    return FINDING_MATCHES;
}

static enum finding check_frame(struct rerun *rerun) {
    enum finding finding = run_commands(rerun);
    return finding == FINDING_MATCHES ? compare(rerun) : finding;
}

static enum finding adopt_frame(struct rerun *rerun) {
    rerun->command = rerun->reader->entry.command_count;
    rerun->events = rerun->reader->events;
    return run_reader_load(rerun->reader, &rerun->game) ? FINDING_MATCHES : FINDING_UNSOUND;
}

static void write_whole(const struct game *game, struct bytes *out) {
    snapshot_write_archive(game, out);
    snapshot_write_state(game, out);
}

/* Older rules were free to do otherwise, so a difference is no fault: those commands are skipped,
 * and the next start from what the file holds. The two games are compared in today's layout. */
static enum finding check_older_frame(struct rerun *rerun) {
    int64_t commands = rerun->reader->entry.command_count - rerun->command;
    bool same = run_commands(rerun) == FINDING_MATCHES && events_match(rerun);
    bool with_archive = archive_may_differ(rerun);
    part_writer *write_part = with_archive ? write_whole : snapshot_write_state;
    rerun->ours.length = 0;
    write_part(&rerun->game, &rerun->ours);
    rerun->reader->archive_changed |= with_archive;
    enum finding finding = adopt_frame(rerun);
    if (finding == FINDING_MATCHES && !(same && part_matches(rerun, &rerun->ours, write_part)))
        rerun->skipped += commands;
    return finding;
}

static bool is_under_our_rules(const struct run_reader *reader) {
    return reader->entry.rules_version == RULES_VERSION;
}

static enum finding start(struct rerun *rerun) {
    if (!run_reader_load_setup(rerun->reader, &rerun->game))
        return FINDING_UNSOUND;
    if (!is_under_our_rules(rerun->reader) || rerun->reader->starts_midway)
        return adopt_frame(rerun);
    struct setup setup = rerun->game.setup;
    game_start(&rerun->game, &setup, &rerun->events);
    return compare(rerun);
}

struct verification verify_run(struct run_reader *reader,
                               void (*progress)(const struct run_reader *reader, void *context),
                               void *context) {
    struct rerun *rerun = memory_zeroed(1, sizeof *rerun);
    rerun->reader = reader;
    struct verification result = {.finding = start(rerun)};
    while (result.finding == FINDING_MATCHES && run_reader_take(reader)) {
        result.finding = is_under_our_rules(reader) ? check_frame(rerun) : check_older_frame(rerun);
        if (progress)
            progress(reader, context);
    }
    if (result.finding == FINDING_MATCHES && run_reader_has_failed(reader))
        result.finding = FINDING_UNSOUND;
    /* An archive that changed without saying so would otherwise pass. */
    if (result.finding == FINDING_MATCHES && is_under_our_rules(reader) &&
        !part_matches(rerun, &reader->archive, snapshot_write_archive))
        result.finding = FINDING_OTHER_STATE;

    result.command = rerun->command;
    result.skipped = rerun->skipped;
    game_free(&rerun->game);
    bytes_free(&rerun->ours);
    bytes_free(&rerun->scratch);
    free(rerun);
    return result;
}
