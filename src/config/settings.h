/* settings.h - everything that the config decides. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_SETTINGS_H
#define POKEROGUEC_CONFIG_SETTINGS_H
#include "config/glyph.h"
#include "config/keymap.h"
#include "config/theme.h"
#include "game/adventure/state.h"

enum start_mode { START_UNSET = -1, START_MENU, START_CLASSIC, START_ARCADE, START_ADVENTURE };
enum { START_MODE_COUNT = START_ADVENTURE + 1 };

/* By enum start_mode. START_UNSET has no name, so the table suits arguments_word as it is. */
extern const char *const start_mode_names[START_MODE_COUNT];

enum animation { ANIMATION_OFF, ANIMATION_FAST, ANIMATION_NORMAL };
enum pictures { PICTURES_PIXELS, PICTURES_LETTERS };

enum setting {
#define SETTING(constant, ...) SETTING_##constant,
#include "config/settings.def"
#undef SETTING
    SETTING_COUNT
};

enum { SETTINGS_UNSET = -1, SETTINGS_PATH_BYTES = 4096 };
/* In place of a line of a file. */
enum { LINE_NOT_GIVEN = 0, LINE_OF_NO_FILE = -1 };

enum look_part { LOOK_FG, LOOK_BG, LOOK_BOLD, LOOK_DIM, LOOK_REVERSE, LOOK_UNDERLINE, LOOK_PARTS };

/* What the config says about one style, whichever the theme. */
struct look_change {
    struct look look;
    bool given[LOOK_PARTS];
};

struct settings {
    enum theme theme;
    int32_t background;
    enum glyph_set glyphs;
    int language; /* an index of translate_codes */
    enum animation animation;
    enum pictures pictures;
    char sprites[SETTINGS_PATH_BYTES]; /* a folder as typed, perhaps with ~; empty for none */
    bool mouse;
    bool real_time;
    bool glide;
    bool screen_reader;
    enum difficulty difficulty;
    enum start_mode mode;
    int numtrainers; /* or SETTINGS_UNSET, since each mode has its own default */

    struct keymap keymap;
    struct look_change look_changes[STYLE_COUNT];
    int32_t own_glyphs[GLYPH_ROW_COUNT]; /* 0 for that of the set */

    /* Where each plain setting, and the keys of each action, are given. */
    int lines[SETTING_COUNT], key_lines[ACTION_COUNT];
    char path[SETTINGS_PATH_BYTES]; /* where the config is or would be; empty with no home */
};

void settings_default(struct settings *settings);
/* The theme's, on the background, with the config's changes. */
void settings_looks(const struct settings *settings, struct look out[STYLE_COUNT]);
/* For a row of glyph_table. */
int32_t settings_glyph(const struct settings *settings, int row);

static inline bool settings_want_turns(const struct settings *settings) {
    return !settings->real_time || settings->screen_reader;
}

#endif
