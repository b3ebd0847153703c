/* goal.c - whether a level can be won. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/goal.h"

#include "level/reach.h"

#include <string.h>

static bool has_win_action(const struct level *level) {
    for (int i = 0; i < level->action_count; i++)
        if (level->actions[i].kind == DO_WIN)
            return true;
    return false;
}

/* The first of each row is enough to show where the fault lies. */
static void report_out_of_reach(const struct map_text *map_text, const struct level *level,
                                const struct reach *reach, const char *glyphs, struct diag *diag) {
    for (int y = 0; y < level->place.height; y++)
        for (int x = 0; x < level->place.width; x++)
            if (strchr(glyphs, level->glyphs[y][x]) && !reach->cells[y][x]) {
                diag_error(diag, map_text->row_lines[y], x + 1,
                           N_("the goal needs this '%c', which cannot be reached even with every "
                              "door open and every teleport taken"),
                           level->glyphs[y][x]);
                break;
            }
}

static void report_missing(const struct map_text *map_text, int goal_line,
                           const struct level *level, struct diag *diag) {
    int line = goal_line > 0 ? goal_line : map_text->row_lines[0];
    if (level->dot_count == 0 && map_text->exit_count == 0 && has_win_action(level))
        diag_error(diag, line, 0,
                   N_("the level can only be won by a rule whose trigger cannot be reached"));
    else if (level->dot_count == 0 && map_text->exit_count == 0)
        diag_error(diag, line, 0,
                   N_("there is nothing to win by: add a dot '.', an exit '>' or a rule that does "
                      "\"win\""));
    else
        diag_error(diag, line, 0, N_("the goal needs a '%c', but the map has none"),
                   level->goal == GOAL_DOTS ? GLYPH_DOT : GLYPH_EXIT);
}

void goal_check(const struct map_text *map_text, int goal_line, const struct level *level,
                struct diag *diag) {
    struct reach reach;
    reach_explore(level, 0, &reach);
    bool no_dots_to_collect = level->goal == GOAL_DOTS && level->dot_count == 0;
    if (reach.win && (!no_dots_to_collect || map_text->exit_count == 0))
        return;
    if (no_dots_to_collect || (level->goal != GOAL_DOTS && map_text->exit_count == 0)) {
        report_missing(map_text, goal_line, level, diag);
        return;
    }
    if (level->goal != GOAL_EXIT)
        report_out_of_reach(map_text, level, &reach, (char[]){GLYPH_DOT, GLYPH_BONUS, '\0'}, diag);
    if (level->goal != GOAL_DOTS && !reach.exit)
        report_out_of_reach(map_text, level, &reach, (char[]){GLYPH_EXIT, '\0'}, diag);
}
