/* resume.c - taking up a game from its run file. */
#include "play/resume.h"

#include "base/memory.h"
#include "play/scoring.h"
#include "store/saves.h"

#include <errno.h>
#include <string.h>

/* Only the last state is decoded, unless it proves unsound. */
static void read_to_end(struct run_reader *reader, struct game *game) {
    while (run_reader_take(reader))
        continue;
    if (run_reader_load(reader, game) || !run_reader_rewind(reader))
        return;
    while (run_reader_load(reader, game) && run_reader_take(reader))
        continue;
}

static void offer_sound_part(const struct run_reader *reader, const char *path, struct diag *diag) {
    if (reader->stop == RUN_NEWER || reader->offset <= reader->first_checkpoint)
        return;
    char *copy = saves_recover(path, reader->offset);
    if (copy)
        diag_error(diag, 0, 0, N_("you can continue from a copy of its sound part: %s"), copy);
    else
        diag_error(diag, 0, 0, N_("cannot copy its sound part: %s"), strerror(errno));
    free(copy);
}

static bool load_game(struct run_reader *reader, const char *path, struct game *game,
                      struct diag *diag) {
    if (run_reader_load_setup(reader, game))
        read_to_end(reader, game);
    if (run_reader_has_failed(reader)) {
        run_reader_explain(reader, diag);
        offer_sound_part(reader, path, diag);
        return false;
    }
    /* Without its mark a finished game is opened once more, which gives it one. */
    if (reader->marked_over && game_is_over(game)) {
        diag_error(diag, 0, 0, N_("this game is over; 'pokeroguec replay' shows it"));
        return false;
    }
    return true;
}

static bool take_up(struct play *play, const char *path, struct launch_error *failure) {
    /* The lock comes first, so that what is read is what will be added to. */
    struct appender file;
    int error = appender_open(&file, path);
    struct diag *diag = launch_error_blame(failure, path, error != EWOULDBLOCK);
    struct run_reader *reader = error == EWOULDBLOCK ? NULL : run_reader_open(path, diag);
    bool loaded = reader && load_game(reader, path, &play->game, diag);
    if (loaded && !error)
        error = appender_cut(&file, reader->offset);

    if (error == EWOULDBLOCK)
        diag_error(diag, 0, 0, N_("another pokeroguec is playing this game"));
    else if (loaded && error)
        diag_error(launch_error_blame(failure, path, false), 0, 0, N_("cannot write the file: %s"),
                   strerror(error));
    if (loaded && !error) {
        play->events = reader->events;
        play->command_count = reader->entry.command_count;
        play->assisted = reader->entry.assisted;
        recorder_resume(&play->recorder, file, reader, play_moment(play));
        launch_error_free(failure);
    } else {
        appender_close(&file);
    }
    run_reader_close(reader);
    return loaded && !error;
}

struct play *resume_run(const char *path, struct diag *store_errors, struct launch_error *failure) {
    struct play *play = memory_zeroed(1, sizeof *play);
    if (!take_up(play, path, failure)) {
        game_free(&play->game);
        free(play);
        return NULL;
    }
    play->store_errors = store_errors;
    play->resumed = true;
    bot_start(&play->bot, play->game.setup.seed);
    scoring_on_resuming(play);
    return play;
}
