/* settings.c - everything that the config decides. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/settings.h"

#include "config/setting.h"

const char *const start_mode_names[START_MODE_COUNT] = {"menu", "classic", "arcade", "adventure"};

void settings_default(struct settings *settings) {
    *settings = (struct settings){0};
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        setting_reset(settings, (enum setting)setting);
    keymap_default(&settings->keymap);
}

static struct look changed(struct look look, const struct look_change *change) {
    const bool *given = change->given;
    look.fg = given[LOOK_FG] ? change->look.fg : look.fg;
    look.bg = given[LOOK_BG] ? change->look.bg : look.bg;
    look.bold = given[LOOK_BOLD] ? change->look.bold : look.bold;
    look.dim = given[LOOK_DIM] ? change->look.dim : look.dim;
    /* The theme's reverse video would swap the two colours that were asked for. */
    look.reverse = given[LOOK_REVERSE] ? change->look.reverse : look.reverse && !given[LOOK_BG];
    look.underline = given[LOOK_UNDERLINE] ? change->look.underline : look.underline;
    return look;
}

void settings_looks(const struct settings *settings, struct look out[STYLE_COUNT]) {
    theme_looks(settings->theme, settings->background, out);
    for (int style = 0; style < STYLE_COUNT; style++)
        out[style] = changed(out[style], &settings->look_changes[style]);
}

int32_t settings_glyph(const struct settings *settings, int row) {
    if (settings->own_glyphs[row])
        return settings->own_glyphs[row];
    return settings->glyphs == GLYPHS_UNICODE ? glyph_table[row].unicode : glyph_table[row].ascii;
}
