/* team_library.c - the teams at hand: the player's champions and files, and the shipped ones. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "play/team_library.h"

#include "base/memory.h"
#include "profile/profile.h"
#include "store/file.h"
#include "store/paths.h"
#include "team/text_reader.h"
#include "team/text_writer.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"

#include <dirent.h>
#include <errno.h>

static struct library_team *add(struct team_library *library, enum team_source source,
                                const char *path) {
    library->list = memory_resize(library->list, (size_t)library->count + 1, sizeof *library->list);
    struct library_team *team = &library->list[library->count++];
    *team = (struct library_team){.source = source,
                                  .path = path ? memory_copy_text(path, strlen(path)) : NULL,
                                  .faults.translate = translate};
    return team;
}

static void add_champions(struct team_library *library) {
    struct profile profile;
    profile_load(&profile, NULL);
    for (int i = profile.champion_count - 1; i >= 0; i--) {
        const struct champion *champion = &profile.champions[i];
        struct team_sheet *sheet = &add(library, TEAM_OF_CHAMPION, NULL)->sheet;
        *sheet = team_sheet_of_party((struct party_view){champion->party, champion->party_count});
        /* TRANSLATORS: The name of a team that won the League; at most 24 columns. */
        sentence_add(sheet->name, sizeof sheet->name, _("Champion of run %d"), champion->run);
    }
    profile_free(&profile);
}

static void name_after_file(struct library_team *team) {
    struct display_text name = display_bytes(strrchr(team->path, '/') + 1);
    char *suffix = strrchr(name.text, '.');
    if (suffix)
        *suffix = '\0';
    if (!*team->sheet.name)
        team_sheet_set_name(&team->sheet, name.text);
}

/* Opening a pipe would hold up the whole menu. */
static bool read_regular_file(const char *path, struct bytes *out, struct diag *diag) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode))
        return file_read(path, TEAM_TEXT_BYTES_MAX, out, diag);
    diag_error(diag, 0, 0, N_("this is not a regular file"));
    return false;
}

/* Even a file that cannot be read gets a line, which says why. */
static void add_file(struct team_library *library, enum team_source source, const char *path) {
    struct library_team *team = add(library, source, path);
    struct bytes bytes = {0};
    struct team_text text = {0};
    bool is_text = read_regular_file(path, &bytes, &team->faults) &&
                   team_text_open(&text, bytes.data, bytes.length, &team->faults);
    if (is_text)
        team_text_next(&text, &team->sheet, &team->faults);
    name_after_file(team);
    while (is_text && team_text_has_more(&text) && library->count < TEAM_LIBRARY_MAX) {
        team = add(library, source, path);
        team_text_next(&text, &team->sheet, &team->faults);
        name_after_file(team);
    }
    team_text_close(&text);
    bytes_free(&bytes);
}

/* The others are editors' and file managers' own. */
static int is_team_name(const struct dirent *entry) {
    return entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~';
}

char *team_library_folder(void) { return paths_user_data("teams"); }

void team_library_add_own(struct team_library *library) {
    add_champions(library);
    char *folder = team_library_folder();
    struct dirent **names = NULL;
    int count = folder ? scandir(folder, &names, is_team_name, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        char *path = paths_join(folder, names[i]->d_name);
        if (library->count < TEAM_LIBRARY_MAX)
            add_file(library, TEAM_OF_PLAYER, path);
        free(path);
        free(names[i]);
    }
    free(names);
    free(folder);
}

void team_library_add_shipped(struct team_library *library) {
    static const struct {
        const char *file, *name, *plan;
    } shipped[] = {
#define TEAM(file, name, plan) {"teams/" file, name, plan},
#include "data/teams/teams.def"
#undef TEAM
    };
    for (int i = 0; i < COUNT_OF(shipped); i++) {
        char *path = paths_shipped(shipped[i].file);
        add_file(library, TEAM_SHIPPED, path);
        struct library_team *team = &library->list[library->count - 1];
        team_sheet_set_name(&team->sheet, _(shipped[i].name));
        team->plan = _(shipped[i].plan);
        free(path);
    }
}

void team_library_free(struct team_library *library) {
    for (int i = 0; i < library->count; i++) {
        free(library->list[i].path);
        diag_free(&library->list[i].faults);
    }
    free(library->list);
    *library = (struct team_library){0};
}

void team_library_invite(struct setup *setup) {
    struct team_library library = {0};
    team_library_add_own(&library);
    struct rng rng = rng_stream(setup->seed, RNG_TRAINERS, 0, 0);
    for (int i = 0, fit = 0; i < library.count; i++) {
        if (library.list[i].faults.error_count > 0)
            continue;
        /* Each of them is as likely to be left in a place as any other. */
        int place = ++fit <= GAME_TEAMS_MAX ? setup->team_count++ : rng_below(&rng, fit);
        if (place < GAME_TEAMS_MAX)
            setup->teams[place] = team_sheet_to_team(&library.list[i].sheet);
    }
    team_library_free(&library);
}

static int write_backup(const char *path, const struct team_sheet *sheet) {
    char *text = team_text_write_backup(sheet);
    struct bytes bytes = {0};
    bytes_append(&bytes, text, strlen(text));
    int error = paths_make_folder_for(path) ? file_replace(path, "~", &bytes, FILE_SYNCED) : errno;
    bytes_free(&bytes);
    free(text);
    return error;
}

int team_library_keep(const struct team_sheet *sheet) {
    char *stem = paths_user_data("teams/pasted");
    char *path = stem ? paths_unused(stem, strlen(stem), "", ".txt") : NULL;
    int error = path ? write_backup(path, sheet) : stem ? EEXIST : ENOENT;
    free(path);
    free(stem);
    return error;
}
