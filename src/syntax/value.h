/* value.h - a document's settings as typed values. Each function reports what is wrong with its
 * setting, then gives false or NULL and leaves its output alone. So it does, in silence, for a
 * setting that is NULL: one that the file does not give keeps its default. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_VALUE_H
#define POKEROGUEC_SYNTAX_VALUE_H
#include "base/arith.h"
#include "base/diag.h"

#include <libconfig.h>
#include <stdbool.h>

/* What an error calls a name that is not known. */
enum noun { NOUN_SETTING, NOUN_ACTION, NOUN_COLOR };

struct vocabulary {
    const char *const *names; /* NULL for an index that has none */
    int count;
    enum noun noun;
    /* Optional. Reports a better cause for an unknown member of a group, if it knows one. */
    bool (*explain)(const char *typed, int line, struct diag *diag);
};
#define VOCABULARY(names, noun) ((struct vocabulary){(names), COUNT_OF(names), (noun), NULL})

enum { VOCABULARY_UNKNOWN = -1 };

/* The index of a name, whatever its case, dashes or spelling of "colour". */
int vocabulary_find(struct vocabulary vocabulary, const char *typed);
/* The name of which `typed` is a slip; NULL if it is another word, where a guess would mislead. */
const char *vocabulary_nearest(struct vocabulary vocabulary, const char *typed);
void vocabulary_report_slip(enum noun noun, const char *typed, const char *meant, int line,
                            struct diag *diag);
/* vocabulary_find, with an error that says what `what` may be. */
bool vocabulary_choose(struct vocabulary vocabulary, const char *typed, const char *what, int line,
                       int *out, struct diag *diag);
/* The same for a whole number. */
bool value_parse_int(const char *text, const char *what, int line, int low, int high, int *out,
                     struct diag *diag);

int value_line(const config_setting_t *setting);
/* Its own name, or that of the list that holds it. */
const char *value_name(const config_setting_t *setting);

const char *value_text(const config_setting_t *setting, struct diag *diag);
bool value_int(const config_setting_t *setting, int low, int high, int *out, struct diag *diag);
bool value_bool(const config_setting_t *setting, bool *out, struct diag *diag);
bool value_word(const config_setting_t *setting, struct vocabulary vocabulary, int *out,
                struct diag *diag);
bool value_is_group(const config_setting_t *setting, struct diag *diag);
/* Sorts a group's members into `found`, by their index in the vocabulary. It must start as NULLs.
 * A member that is unknown or repeated is reported and left out. */
bool value_members(const config_setting_t *group, struct vocabulary vocabulary,
                   const config_setting_t **found, struct diag *diag);

/* For a setting that is one value or a list of them. */
int value_count(const config_setting_t *setting);
const config_setting_t *value_at(const config_setting_t *setting, int index);

#endif
