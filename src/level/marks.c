/* marks.c - what the letters of a map stand for. */
#include "level/marks.h"

#include "dex/moves.h"
#include "dex/types.h"
#include "syntax/word.h"

enum { DEFAULT_SPEED = 8, DEFAULT_DAMAGE = 34 };

const char *const marks_motion_names[MOTION_STILL + 1] = {[MOTION_BOUNCE] = "bounce",
                                                          [MOTION_CHASE] = "chase",
                                                          [MOTION_PATROL] = "patrol",
                                                          [MOTION_WANDER] = "wander",
                                                          [MOTION_STILL] = "still"};

/* A name that is both, as Psychic is, means the type. */
static bool find_need(const char *name, struct door_need *out) {
    static const char *const types[TYPE_COUNT] = {
#define TYPE(id, ...) #id,
#include "data/dex/types.def"
#undef TYPE
    };
    static const char *const moves[MOVE_COUNT] = {
        NULL,
#define MOVE(id, ...) #id,
#include "data/dex/moves.def"
#undef MOVE
    };
    *out = (struct door_need){false, vocabulary_find(VOCABULARY(types, NOUN_SETTING), name)};
    if (out->which == VOCABULARY_UNKNOWN)
        *out = (struct door_need){true, vocabulary_find(VOCABULARY(moves, NOUN_SETTING), name)};
    return out->which != VOCABULARY_UNKNOWN;
}

static void read_needs(const config_setting_t *list, struct mark *door, struct diag *diag) {
    for (int i = 0; i < value_count(list); i++) {
        const config_setting_t *setting = value_at(list, i);
        if (i == LEVEL_NEEDS_MAX) {
            diag_error(diag, value_line(setting), 0, N_("too many needs: the limit is %d"),
                       LEVEL_NEEDS_MAX);
            return;
        }
        const char *name = value_text(setting, diag);
        if (name && !find_need(name, &door->needs[door->need_count++]))
            diag_error(diag, value_line(setting), 0,
                       N_("'%s' is no type or move; write it in English, as in \"rock_smash\""),
                       word_excerpt(name).text);
    }
}

/* False if the kind is in doubt. */
static bool read_mark(const config_setting_t *group, struct mark *mark, struct diag *diag) {
    enum { IS, HIDDEN, MOVES, HEADING, SPEED, DAMAGE, NEEDS };
    static const char *const names[] = {"is",    "hidden", "moves", "heading",
                                        "speed", "damage", "needs"};
    static const char *const kinds[] = {"enemy", "door",    "item",     "plate",
                                        "spot",  "trainer", "creature", "find"};
    static const char *const headings[DIRECTION_COUNT] = {
        "up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left"};
    const config_setting_t *found[COUNT_OF(names)] = {NULL};
    if (!value_members(group, VOCABULARY(names, NOUN_SETTING), found, diag))
        return false;

    int word = 0;
    bool kind_given = value_word(found[IS], VOCABULARY(kinds, NOUN_SETTING), &word, diag);
    if (kind_given)
        mark->kind = (enum mark_kind)word;
    value_bool(found[HIDDEN], &mark->hidden, diag);
    if (mark->kind == MARK_DOOR)
        read_needs(found[NEEDS], mark, diag);
    else if (found[NEEDS] && (kind_given || !found[IS]))
        diag_error(diag, value_line(found[NEEDS]), 0,
                   N_("%s is only for a door, and '%c' is not one"), names[NEEDS],
                   *value_name(group));
    if (mark->kind != MARK_ENEMY) {
        for (int i = MOVES; i <= DAMAGE; i++)
            if (found[i])
                diag_error(diag, value_line(found[i]), 0,
                           N_("%s is only for an enemy, and '%c' is not one"), names[i],
                           *value_name(group));
        return true;
    }
    if (value_word(found[MOVES], VOCABULARY(marks_motion_names, NOUN_SETTING), &word, diag))
        mark->motion = (enum motion)word;
    if (value_word(found[HEADING], VOCABULARY(headings, NOUN_SETTING), &word, diag))
        mark->heading = (enum direction)word;
    value_int(found[SPEED], 1, LEVEL_SPEED_MAX, &mark->speed, diag);
    value_int(found[DAMAGE], 0, LEVEL_DAMAGE_MAX, &mark->damage, diag);
    return kind_given || !found[IS];
}

static void report_undefined(const bool *defined, const struct map_text *map_text,
                             const struct level *level, struct diag *diag) {
    for (int index = LEVEL_CAPITALS; index < LEVEL_MARKS; index++) {
        const struct mark *mark = &level->marks[index];
        if (mark->cell_count > 0 && !defined[index])
            diag_error(diag, map_text->row_lines[mark->first.y], mark->first.x + 1,
                       N_("the small letter '%c' is not defined; add it to marks in the script"),
                       level_mark_letter(index));
    }
}

static void count_enemies(const struct map_text *map_text, struct level *level, struct diag *diag) {
    for (int y = 0; y < level->place.height; y++)
        for (int x = 0; x < level->place.width; x++) {
            int index = level_mark_index(level->glyphs[y][x]);
            if (index == LEVEL_NO_MARK || level->marks[index].kind != MARK_ENEMY)
                continue;
            if (level->enemy_count++ == LEVEL_ENEMIES_MAX)
                diag_error(diag, map_text->row_lines[y], x + 1,
                           N_("too many enemies: the limit is %d"), LEVEL_ENEMIES_MAX);
        }
}

bool marks_read(const config_setting_t *group, bool complete, const struct map_text *map_text,
                struct level *level, struct diag *diag) {
    for (int index = 0; index < LEVEL_MARKS; index++) {
        struct mark *mark = &level->marks[index];
        mark->kind = MARK_ENEMY;
        mark->motion = MOTION_BOUNCE;
        mark->heading = DIRECTION_RIGHT;
        mark->speed = DEFAULT_SPEED;
        mark->damage = DEFAULT_DAMAGE;
    }
    int count = value_is_group(group, diag) ? config_setting_length(group) : 0;
    bool defined[LEVEL_MARKS] = {false};
    bool certain = complete;
    for (int i = 0; i < count; i++) {
        const config_setting_t *member = config_setting_get_elem(group, (unsigned)i);
        const char *name = value_name(member);
        if (name[1]) {
            diag_error(diag, value_line(member), 0, N_("a mark is one letter, not '%s'"),
                       word_excerpt(name).text);
            continue;
        }
        int index = level_mark_index(*name);
        defined[index] = true;
        certain = read_mark(member, &level->marks[index], diag) && certain;
        if (level->marks[index].cell_count == 0 && map_text->complete)
            diag_warning(diag, value_line(member), N_("the mark '%c' is not on the map"), *name);
    }
    if (complete)
        report_undefined(defined, map_text, level, diag);
    if (certain)
        count_enemies(map_text, level, diag);
    return certain;
}
