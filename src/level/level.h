/* level.h - a level file, checked and ready to play. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_LEVEL_LEVEL_H
#define POKEROGUEC_LEVEL_LEVEL_H
#include "base/diag.h"
#include "base/grid.h"
#include "world/motion.h"
#include "world/place.h"

#include <stddef.h>
#include <stdint.h>

enum {
    LEVEL_FILE_BYTES_MAX = 256 * 1024,
    LEVEL_MARKS = 52,
    LEVEL_ENEMIES_MAX = 256,
    LEVEL_CRATES_MAX = 32,
    LEVEL_RULES_MAX = 256,
    LEVEL_ACTIONS_MAX = 4096,      /* of all rules together */
    LEVEL_CONDITIONS_MAX = 8,      /* of one rule */
    LEVEL_COUNTERS_MAX = 64,       /* and timers */
    LEVEL_NUMBER_MAX = 1000000000, /* in an action or a condition, of either sign */
    LEVEL_SECONDS_MAX = 86400,
    LEVEL_NAME_CHARACTERS_MAX = 200,
    LEVEL_TEXT_CHARACTERS_MAX = 500, /* of one `say` */
    LEVEL_GAUGES_MAX = 3,
    LEVEL_LABEL_CHARACTERS_MAX = 20,
    LEVEL_LIVES_MAX = 99,
    LEVEL_SPEED_MAX = 30,
    LEVEL_DAMAGE_MAX = 100,
    LEVEL_NEEDS_MAX = 3, /* of one door */
};

/* What `glyphs` holds, besides the letters of marks. */
enum {
    GLYPH_FLOOR = ' ',
    GLYPH_WALL = '#',
    GLYPH_ROCK = '%', /* a wall too */
    GLYPH_START = '@',
    GLYPH_DOT = '.',
    GLYPH_BONUS = '*',
    GLYPH_EXIT = '>',
    GLYPH_ICE = '=',
    GLYPH_WATER = '~',
};

/* A level that only a `win` action ends has GOAL_EXIT and no exit; GOAL_DOTS always has dots. */
enum level_goal { GOAL_EXIT, GOAL_DOTS, GOAL_BOTH };
enum level_pace { PACE_REAL_TIME, PACE_TURNS };
enum mark_kind {
    MARK_ENEMY,
    MARK_DOOR,
    MARK_ITEM,
    MARK_PLATE,
    MARK_SPOT,
    MARK_CRATE,
    MARK_TRAINER,
    MARK_CREATURE,
    MARK_FIND,
};

enum mark_color {
    MARK_COLOR_USUAL,
#define MARK_COLOR(id, name, style) MARK_COLOR_##id,
#include "level/mark_colors.def"
#undef MARK_COLOR
    MARK_COLOR_COUNT
};

/* An adventure stocks these. Anywhere else they are as items. */
static inline bool mark_is_stock(enum mark_kind kind) { return kind >= MARK_TRAINER; }
static inline bool mark_is_picked_up(enum mark_kind kind) {
    return kind == MARK_ITEM || mark_is_stock(kind);
}

/* A type or a move with which a member of the party opens a door. */
struct door_need {
    bool is_move;
    int which;
};

/* What a letter of the map stands for. */
struct mark {
    enum mark_kind kind;
    int cell_count;     /* 0 for a letter that is not on the map */
    struct point first; /* in reading order */
    int line;           /* of its definition */
    char *name;         /* NULL, or UTF-8 without control characters; never a format */
    enum mark_color color;
    bool hidden;
    /* A door's alone. Any one of the needs will do. */
    bool starts_open;
    int need_count;
    struct door_need needs[LEVEL_NEEDS_MAX];
    /* An enemy's alone: */
    enum motion motion;
    enum direction heading;
    int speed; /* cells a second */
    int damage;
};

enum trigger {
    TRIGGER_START,
    TRIGGER_TOUCH,
    TRIGGER_HIT,
    TRIGGER_DOTS_CLEARED,
    TRIGGER_AFTER,
    TRIGGER_EVERY,
    TRIGGER_TIMER,
    TRIGGER_LIFE_LOST,
    TRIGGER_EXIT,
    TRIGGER_COVER,
    TRIGGER_UNCOVER,
};

enum subject { SUBJECT_COUNTER, SUBJECT_SCORE, SUBJECT_LIVES, SUBJECT_DOTS };

