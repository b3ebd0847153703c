/* level.c - a level file, checked and ready to play. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/level.h"

#include "base/memory.h"
#include "level/caption.h"
#include "level/doors.h"
#include "level/goal.h"
#include "level/script.h"
#include "syntax/source.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)LEVEL_FILE_BYTES_MAX == (int)SOURCE_BYTES_MAX, "one limit for both files");

static struct level *parse(const uint8_t *bytes, size_t length, const char *default_name,
                           bool must_be_winnable, struct diag *diag) {
    int errors_before = diag->error_count;
    char *source = source_decode(bytes, length, diag);
    if (!source)
        return NULL;
    struct level *level = memory_zeroed(1, sizeof *level);
    level->source = source;
    level->source_length = strlen(source);
    level->default_name = caption_copy(default_name, LEVEL_NAME_CHARACTERS_MAX, 0, NULL);

    struct map_text map_text;
    map_text_read(&map_text, level, diag);
    int goal_line = script_read(&map_text, level, diag);
    if (must_be_winnable && diag->error_count == errors_before)
        goal_check(&map_text, goal_line, level, diag);
    if (diag->error_count > errors_before) {
        level_free(level);
        return NULL;
    }
    if (!level->name)
        level->name = memory_copy_text(level->default_name, strlen(level->default_name));
    if (level->goal == GOAL_DOTS && level->dot_count == 0)
        level->goal = GOAL_EXIT;
    if (must_be_winnable)
        doors_check(level, diag);
    return level;
}

struct level *level_parse(const uint8_t *bytes, size_t length, const char *default_name,
                          struct diag *diag) {
    return parse(bytes, length, default_name, true, diag);
}

struct level *level_restore(const char *source, size_t length, const char *default_name) {
    struct diag faults = {0};
    struct level *level = parse((const uint8_t *)source, length, default_name, false, &faults);
    diag_free(&faults);
    return level;
}

void level_free(struct level *level) {
    if (!level)
        return;
    for (int i = 0; i < level->action_count; i++)
        free(level->actions[i].text);
    for (int i = 0; i < level->gauge_count; i++)
        free(level->gauges[i].label);
    for (int i = 0; i < LEVEL_MARKS; i++)
        free(level->marks[i].name);
    free(level->actions);
    free(level->rules);
    free(level->name);
    free(level->default_name);
    free(level->source);
    free(level);
}
