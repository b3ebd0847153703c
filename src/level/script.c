/* script.c - the settings, marks and rules below a level's map. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/script.h"

#include "level/caption.h"
#include "level/marks.h"
#include "level/rules.h"
#include "syntax/document.h"
#include "syntax/tidy.h"

enum { DEFAULT_LIVES = 3 };

_Static_assert((int)TIDY_SETTINGS_MAX <= (int)LEVEL_ACTIONS_MAX, "each action is a setting");

static int read_root(const struct document *document, const struct map_text *map_text,
                     struct level *level, struct diag *diag) {
    enum { NAME, GOAL, PACE, LIVES, MARKS, RULES, STATUS };
    static const char *const names[] = {"name",  "goal",  "pace",  "lives",
                                        "marks", "rules", "status"};
    static const char *const goals[] = {"exit", "dots", "both"};
    static const char *const paces[] = {"real_time", "turns"};
    const config_setting_t *found[COUNT_OF(names)] = {NULL};
    value_members(document->root, VOCABULARY(names, NOUN_SETTING), found, diag);

    const char *name = value_text(found[NAME], diag);
    if (name && *name)
        level->name = caption_copy(name, LEVEL_NAME_CHARACTERS_MAX, value_line(found[NAME]), diag);
    int word = 0;
    if (value_word(found[GOAL], VOCABULARY(goals, NOUN_SETTING), &word, diag))
        level->goal = (enum level_goal)word;
    if (value_word(found[PACE], VOCABULARY(paces, NOUN_SETTING), &word, diag))
        level->pace = (enum level_pace)word;
    value_int(found[LIVES], 1, LEVEL_LIVES_MAX, &level->lives, diag);

    struct certainty certain = {.map = map_text->complete, .script = document->complete};
    certain.kinds = marks_read(found[MARKS], document->complete, map_text, level, diag);
    rules_read(found[RULES], found[STATUS], certain, level, diag);
    return found[GOAL] ? value_line(found[GOAL]) : 0;
}

int script_read(const struct map_text *map_text, struct level *level, struct diag *diag) {
    level->goal = map_text->exit_count > 0 ? GOAL_EXIT : GOAL_DOTS;
    level->pace = PACE_REAL_TIME;
    level->lives = DEFAULT_LIVES;

    struct dialect dialect = {.first_line = map_text->script_line, .semicolon_comments = true};
    struct document document;
    if (!document_read(&document, map_text->script, dialect, diag))
        return 0;
    int goal_line = read_root(&document, map_text, level, diag);
    document_close(&document, diag);
    return goal_line;
}
