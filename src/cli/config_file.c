/* config_file.c - finding and reading the player's config. */
#include "cli/config_file.h"

#include "cli/report.h"
#include "config/read.h"
#include "store/file.h"
#include "store/paths.h"
#include "syntax/source.h"
#include "text/translate.h"

#include <stdio.h>
#include <stdlib.h>

static bool read_file(const char *path, struct settings *settings, struct diag *diag) {
    struct bytes bytes = {0};
    bool sound = file_read(path, SOURCE_BYTES_MAX, &bytes, diag) &&
                 settings_read(settings, bytes.data, bytes.length, diag);
    bytes_free(&bytes);
    if (!sound) {
        report_diag(path, diag);
        report(_("mend the config, or start with --no-config to ignore it"));
        diag_free(diag);
    }
    return sound;
}

bool config_file_load(const char *given_path, bool no_config, struct settings *out,
                      struct diag *warnings) {
    settings_default(out);
    warnings->translate = translate;
    char *usual_path = given_path ? NULL : paths_config();
    const char *path = given_path ? given_path : usual_path;
    snprintf(out->path, sizeof out->path, "%s", path ? path : "");

    bool wanted = !no_config && path && (given_path || file_exists(path));
    bool sound = !wanted || read_file(path, out, warnings);
    free(usual_path);
    return sound;
}
