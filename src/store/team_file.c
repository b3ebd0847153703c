/* team_file.c - a team from a file of text or from a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/team_file.h"

#include "base/memory.h"
#include "game/game.h"
#include "store/file.h"
#include "store/run_reader.h"
#include "team/text_reader.h"

#include <stdlib.h>

/* Looking into a pipe would use up its text. */
static bool is_run_file(const char *path) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    uint8_t header[RUN_HEADER_BYTES];
    bool is_run = fread(header, sizeof header, 1, file) == 1 && run_header_read(header) != 0;
    fclose(file);
    return is_run;
}

static bool load_last_state(struct run_reader *reader, struct game *game) {
    if (!run_reader_load_setup(reader, game))
        return false;
    while (run_reader_take(reader))
        continue;
    return !run_reader_has_failed(reader) && run_reader_load(reader, game);
}

static bool read_run(const char *path, int number, struct team_sheet *out, struct diag *diag) {
    struct run_reader *reader = run_reader_open(path, diag);
    if (!reader)
        return false;
    struct game *game = memory_zeroed(1, sizeof *game);
    *out = (struct team_sheet){0};
    if (load_last_state(reader, game)) {
        *out = team_sheet_of_party(game_team(game, number - 1));
        if (out->count == 0)
            diag_error(diag, 0, 0, N_("this run has no such team"));
    } else {
        run_reader_explain(reader, diag);
    }
    game_free(game);
    free(game);
    run_reader_close(reader);
    return out->count > 0;
}

bool team_file_read(const char *path, int number, struct team_sheet *out, struct diag *diag) {
    bool is_input = strcmp(path, "-") == 0;
    if (!is_input && is_run_file(path))
        return read_run(path, number, out, diag);
    struct bytes bytes = {0};
    bool sound = is_input ? file_read_input(TEAM_TEXT_BYTES_MAX, &bytes, diag)
                          : file_read(path, TEAM_TEXT_BYTES_MAX, &bytes, diag);
    sound = sound && team_text_read(bytes.data, bytes.length, number, out, diag);
    bytes_free(&bytes);
    return sound;
}
