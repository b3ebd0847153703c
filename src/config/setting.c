/* setting.c - any one plain setting, by its row of settings.def. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/setting.h"

#include "config/color_name.h"
#include "field/trainers.h"
#include "game/classic/classic.h"
#include "play/launch.h"
#include "text/translate.h"

#include <stdio.h>
#include <string.h>

static const char *const flag_names[] = {"true", "false"};
static const char *const animation_names[] = {"off", "fast", "normal"};
static const char *const glyph_set_names[] = {"ascii", "unicode"};
static const char *const pictures_names[] = {"pixels", "letters"};

#define NAMES(names) .words = {(names), COUNT_OF(names), NOUN_SETTING, NULL}
#define FLAG .kind = TAKES_FLAG, NAMES(flag_names)
#define WORDS(names) .kind = TAKES_WORD, NAMES(names)
#define NUMBER(high, example) .kind = TAKES_NUMBER, .most = (high), .usual = (example)
#define COLOR .kind = TAKES_COLOR
#define FOLDER .kind = TAKES_FOLDER

const struct setting_row setting_table[SETTING_COUNT] = {
#define SETTING(constant, field, values, initial, title, purpose)                                  \
    {#field, title, purpose, initial, offsetof(struct settings, field), values},
#include "config/settings.def"
#undef SETTING
};

_Static_assert(sizeof(enum theme) == sizeof(int), "a word's field is copied as an int");

int setting_get(const struct settings *settings, enum setting setting) {
    const char *field = (const char *)settings + setting_table[setting].offset;
    if (setting_table[setting].kind == TAKES_FLAG)
        return *(const bool *)field ? FLAG_TRUE : FLAG_FALSE;
    int value;
    memcpy(&value, field, sizeof value);
    return value;
}

void setting_set(struct settings *settings, enum setting setting, int value) {
    char *field = (char *)settings + setting_table[setting].offset;
    if (setting_table[setting].kind == TAKES_FLAG)
        *(bool *)field = value == FLAG_TRUE;
    else
        memcpy(field, &value, sizeof value);
}

void setting_copy(struct settings *to, const struct settings *from, enum setting setting) {
    size_t offset = setting_table[setting].offset;
    if (setting_table[setting].kind == TAKES_FOLDER)
        memcpy((char *)to + offset, (const char *)from + offset, SETTINGS_PATH_BYTES);
    else
        setting_set(to, setting, setting_get(from, setting));
}

struct setting_text setting_text(const struct settings *settings, enum setting setting) {
    const struct setting_row *row = &setting_table[setting];
    struct setting_text out = {""};
    switch (row->kind) {
    case TAKES_FLAG:
    case TAKES_WORD:
        snprintf(out.text, sizeof out.text, "%s", row->words.names[setting_get(settings, setting)]);
        break;
    case TAKES_NUMBER:
        snprintf(out.text, sizeof out.text, "%d", setting_get(settings, setting));
        break;
    case TAKES_COLOR:
        color_name(setting_get(settings, setting), out.text);
        break;
    case TAKES_FOLDER:
        snprintf(out.text, sizeof out.text, "%s", (const char *)settings + row->offset);
        break;
    }
    return out;
}

static bool parse_folder(char *field, const char *name, const char *text, int line,
                         struct diag *diag) {
    size_t size = strlen(text) + 1;
    if (size > SETTINGS_PATH_BYTES) {
        diag_error(diag, line, 0, N_("%s is too long: the limit is %d bytes"), name,
                   SETTINGS_PATH_BYTES - 1);
        return false;
    }
    memcpy(field, text, size);
    return true;
}

bool setting_parse(struct settings *settings, enum setting setting, const char *text, int line,
                   struct diag *diag) {
    const struct setting_row *row = &setting_table[setting];
    int value = 0;
    bool sound = false;
    switch (row->kind) {
    case TAKES_FLAG:
    case TAKES_WORD:
        sound = vocabulary_choose(row->words, text, row->name, line, &value, diag);
        break;
    case TAKES_NUMBER:
        sound = value_parse_int(text, row->name, line, 0, row->most, &value, diag);
        break;
    case TAKES_COLOR:
        sound = color_parse(text, line, &value, diag);
        break;
    case TAKES_FOLDER:
        return parse_folder((char *)settings + row->offset, row->name, text, line, diag);
    }
    if (sound)
        setting_set(settings, setting, value);
    return sound;
}

void setting_reset(struct settings *settings, enum setting setting) {
    struct diag no_faults = {0};
    if (setting_table[setting].initial)
        setting_parse(settings, setting, setting_table[setting].initial, 0, &no_faults);
    else
        setting_set(settings, setting, SETTINGS_UNSET);
}
