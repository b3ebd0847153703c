/* verify.c - playing a run's commands again, to see whether they give what it holds. */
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
    struct bytes scratch;
    int64_t command;
};

static bool part_matches(struct rerun *rerun, const struct bytes *recorded,
                         void (*write_part)(const struct game *game, struct bytes *out)) {
    rerun->scratch.length = 0;
    write_part(&rerun->game, &rerun->scratch);
    return bytes_equal(&rerun->scratch, recorded);
}

static enum finding compare(struct rerun *rerun) {
    const struct run_reader *reader = rerun->reader;
    if (rerun->events.count != reader->events.count ||
        memcmp(rerun->events.list, reader->events.list,
               (size_t)reader->events.count * sizeof(struct event)) != 0)
        return FINDING_OTHER_EVENTS;
    bool archive_may_differ = reader->entry.has_archive || reader->entry.kind != RUN_COMMAND ||
                              rerun->archive_revision != rerun->game.archive_revision;
    rerun->archive_revision = rerun->game.archive_revision;
    if (archive_may_differ && !part_matches(rerun, &reader->archive, snapshot_write_archive))
        return FINDING_OTHER_STATE;
    return part_matches(rerun, &reader->state, snapshot_write_state) ? FINDING_MATCHES
                                                                     : FINDING_OTHER_STATE;
}

static enum finding run_frame(struct rerun *rerun) {
    const struct run_entry *entry = &rerun->reader->entry;
    while (rerun->command < entry->command_count) {
        bool idle = ++rerun->command < entry->command_count;
        struct command command = idle ? (struct command){.kind = COMMAND_TICK} : entry->command;
        if (game_apply(&rerun->game, command, &rerun->events) != REFUSAL_NONE)
            return FINDING_REFUSED;
        if (idle && rerun->events.count > 0)
            return FINDING_OTHER_EVENTS;
    }
    return compare(rerun);
}

/* What other rules did can only be taken on trust. */
static enum finding adopt_frame(struct rerun *rerun) {
    rerun->command = rerun->reader->entry.command_count;
    rerun->events = rerun->reader->events;
    return run_reader_load(rerun->reader, &rerun->game) ? FINDING_MATCHES : FINDING_UNSOUND;
}

static enum finding start(struct rerun *rerun) {
    if (!run_reader_load_setup(rerun->reader, &rerun->game))
        return FINDING_UNSOUND;
    if (rerun->reader->entry.rules_version != RULES_VERSION)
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
    bool under_our_rules = reader->entry.rules_version == RULES_VERSION;
    while (result.finding == FINDING_MATCHES && run_reader_take(reader)) {
        bool was_under_our_rules = under_our_rules;
        under_our_rules = reader->entry.rules_version == RULES_VERSION;
        if (!under_our_rules)
            result.skipped += reader->entry.command_count - rerun->command;
        result.finding =
            under_our_rules && was_under_our_rules ? run_frame(rerun) : adopt_frame(rerun);
        if (progress)
            progress(reader, context);
    }
    if (result.finding == FINDING_MATCHES && run_reader_has_failed(reader))
        result.finding = FINDING_UNSOUND;
    /* An archive that changed without saying so would otherwise pass. */
    if (result.finding == FINDING_MATCHES && under_our_rules &&
        !part_matches(rerun, &reader->archive, snapshot_write_archive))
        result.finding = FINDING_OTHER_STATE;

    result.command = rerun->command;
    game_free(&rerun->game);
    bytes_free(&rerun->scratch);
    free(rerun);
    return result;
}
