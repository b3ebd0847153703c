/* settings.c - everything that the config decides. */
#include "config/settings.h"

#include "config/setting.h"

const char *const start_mode_names[START_MODE_COUNT] = {"menu", "classic", "arcade", "adventure"};

void settings_default(struct settings *settings) {
    *settings = (struct settings){0};
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        setting_reset(settings, (enum setting)setting);
    keymap_default(&settings->keymap);
    settings_set_theme(settings, settings->theme);
}

void settings_set_theme(struct settings *settings, enum theme theme) {
    settings->theme = theme;
    for (int style = 0; style < STYLE_COUNT; style++)
        settings->looks[style] = style_look(theme, (enum style)style);
}
