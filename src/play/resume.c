/* resume.c - taking up a game from its run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/resume.h"

#include "base/memory.h"
#include "game/snapshot.h"
#include "play/crediting.h"
#include "play/scoring.h"
#include "store/recovery.h"
#include "text/display.h"

#include <errno.h>
#include <string.h>

enum { RECALLED_COMMANDS = 300 };

/* Checkpoints and sessions only repeat events, but for the very first. */
static bool has_news(const struct run_reader *reader) {
    return reader->events.count > 0 &&
           (reader->entry.kind == RUN_COMMAND || reader->frame_offset == reader->first_checkpoint);
}

/* Of the states on the way, only those that made a high score are decoded. */
static void skim(struct run_reader *reader, struct play *play) {
    struct recall_point recent[RECALLED_COMMANDS] = {{reader->checkpoint, 0}};
    int64_t eventful = 0;
    do {
        if (has_news(reader))
            recent[eventful++ % RECALLED_COMMANDS] =
                (struct recall_point){reader->checkpoint, reader->entry.command_count};
        if (snapshot_phase(&reader->state) == PHASE_HALL_OF_FAME &&
            run_reader_load(reader, &play->game))
            scoring_recall_win(play, reader->entry.assisted, reader->entry.played_at_ms);
    } while (run_reader_take(reader));
    play->recall_from = recent[eventful < RECALLED_COMMANDS ? 0 : eventful % RECALLED_COMMANDS];
}

/* If the last state proves unsound, the reader is left at the first that is. */
static void read_to_end(struct run_reader *reader, struct play *play) {
    skim(reader, play);
    if (run_reader_load(reader, &play->game) || !run_reader_rewind(reader))
        return;
    while (run_reader_load(reader, &play->game) && run_reader_take(reader))
        continue;
}

static void offer_sound_part(const struct run_reader *reader, const char *path, struct diag *diag) {
    if (reader->stop == RUN_NEWER || reader->offset <= reader->first_checkpoint)
        return;
    char *copy = recovery_copy_sound_part(path, fileno(reader->file), reader->offset);
    if (copy)
        diag_error(diag, 0, 0, N_("you can continue from a copy of its sound part: %s"),
                   display_bytes(copy).text);
    else
        diag_error(diag, 0, 0, N_("cannot copy its sound part: %s"), display_error(errno).text);
    free(copy);
}

static bool load_game(struct run_reader *reader, const char *path, struct play *play,
                      struct diag *diag) {
    bool has_start = reader->stop == RUN_NOT_STOPPED;
    if (has_start && run_reader_load_setup(reader, &play->game))
        read_to_end(reader, play);
    if (!has_start || run_reader_has_failed(reader)) {
        run_reader_explain(reader, diag);
        if (has_start)
            offer_sound_part(reader, path, diag);
        return false;
    }
    /* Without its mark a finished game is opened once more, which gives it one. */
    if (reader->marked_over && game_is_over(&play->game)) {
        diag_error(diag, 0, 0, N_("this game is over; 'pokeroguec replay' shows it"));
        return false;
    }
    return true;
}

/* Gives 0 or an errno. Part of one frame is of no use to anyone. */
static int drop_torn_end(struct appender *file, const struct run_reader *reader,
                         struct diag *notices) {
    char *kept = NULL;
    if (reader->blank_end &&
        !(kept = recovery_keep_torn(file->path, file->descriptor, reader->size)))
        return errno;
    int error = appender_cut(file, reader->offset);
    if (!error && notices && reader->stop == RUN_TORN)
        diag_warning(notices, 0,
                     N_("the save was cut short, and goes on from its last whole move: %s"),
                     display_bytes(file->path).text);
    if (notices && kept)
        diag_warning(notices, 0, N_("the file as it was found is kept in %s"),
                     display_bytes(kept).text);
    free(kept);
    return error;
}

/* Gives 0 or an errno. */
static int begin_session(struct play *play, struct appender *file,
                         const struct run_reader *reader) {
    int error = drop_torn_end(file, reader, play->store_errors);
    if (!error && reader->format_version < RUN_FORMAT_VERSION)
        error = run_header_renew(file->descriptor);
    if (error)
        return error;
    play->events = reader->events;
    play->command_count = reader->entry.command_count;
    play->assisted = reader->entry.assisted;
    recorder_resume(&play->recorder, *file, reader, play_moment(play));
    return 0;
}

static bool take_up(struct play *play, const char *path, struct launch_error *failure) {
    /* The lock comes first, so that what is read is what will be added to. */
    struct appender file;
    int error = appender_open(&file, path);
    struct diag *diag = launch_error_blame(failure, path, error != EWOULDBLOCK);
    struct run_reader *reader =
        error == EWOULDBLOCK ? NULL : run_reader_try(path, error ? RUN_BY_PATH : file.descriptor);
    bool loaded = reader && load_game(reader, path, play, diag);
    if (loaded && !error)
        error = begin_session(play, &file, reader);

    if (!reader)
        diag_error(diag, 0, 0, N_("another pokeroguec is playing this game"));
    else if (loaded && error)
        diag_error(launch_error_blame(failure, path, false), 0, 0, N_("cannot write the file: %s"),
                   display_error(error).text);
    if (loaded && !error)
        launch_error_free(failure);
    else
        appender_close(&file);
    run_reader_close(reader);
    return loaded && !error;
}

struct play *resume_run(const char *path, struct diag *store_errors, struct launch_error *error) {
    struct play *play = play_new(store_errors);
    if (!take_up(play, path, error)) {
        game_free(&play->game);
        free(play);
        return NULL;
    }
    play->resumed = true;
    bot_start(&play->bot, play->game.setup.seed);
    crediting_update(play);
    scoring_on_resuming(play);
    return play;
}

void resume_recall(const struct play *play, event_listener *listen, void *context) {
    const struct appender *file = recorder_save(&play->recorder);
    if (!play->resumed || !file)
        return;
    struct run_reader *reader = run_reader_try(file->path, file->descriptor);
    struct game *game = memory_zeroed(1, sizeof *game);
    bool going = reader->stop == RUN_NOT_STOPPED && run_reader_load_setup(reader, game) &&
                 run_reader_seek(reader, play->recall_from.checkpoint);
    for (; going && reader->entry.command_count < play->command_count;
         going = run_reader_take(reader))
        if (reader->entry.command_count >= play->recall_from.command && has_news(reader) &&
            run_reader_load(reader, game))
            listen(game, &reader->events, context);
    game_free(game);
    free(game);
    run_reader_close(reader);
}
