/* marks.c - what the letters of a map stand for. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "level/marks.h"

#include "dex/moves.h"
#include "dex/types.h"
#include "level/caption.h"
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

/* The members of a mark's group: those of any kind, then a door's, then an enemy's. */
enum { IS, HIDDEN, NAME, COLOR, OPEN, NEEDS, MOVES, HEADING, SPEED, DAMAGE, MEMBER_COUNT };
static const char *const member_names[MEMBER_COUNT] = {
    "is", "hidden", "name", "color", "open", "needs", "moves", "heading", "speed", "damage"};

static void read_looks(const config_setting_t *const *found, struct mark *mark, struct diag *diag) {
    static const char *const colors[MARK_COLOR_COUNT] = {
        "default",
#define MARK_COLOR(id, name, style) (name),
#include "level/mark_colors.def"
#undef MARK_COLOR
    };
    const char *name = value_text(found[NAME], diag);
    if (name && *name)
        mark->name = caption_copy(name, LEVEL_LABEL_CHARACTERS_MAX, value_line(found[NAME]), diag);
    int color = 0;
    if (value_word(found[COLOR], VOCABULARY(colors, NOUN_SETTING), &color, diag))
        mark->color = (enum mark_color)color;
}

static void read_enemy(const config_setting_t *const *found, struct mark *mark, struct diag *diag) {
    static const char *const headings[DIRECTION_COUNT] = {
        "up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left"};
    int word = 0;
    if (value_word(found[MOVES], VOCABULARY(marks_motion_names, NOUN_SETTING), &word, diag))
        mark->motion = (enum motion)word;
    if (value_word(found[HEADING], VOCABULARY(headings, NOUN_SETTING), &word, diag))
        mark->heading = (enum direction)word;
    value_int(found[SPEED], 1, LEVEL_SPEED_MAX, &mark->speed, diag);
    value_int(found[DAMAGE], 0, LEVEL_DAMAGE_MAX, &mark->damage, diag);
}

static void report_misplaced(const config_setting_t *const *found, char letter, enum mark_kind kind,
                             struct diag *diag) {
    for (int i = OPEN; i < MEMBER_COUNT; i++) {
        if (found[i] && i < MOVES && kind != MARK_DOOR)
            diag_error(diag, value_line(found[i]), 0,
                       N_("%s is only for a door, and '%c' is not one"), member_names[i], letter);
        if (found[i] && i >= MOVES && kind != MARK_ENEMY)
            diag_error(diag, value_line(found[i]), 0,
                       N_("%s is only for an enemy, and '%c' is not one"), member_names[i], letter);
    }
}

/* False if the kind is in doubt. */
static bool read_mark(const config_setting_t *group, struct mark *mark, struct diag *diag) {
    static const char *const kinds[] = {"enemy", "door",    "item",     "plate", "spot",
                                        "crate", "trainer", "creature", "find"};
    const config_setting_t *found[MEMBER_COUNT] = {NULL};
    if (!value_members(group, VOCABULARY(member_names, NOUN_SETTING), found, diag))
        return false;

    int kind = MARK_ENEMY;
    bool certain =
        value_word(found[IS], VOCABULARY(kinds, NOUN_SETTING), &kind, diag) || !found[IS];
    mark->kind = certain ? (enum mark_kind)kind : MARK_ENEMY;
    mark->line = value_line(group);
    value_bool(found[HIDDEN], &mark->hidden, diag);
    read_looks(found, mark, diag);
    if (certain)
        report_misplaced(found, *value_name(group), mark->kind, diag);
    if (mark->kind == MARK_DOOR) {
        value_bool(found[OPEN], &mark->starts_open, diag);
        read_needs(found[NEEDS], mark, diag);
    }
    if (mark->kind == MARK_ENEMY)
        read_enemy(found, mark, diag);
    return certain;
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

static void count_movers(const struct map_text *map_text, struct level *level, struct diag *diag) {
    for (int y = 0; y < level->place.height; y++)
        for (int x = 0; x < level->place.width; x++) {
            int index = level_mark_index(level->glyphs[y][x]);
            if (index == LEVEL_NO_MARK)
                continue;
            enum mark_kind kind = level->marks[index].kind;
            if (kind == MARK_CRATE && level->crate_count++ == LEVEL_CRATES_MAX)
                diag_error(diag, map_text->row_lines[y], x + 1,
                           N_("too many crates: the limit is %d"), LEVEL_CRATES_MAX);
            if (kind == MARK_ENEMY && level->enemy_count++ == LEVEL_ENEMIES_MAX)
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
        count_movers(map_text, level, diag);
    return certain;
}
