/* doors.c - warning of doors that stay shut. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/doors.h"

#include "level/reach.h"

/* Those that stand in the way until a rule does something about it. */
static uint64_t doors_shut_at_first(const struct level *level) {
    uint64_t doors = 0;
    for (int index = 0; index < LEVEL_MARKS; index++) {
        const struct mark *mark = &level->marks[index];
        if (mark->kind == MARK_DOOR && mark->cell_count > 0 && !mark->starts_open &&
            !mark->hidden && mark->need_count == 0)
            doors |= mark_bit(index);
    }
    return doors;
}

static uint64_t doors_with_an_opener(const struct level *level) {
    uint64_t doors = 0;
    for (int i = 0; i < level->action_count; i++)
        doors |= reach_opened_by(&level->actions[i]);
    return doors;
}

static bool meets_goal(const struct level *level, const struct reach *reach) {
    return reach->win || ((level->goal == GOAL_EXIT || reach->dot_count == level->dot_count) &&
                          (level->goal == GOAL_DOTS || reach->exit));
}

/* Each door that opens may lead to the opener of another. Returns those that are left. */
static uint64_t open_all_in_reach(const struct level *level, uint64_t shut, struct reach *reach) {
    for (reach_explore(level, shut, reach); shut & reach->opened; reach_explore(level, shut, reach))
        shut &= ~reach->opened;
    return shut;
}

void doors_check(const struct level *level, struct diag *diag) {
    uint64_t shut = doors_shut_at_first(level), with_opener = doors_with_an_opener(level);
    if (shut == 0)
        return;
    struct reach reach;
    shut = open_all_in_reach(level, shut, &reach);
    int last_line = 0;
    for (int index = 0; index < LEVEL_MARKS; index++) {
        int line = level->marks[index].line;
        if (!(shut & mark_bit(index)))
            continue;
        if (with_opener & mark_bit(index))
            diag_warning(diag, line,
                         N_("the door '%c' stays shut, since what would open it cannot be reached"),
                         level_mark_letter(index));
        else
            diag_warning(diag, line, N_("nothing opens the door '%c'"), level_mark_letter(index));
        last_line = int_max(last_line, line);
    }
    if (!meets_goal(level, &reach))
        diag_warning(diag, last_line,
                     N_("the level cannot be finished, since a door stays shut; 'pokeroguec "
                        "simulate --level=FILE' lets the bot try it"));
}