/* A number that a script can ask about or show. */
struct quantity {
    enum subject subject;
    int counter;
};

enum comparison {
    COMPARE_LESS,
    COMPARE_LESS_OR_EQUAL,
    COMPARE_EQUAL,
    COMPARE_NOT_EQUAL,
    COMPARE_GREATER_OR_EQUAL,
    COMPARE_GREATER,
};

struct condition {
    struct quantity quantity;
    enum comparison comparison;
    int number;
};

enum deed {
    DO_SAY,      /* text */
    DO_SCORE,    /* number */
    DO_LIVES,    /* number */
    DO_ADD,      /* counter, number */
    DO_OPEN,     /* mark, which is a door */
    DO_CLOSE,    /* likewise */
    DO_TOGGLE,   /* likewise */
    DO_TELEPORT, /* mark */
    DO_SPAWN,    /* mark */
    DO_REMOVE,   /* mark */
    DO_MOVES,    /* mark, which is an enemy; motion */
    DO_WIN,
    DO_LOSE,
    DO_SET,    /* counter, number */
    DO_ROLL,   /* counter, number, which is above 0 */
    DO_TIMER,  /* counter, which is a timer; number, in milliseconds */
    DO_STOP,   /* counter, which is a timer */
    DO_ENERGY, /* number */
    DO_SPEED,  /* mark, which is an enemy; number */
};

struct level_action {
    enum deed kind;
    int mark;
    int counter;
    int number;
    enum motion motion;
    char *text; /* UTF-8 without control characters; never a format */
};

struct rule {
    enum trigger trigger;
    int mark;         /* for TRIGGER_TOUCH, TRIGGER_COVER and TRIGGER_UNCOVER */
    int timer;        /* for TRIGGER_TIMER */
    int milliseconds; /* for TRIGGER_AFTER, and above 0 for TRIGGER_EVERY */
    int condition_count;
    struct condition conditions[LEVEL_CONDITIONS_MAX]; /* which must all hold */
    bool once;
    int first_action, action_count; /* a run of the level's `actions` */
};

/* A number on the status row. */
struct gauge {
    struct quantity quantity;
    char *label; /* UTF-8 without control characters; never a format */
};

struct level {
    /* Parsing these two again gives the same level. */
    char *source;
    size_t source_length;
    char *default_name;

    char *name; /* UTF-8 without control characters; never a format */
    struct place place;
    char glyphs[GRID_HEIGHT][GRID_WIDTH]; /* as written, with GLYPH_FLOOR for `_` and the rest */
    struct point start;
    enum level_goal goal;
    enum level_pace pace;
    int lives;
    int dot_count;   /* bonus dots too */
    int enemy_count; /* hidden ones too */
    int crate_count; /* likewise */
    struct mark marks[LEVEL_MARKS];

    int counter_count;
    uint64_t timers; /* a bit for each counter that runs down by itself */
    int rule_count;
    struct rule *rules;
    int action_count;
    struct level_action *actions;
    int gauge_count;
    struct gauge gauges[LEVEL_GAUGES_MAX];
};

/* NULL, with the errors in `diag`, unless the level is sound. `default_name` is for a level whose
 * script gives none. */
struct level *level_parse(const uint8_t *bytes, size_t length, const char *default_name,
                          struct diag *diag);
/* A level that a run has stored, or NULL. Whether it can be won is not asked, since the answer
 * depends on the rules of the day. */
struct level *level_restore(const char *source, size_t length, const char *default_name);
/* Takes NULL too. */
void level_free(struct level *level);

enum { LEVEL_NO_MARK = -1, LEVEL_CAPITALS = 26 };

/* A to Z are 0 to 25, a to z the rest; any other glyph is LEVEL_NO_MARK. */
static inline int level_mark_index(char glyph) {
    if (glyph >= 'A' && glyph <= 'Z')
        return glyph - 'A';
    return glyph >= 'a' && glyph <= 'z' ? LEVEL_CAPITALS + glyph - 'a' : LEVEL_NO_MARK;
}

static inline char level_mark_letter(int mark) {
    return (char)(mark < LEVEL_CAPITALS ? 'A' + mark : 'a' + mark - LEVEL_CAPITALS);
}

static inline uint64_t mark_bit(int mark) { return UINT64_C(1) << mark; }

static inline bool level_is_timer(const struct level *level, int counter) {
    return level->timers >> counter & 1;
}

#endif
