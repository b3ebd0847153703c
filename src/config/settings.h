/* settings.h - everything that the config decides. */
#ifndef POKEROGUEC_CONFIG_SETTINGS_H
#define POKEROGUEC_CONFIG_SETTINGS_H
#include "config/keymap.h"
#include "config/style.h"
#include "game/adventure/state.h"

enum start_mode { START_UNSET = -1, START_MENU, START_CLASSIC, START_ARCADE, START_ADVENTURE };
enum { START_MODE_COUNT = START_ADVENTURE + 1 };

/* By enum start_mode. START_UNSET has no name, so the table suits arguments_word as it is. */
extern const char *const start_mode_names[START_MODE_COUNT];

enum animation { ANIMATION_OFF, ANIMATION_FAST, ANIMATION_NORMAL };

enum setting {
#define SETTING(constant, ...) SETTING_##constant,
#include "config/settings.def"
#undef SETTING
    SETTING_COUNT
};

enum { SETTINGS_UNSET = -1, SETTINGS_PATH_BYTES = 4096 };

struct settings {
    enum theme theme;
    int32_t background;
    int language; /* an index of translate_codes */
    enum animation animation;
    char sprites[SETTINGS_PATH_BYTES]; /* a folder as typed, perhaps with ~; empty for none */
    bool mouse;
    bool real_time;
    bool glide;
    bool screen_reader;
    enum difficulty difficulty;
    enum start_mode mode;
    int numtrainers; /* or SETTINGS_UNSET, since each mode has its own default */

    struct keymap keymap;
    struct look looks[STYLE_COUNT]; /* the theme's, with the file's changes */
    char path[SETTINGS_PATH_BYTES]; /* where the config is or would be; empty with no home */
};

void settings_default(struct settings *settings);
/* Also resets every look to the theme's. */
void settings_set_theme(struct settings *settings, enum theme theme);

#endif
