/* check_sprites.c - what `check-config` says about a folder of sprites. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/check_sprites.h"

#include "cli/report.h"
#include "dex/species.h"
#include "picture/sprite_folder.h"
#include "store/paths.h"
#include "text/display.h"
#include "text/translate.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A fault stops no game, since the built-in picture stands in. */
static void warn_of(const char *path, struct diag *faults) {
    for (int i = 0; i < faults->count; i++)
        faults->entries[i].severity = DIAG_WARNING;
    report_diag(path, faults);
    diag_free(faults);
}

static bool is_usable(const char *folder, int species) {
    char *path = sprite_folder_find(folder, species);
    if (!path)
        return false;
    struct diag faults = {.translate = translate};
    struct pixmap sprite = sprite_file_read(path, &faults);
    bool usable = sprite.pixels;
    warn_of(path, &faults);
    pixmap_free(&sprite);
    free(path);
    return usable;
}

static void explain_none(const char *folder) {
    struct diag faults = {.translate = translate};
    char *path = paths_expand_tilde(folder);
    DIR *listing = opendir(path);
    if (listing) {
        diag_warning(&faults, 0,
                     N_("the folder has no sprite to show; it should hold a file for each species, "
                        "such as pikachu or pikachu.txt"));
        closedir(listing);
    } else {
        diag_warning(&faults, 0, N_("cannot read the folder of sprites: %s"),
                     display_error(errno).text);
    }
    warn_of(path, &faults);
    free(path);
}

void check_sprites(const char *folder) {
    /* Lest a warning land in the middle of a setting, where both streams go to one pipe. */
    fflush(stdout);
    int found = 0;
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++)
        found += is_usable(folder, species);
    if (found == 0)
        explain_none(folder);
    fputs("\n# ", stdout);
    display_print(stdout, _("Sprites found: %d of %d"), found, SPECIES_COUNT - 1);
    putchar('\n');
}
