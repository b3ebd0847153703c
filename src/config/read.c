/* read.c - a config file's bytes to settings. */
#include "config/read.h"

#include "config/color_name.h"
#include "config/read_keys.h"
#include "config/setting.h"
#include "syntax/document.h"
#include "syntax/source.h"
#include "syntax/value.h"
#include "syntax/word.h"

#include <stdlib.h>

static bool read_color(const config_setting_t *setting, int32_t *out, struct diag *diag) {
    const char *text = value_text(setting, diag);
    return text && color_parse(text, value_line(setting), out, diag);
}

static void read_look(const config_setting_t *setting, struct look *look, struct diag *diag) {
    enum { FG, BG, BOLD, DIM, REVERSE, UNDERLINE };
    static const char *const names[] = {"fg", "bg", "bold", "dim", "reverse", "underline"};
    const config_setting_t *found[COUNT_OF(names)] = {NULL};
    if (config_setting_is_group(setting))
        value_members(setting, VOCABULARY(names, NOUN_SETTING), found, diag);
    else
        found[FG] = setting;

    read_color(found[FG], &look->fg, diag);
    /* The theme's reverse video would swap the two colours that were asked for. */
    if (read_color(found[BG], &look->bg, diag))
        look->reverse = false;
    value_bool(found[BOLD], &look->bold, diag);
    value_bool(found[DIM], &look->dim, diag);
    value_bool(found[REVERSE], &look->reverse, diag);
    value_bool(found[UNDERLINE], &look->underline, diag);
}

static void read_colors(const config_setting_t *group, struct look *looks, struct diag *diag) {
    const config_setting_t *found[STYLE_COUNT] = {NULL};
    value_members(group, VOCABULARY(style_names, NOUN_COLOR), found, diag);
    for (int style = 0; style < STYLE_COUNT; style++)
        if (found[style])
            read_look(found[style], &looks[style], diag);
}

static bool explain_misplaced(const char *typed, int line, struct diag *diag) {
    const char *group = NULL;
    if (vocabulary_find(VOCABULARY(style_names, NOUN_COLOR), typed) != VOCABULARY_UNKNOWN &&
        !word_equal(typed, "key"))
        group = "colors";
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (word_equal(typed, action_table[action].name))
            group = "keys";
    if (group)
        diag_error(diag, line, 0, N_("unknown setting '%s'; it belongs inside %s = { ... }"), typed,
                   group);
    return group != NULL;
}

static void read_root(const config_setting_t *root, struct settings *settings, struct diag *diag) {
    enum { KEYS = SETTING_COUNT, EXTRA_KEYS, COLORS, NAME_COUNT };
    const char *names[NAME_COUNT] = {
        [KEYS] = "keys", [EXTRA_KEYS] = "extra_keys", [COLORS] = "colors"};
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        names[setting] = setting_table[setting].name;
    const config_setting_t *found[NAME_COUNT] = {NULL};
    value_members(root,
                  (struct vocabulary){names, COUNT_OF(names), NOUN_SETTING, explain_misplaced},
                  found, diag);

    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const char *text = value_text(found[setting], diag);
        if (text)
            setting_parse(settings, (enum setting)setting, text, value_line(found[setting]), diag);
    }
    settings_set_theme(settings, settings->theme);
    read_keys(found[KEYS], found[EXTRA_KEYS], &settings->keymap, diag);
    read_colors(found[COLORS], settings->looks, diag);
}

bool settings_read(struct settings *settings, const uint8_t *bytes, size_t length,
                   struct diag *diag) {
    int errors_before = diag->error_count;
    char *text = source_decode(bytes, length, diag);
    struct document document;
    if (text && document_read(&document, text, (struct dialect){.first_line = 1}, diag)) {
        read_root(document.root, settings, diag);
        document_close(&document, diag);
    }
    free(text);
    return diag->error_count == errors_before;
}
