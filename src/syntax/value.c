/* value.c - a document's settings as typed values. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/value.h"

#include "base/number.h"
#include "base/spelling.h"
#include "syntax/word.h"

#include <stdio.h>
#include <string.h>

enum { WORD_LIST_BYTES = 512 };

static bool is_spelling_of(const char *typed, const char *name) {
    const char *typed_rest = word_after(typed, "colour");
    const char *name_rest = word_after(name, "color");
    return typed_rest && name_rest ? word_equal(typed_rest, name_rest) : word_equal(typed, name);
}

int vocabulary_find(struct vocabulary vocabulary, const char *typed) {
    for (int i = 0; i < vocabulary.count; i++)
        if (vocabulary.names[i] && is_spelling_of(typed, vocabulary.names[i]))
            return i;
    return VOCABULARY_UNKNOWN;
}

const char *vocabulary_nearest(struct vocabulary vocabulary, const char *typed) {
    struct spelling spelling = {.typed = typed};
    for (int i = 0; i < vocabulary.count; i++)
        if (vocabulary.names[i])
            spelling_offer(&spelling, vocabulary.names[i]);
    return spelling_is_surely_a_slip(&spelling) ? spelling.nearest : NULL;
}

struct word_list {
    char text[WORD_LIST_BYTES];
};

static struct word_list list_names(struct vocabulary vocabulary) {
    struct word_list list = {""};
    for (int i = 0; i < vocabulary.count; i++) {
        size_t used = strlen(list.text);
        if (vocabulary.names[i])
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used > 0 ? ", " : "",
                     vocabulary.names[i]);
    }
    return list;
}

void vocabulary_report_slip(enum noun noun, const char *typed, const char *meant, int line,
                            struct diag *diag) {
    struct excerpt name = word_excerpt(typed);
    switch (noun) {
    case NOUN_SETTING:
        diag_error(diag, line, 0, N_("unknown setting '%s'; the nearest known one is '%s'"),
                   name.text, meant);
        break;
    case NOUN_ACTION:
        diag_error(diag, line, 0, N_("unknown action '%s'; the nearest known one is '%s'"),
                   name.text, meant);
        break;
    case NOUN_COLOR:
        diag_error(diag, line, 0, N_("unknown colour '%s'; the nearest known one is '%s'"),
                   name.text, meant);
        break;
    }
}

static void report_unknown(struct vocabulary vocabulary, const char *typed, int line,
                           struct diag *diag) {
    if (vocabulary.explain && vocabulary.explain(typed, line, diag))
        return;
    const char *meant = vocabulary_nearest(vocabulary, typed);
    struct excerpt name = word_excerpt(typed);
    if (meant)
        vocabulary_report_slip(vocabulary.noun, typed, meant, line, diag);
    else if (vocabulary.noun == NOUN_SETTING)
        diag_error(diag, line, 0, N_("unknown setting '%s'; the settings here are %s"), name.text,
                   list_names(vocabulary).text);
    else if (vocabulary.noun == NOUN_ACTION)
        diag_error(diag, line, 0,
                   N_("unknown action '%s'; 'pokeroguec default-config' lists them all"),
                   name.text);
    else
        diag_error(
            diag, line, 0,
            N_("unknown colour '%s'; 'pokeroguec default-config' lists all that can be coloured"),
            name.text);
}

bool vocabulary_choose(struct vocabulary vocabulary, const char *typed, const char *what, int line,
                       int *out, struct diag *diag) {
    int index = vocabulary_find(vocabulary, typed);
    if (index != VOCABULARY_UNKNOWN) {
        *out = index;
        return true;
    }
    const char *meant = vocabulary_nearest(vocabulary, typed);
    if (meant && vocabulary.noun != NOUN_SETTING)
        vocabulary_report_slip(vocabulary.noun, typed, meant, line, diag);
    else
        diag_error(diag, line, 0, N_("%s must be one of %s, not '%s'"), what,
                   list_names(vocabulary).text, word_excerpt(typed).text);
    return false;
}

int value_line(const config_setting_t *setting) { return (int)config_setting_source_line(setting); }

const char *value_name(const config_setting_t *setting) {
    while (!config_setting_name(setting))
        setting = config_setting_parent(setting);
    return config_setting_name(setting);
}

const char *value_text(const config_setting_t *setting, struct diag *diag) {
    if (!setting)
        return NULL;
    if (config_setting_type(setting) == CONFIG_TYPE_STRING)
        return config_setting_get_string(setting);
    diag_error(diag, value_line(setting), 0,
               N_("%s needs a simple value here, not a list or a group"), value_name(setting));
    return NULL;
}

bool value_parse_int(const char *text, const char *what, int line, int low, int high, int *out,
                     struct diag *diag) {
    if (number_parse_int(text, low, high, out))
        return true;
    diag_error(diag, line, 0, N_("%s must be a whole number from %d to %d, not '%s'"), what, low,
               high, word_excerpt(text).text);
    return false;
}

bool value_int(const config_setting_t *setting, int low, int high, int *out, struct diag *diag) {
    const char *text = value_text(setting, diag);
    return text &&
           value_parse_int(text, value_name(setting), value_line(setting), low, high, out, diag);
}

bool value_word(const config_setting_t *setting, struct vocabulary vocabulary, int *out,
                struct diag *diag) {
    const char *text = value_text(setting, diag);
    return text &&
           vocabulary_choose(vocabulary, text, value_name(setting), value_line(setting), out, diag);
}

bool value_bool(const config_setting_t *setting, bool *out, struct diag *diag) {
    static const char *const names[] = {"true", "false"};
    int index = 0;
    if (!value_word(setting, VOCABULARY(names, NOUN_SETTING), &index, diag))
        return false;
    *out = index == 0;
    return true;
}

bool value_is_group(const config_setting_t *setting, struct diag *diag) {
    if (setting && !config_setting_is_group(setting))
        diag_error(diag, value_line(setting), 0, N_("%s needs a group here: { name = value; ... }"),
                   value_name(setting));
    return setting && config_setting_is_group(setting);
}

bool value_members(const config_setting_t *group, struct vocabulary vocabulary,
                   const config_setting_t **found, struct diag *diag) {
    if (!value_is_group(group, diag))
        return false;
    for (int i = 0; i < config_setting_length(group); i++) {
        const config_setting_t *member = config_setting_get_elem(group, (unsigned)i);
        int index = vocabulary_find(vocabulary, value_name(member));
        if (index == VOCABULARY_UNKNOWN)
            report_unknown(vocabulary, value_name(member), value_line(member), diag);
        else if (found[index])
            diag_error(diag, value_line(member), 0, N_("'%s' is given twice, first on line %d"),
                       value_name(member), value_line(found[index]));
        else
            found[index] = member;
    }
    return true;
}

int value_count(const config_setting_t *setting) {
    if (!setting)
        return 0;
    return config_setting_is_list(setting) ? config_setting_length(setting) : 1;
}

const config_setting_t *value_at(const config_setting_t *setting, int index) {
    return config_setting_is_list(setting) ? config_setting_get_elem(setting, (unsigned)index)
                                           : setting;
}
