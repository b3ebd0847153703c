/* team_argument.c - a TEAM on the command line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/team_argument.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/creature_spec.h"
#include "cli/report.h"
#include "store/file.h"
#include "store/team_file.h"
#include "syntax/word.h"
#include "team/code.h"
#include "team/text_reader.h"
#include "text/dex_names.h"
#include "text/translate.h"

#include <limits.h>
#include <stdlib.h>

const char *team_argument_help(void) {
    return _("A TEAM is a file of Showdown's text ('-' for standard input), a run file,\n"
             "a team code, or 'random'. FILE:N is the Nth team of a backup.\n");
}

/* The FILE of FILE:N, for the caller to free. A file's own name may end like that too. */
static char *split_path(const char *text, int *number) {
    const char *colon = strrchr(text, ':');
    *number = 1;
    bool numbered = colon && !file_exists(text) && number_parse_int(colon + 1, 0, INT_MAX, number);
    return memory_copy_text(text, numbered ? (size_t)(colon - text) : strlen(text));
}

static bool read_file(const char *text, struct team_sheet *out, struct diag *diag) {
    int number = 1;
    char *path = split_path(text, &number);
    if (number == 0)
        diag_error(diag, 0, 0, N_("teams are counted from 1"));
    bool sound = number > 0 && team_file_read(path, number, out, diag);
    report_diag(path, diag);
    free(path);
    return sound;
}

static bool read_code(const char *text, struct team_sheet *out, struct diag *diag) {
    bool sound = team_text_read((const uint8_t *)text, strlen(text), 1, out, diag);
    report_causes(diag);
    return sound;
}

bool team_argument_read(const char *text, struct rng *rng, struct team_sheet *out) {
    if (strcmp(text, "random") == 0) {
        *out = team_sheet_draw(rng);
        return true;
    }
    struct diag diag = {.translate = translate};
    bool is_code = team_code_starts(text) && !file_exists(text);
    bool sound = is_code ? read_code(text, out, &diag) : read_file(text, out, &diag);
    diag_free(&diag);
    return sound;
}

bool team_argument_is_team(const char *text) {
    char *start = memory_copy_text(text, strcspn(text, ","));
    bool is_species = spec_find_name(DEX_SPECIES, start) >= 0;
    const char *dot = strrchr(start, '.');
    bool like_a_path = strchr(start, '/') || (dot && word_is_letter(dot[1]) && !is_species);
    int number = 1;
    char *path = split_path(text, &number);
    bool is_file = strcmp(path, "-") == 0 || file_exists(path);
    free(path);
    free(start);
    return like_a_path || team_code_starts(text) || (is_file && !is_species);
}
