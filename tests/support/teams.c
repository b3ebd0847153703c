/* teams.c - teams from their text, and versus battles between them. */
#include "tests/support/teams.h"

#include "team/text_reader.h"
#include "tests/support/inputs.h"

#include <check.h>
#include <stdlib.h>

struct team_sheet teams_read(const char *text) {
    struct team_sheet sheet;
    struct diag diag = {0};
    if (!team_text_read((const uint8_t *)text, strlen(text), 1, &sheet, &diag))
        ck_abort_msg("%.500s in:\n%.2000s", input_faults(&diag), text);
    diag_free(&diag);
    return sheet;
}

struct team_sheet teams_sample(const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "tests/data/teams/%s", name);
    char *text = input_from_source_tree(path);
    struct team_sheet sheet = teams_read(text);
    free(text);
    return sheet;
}

struct play *teams_versus(const char *first, const char *second, int opponent, const char *name) {
    struct team_sheet sheets[SIDE_COUNT] = {teams_read(first), teams_read(second)};
    struct launch_plan plan = {
        .mode = MODE_VERSUS,
        .seeded = true,
        .seed = 1,
        .versus.teams = {team_sheet_to_team(&sheets[0]), team_sheet_to_team(&sheets[1])},
        .versus.opponent = opponent,
        .record_path = name};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, NULL, &error);
    ck_assert_msg(play, "%s", input_faults(&error.faults));
    return play;
}
