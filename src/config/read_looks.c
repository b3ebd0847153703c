/* read_looks.c - the `colors` and `glyphs` groups of the config. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/read_looks.h"

#include "base/utf8.h"
#include "config/color_name.h"
#include "config/setting.h"
#include "syntax/word.h"
#include "text/display.h"

static bool read_color(const config_setting_t *setting, int32_t *out, struct diag *diag) {
    const char *text = value_text(setting, diag);
    return text && color_parse(text, value_line(setting), out, diag);
}

static void read_look(const config_setting_t *setting, struct look_change *change,
                      struct diag *diag) {
    static const char *const names[LOOK_PARTS] = {"fg",  "bg",      "bold",
                                                  "dim", "reverse", "underline"};
    const config_setting_t *found[LOOK_PARTS] = {NULL};
    if (config_setting_is_group(setting))
        value_members(setting, VOCABULARY(names, NOUN_SETTING), found, diag);
    else
        found[LOOK_FG] = setting;

    struct look *look = &change->look;
    change->given[LOOK_FG] = read_color(found[LOOK_FG], &look->fg, diag);
    change->given[LOOK_BG] = read_color(found[LOOK_BG], &look->bg, diag);
    change->given[LOOK_BOLD] = value_bool(found[LOOK_BOLD], &look->bold, diag);
    change->given[LOOK_DIM] = value_bool(found[LOOK_DIM], &look->dim, diag);
    change->given[LOOK_REVERSE] = value_bool(found[LOOK_REVERSE], &look->reverse, diag);
    change->given[LOOK_UNDERLINE] = value_bool(found[LOOK_UNDERLINE], &look->underline, diag);
}

/* Above all for `background`. */
static bool explain_misplaced(const char *typed, int line, struct diag *diag) {
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        if (word_equal(typed, setting_table[setting].name)) {
            diag_error(diag, line, 0, N_("'%s' belongs outside %s = { ... }"), typed, "colors");
            return true;
        }
    return false;
}

void read_colors(const config_setting_t *group, struct settings *settings, struct diag *diag) {
    const config_setting_t *found[STYLE_COUNT] = {NULL};
    value_members(group,
                  (struct vocabulary){style_names, STYLE_COUNT, NOUN_COLOR, explain_misplaced},
                  found, diag);
    for (int style = 0; style < STYLE_COUNT; style++)
        if (found[style])
            read_look(found[style], &settings->look_changes[style], diag);
}

static void read_glyph(const config_setting_t *setting, int32_t *out, struct diag *diag) {
    const char *text = value_text(setting, diag), *rest = text;
    if (!text)
        return;
    int32_t character = *rest ? utf8_next(&rest) : 0;
    if (!*rest && display_is_one_cell(character))
        *out = character;
    else
        diag_error(diag, value_line(setting), 0,
                   N_("the glyph of %s must be one character that is one cell wide, not '%s'"),
                   value_name(setting), word_excerpt(text).text);
}

const config_setting_t *read_glyphs(const config_setting_t *group, struct settings *settings,
                                    struct diag *diag) {
    enum { SET = GLYPH_ROW_COUNT, NAME_COUNT };
    const char *names[NAME_COUNT] = {[SET] = "set"};
    for (int row = 0; row < GLYPH_ROW_COUNT; row++)
        names[row] = glyph_table[row].name;
    const config_setting_t *found[NAME_COUNT] = {NULL};
    value_members(group, VOCABULARY(names, NOUN_SETTING), found, diag);
    for (int row = 0; row < GLYPH_ROW_COUNT; row++)
        read_glyph(found[row], &settings->own_glyphs[row], diag);
    return found[SET];
}
