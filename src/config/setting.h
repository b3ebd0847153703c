/* setting.h - any one plain setting, by its row of settings.def. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_CONFIG_SETTING_H
#define POKEROGUEC_CONFIG_SETTING_H
#include "config/settings.h"
#include "syntax/value.h"

enum setting_kind { TAKES_FLAG, TAKES_WORD, TAKES_NUMBER, TAKES_COLOR, TAKES_FOLDER };
/* The values of a flag, in the order in which an error lists them. */
enum { FLAG_TRUE, FLAG_FALSE };

struct setting_row {
    const char *name;
    const char *title, *purpose; /* not yet translated */
    const char *initial;         /* as the config would give it; NULL for SETTINGS_UNSET */
    size_t offset;               /* of its field */
    enum setting_kind kind;
    struct vocabulary words; /* of a flag or a word, by value */
    int most, usual;         /* of a number, which starts at 0 */
};

extern const struct setting_row setting_table[SETTING_COUNT];

/* For every kind but a folder. */
int setting_get(const struct settings *settings, enum setting setting);
void setting_set(struct settings *settings, enum setting setting, int value);

struct setting_text {
    char text[SETTINGS_PATH_BYTES];
};

/* The value as the config spells it, without quotes. */
struct setting_text setting_text(const struct settings *settings, enum setting setting);
/* False, after an error on that line, unless the setting can take `text`. */
bool setting_parse(struct settings *settings, enum setting setting, const char *text, int line,
                   struct diag *diag);
void setting_copy(struct settings *to, const struct settings *from, enum setting setting);
void setting_reset(struct settings *settings, enum setting setting);

#endif
