/* config_file.c - finding and reading the player's config. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/config_file.h"

#include "cli/report.h"
#include "config/chosen_file.h"
#include "config/read.h"
#include "store/file.h"
#include "store/paths.h"
#include "syntax/source.h"
#include "text/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_file(const char *path, struct settings *settings, struct diag *diag) {
    struct bytes bytes = {0};
    bool sound = file_read(path, SOURCE_BYTES_MAX, &bytes, diag) &&
                 settings_read(settings, bytes.data, bytes.length, diag);
    bytes_free(&bytes);
    report_diag(path, diag);
    if (!sound) {
        report(_("mend the config, or start with --no-config to ignore it"));
        diag_free(diag);
    }
    return sound;
}

/* The player did not write this file, so nothing in it stops the game. */
static void read_chosen(struct preferences *preferences) {
    char *path = paths_user_data(CHOSEN_FILE_NAME);
    struct diag faults = {.translate = translate};
    if (path && !chosen_file_load(preferences, path, &faults))
        report_diag(path, &faults);
    diag_free(&faults);
    free(path);
}

bool config_file_load(const char *given_path, bool no_config, struct preferences *out,
                      struct diag *warnings) {
    preferences_default(out);
    warnings->translate = translate;
    char *usual_path = given_path ? NULL : paths_config();
    const char *path = given_path ? given_path : usual_path;
    snprintf(out->config.path, sizeof out->config.path, "%s", path ? path : "");

    bool wanted = !no_config && path && (given_path || file_exists(path));
    bool sound = !wanted || read_file(path, &out->config, warnings);
    free(usual_path);
    if (sound && !no_config)
        read_chosen(out);
    preferences_settle(out);
    return sound;
}
