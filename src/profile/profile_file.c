/* profile_file.c - keeping the profile in the data folder, and in step with the saves. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "profile/credit.h"
#include "profile/profile_format.h"
#include "store/file.h"
#include "store/paths.h"
#include "text/display.h"

#include <stdlib.h>
#include <string.h>

struct sources {
    const char *path; /* of a run that is being played, or NULL */
    int descriptor;
    const struct run_choice *choice; /* to remember, or NULL */
    struct saves saves;
    struct scores scores;
};

static int credit_all(struct profile *profile, const struct sources *sources, bool is_new) {
    credit_saves(profile, &sources->saves);
    int run = sources->path ? credit_file(profile, sources->path, sources->descriptor) : 0;
    if (is_new)
        credit_scores(profile, &sources->scores);
    if (sources->choice)
        profile->choice = *sources->choice;
    return run;
}

static int set_aside(const struct kept_file *file, struct diag *diag) {
    char *aside;
    int error = kept_file_set_aside(file, &aside);
    if (!error)
        diag_warning(diag, 0,
                     N_("the profile was damaged and is rebuilt from the saves; the old one is %s"),
                     display_bytes(aside).text);
    free(aside);
    return error;
}

static bool differs_from(const struct profile *profile, const struct bytes *before) {
    struct bytes after = {0};
    profile_format.write(profile, &after);
    bool differs = !bytes_equal(&after, before);
    bytes_free(&after);
    return differs;
}

/* A damaged file waits for a caller who can tell the player. */
static int update_at(const char *path, struct profile *profile, const struct sources *sources,
                     struct diag *diag, bool is_heard) {
    struct kept_file file;
    int error = kept_file_lock(&file, path);
    enum kept_state state = kept_file_read(file.path, &profile_format, profile, diag);
    struct bytes before = {0};
    profile_format.write(profile, &before);
    int run = credit_all(profile, sources, state != KEPT_SOUND);

    bool may_write = state != KEPT_OFF_LIMITS && (state != KEPT_DAMAGED || is_heard);
    if (may_write && (state == KEPT_DAMAGED || differs_from(profile, &before))) {
        if (!error && state == KEPT_DAMAGED)
            error = set_aside(&file, diag);
        if (!error)
            error = kept_file_write(&file, &profile_format, profile);
        if (error)
            diag_warning(diag, 0, N_("cannot keep the profile in %s: %s"),
                         display_bytes(file.path).text, display_error(error).text);
    }
    bytes_free(&before);
    kept_file_unlock(&file);
    return run;
}

static int load(struct profile *out, struct sources sources, struct diag *diag) {
    *out = (struct profile){0};
    struct diag unheard = {0};
    saves_list(&sources.saves, &unheard);
    scores_load(&sources.scores, &unheard);
    char *path = paths_user_data("profile");
    /* Just looking leaves a new player's folder as it is. */
    bool has_past = path && (sources.path || sources.choice || sources.saves.count > 0 ||
                             sources.scores.count > 0 || file_exists(path));
    int run = has_past ? update_at(path, out, &sources, diag ? diag : &unheard, diag != NULL)
                       : credit_all(out, &sources, true);
    free(path);
    scores_free(&sources.scores);
    saves_free(&sources.saves);
    diag_free(&unheard);
    return run;
}

int profile_load_with(struct profile *out, const char *path, int descriptor, struct diag *diag) {
    return load(out, (struct sources){.path = path, .descriptor = descriptor}, diag);
}

void profile_remember(struct run_choice choice) {
    struct profile profile;
    load(&profile, (struct sources){.choice = &choice}, NULL);
    profile_free(&profile);
}
