/* read.c - a config file's bytes to settings. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/read.h"

#include "config/read_keys.h"
#include "config/read_looks.h"
#include "config/setting.h"
#include "syntax/document.h"
#include "syntax/source.h"
#include "syntax/value.h"
#include "syntax/word.h"

#include <stdlib.h>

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

    if (found[SETTING_GLYPHS] && config_setting_is_group(found[SETTING_GLYPHS]))
        found[SETTING_GLYPHS] = read_glyphs(found[SETTING_GLYPHS], settings, diag);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *text = value_text(found[setting], diag);
        if (text && setting_parse(settings, setting, text, value_line(found[setting]), diag))
            settings->lines[setting] = value_line(found[setting]);
    }
    read_keys(found[KEYS], found[EXTRA_KEYS], settings, diag);
    read_colors(found[COLORS], settings, diag);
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
