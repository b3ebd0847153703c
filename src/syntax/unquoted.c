/* unquoted.c - values that lack their quotes. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "syntax/unquoted.h"

#include "base/memory.h"
#include "syntax/literal.h"
#include "syntax/source.h"
#include "syntax/word.h"

#include <stdlib.h>
#include <string.h>

struct unquoted_value {
    char *text;
    int line, setting_line;
    bool quotes_mend_it;
    bool refused; /* an error already says what the value must be */
};

void unquoted_add(struct unquoted *unquoted, const char *text, int line, int setting_line) {
    unquoted->values =
        memory_resize(unquoted->values, (size_t)unquoted->count + 1, sizeof *unquoted->values);
    unquoted->values[unquoted->count++] = (struct unquoted_value){
        .text = memory_copy_text(text, strlen(text)), .line = line, .setting_line = setting_line};
}

static bool has_error_on(const struct diag *diag, int line, const char *about) {
    for (int i = 0; i < diag->count; i++)
        if (diag->entries[i].line == line && diag->entries[i].severity == DIAG_ERROR &&
            strstr(diag->entries[i].cause, about))
            return true;
    return false;
}

static void report(const struct unquoted_value *value, struct diag *diag) {
    struct bytes quoted = {0};
    literal_write_string(&quoted, value->text);
    bytes_append(&quoted, "", 1);
    struct excerpt advice = word_excerpt((const char *)quoted.data);
    if (value->quotes_mend_it && strcmp(advice.text, (const char *)quoted.data) == 0)
        diag_error(diag, value->line, 0,
                   N_("a value without quotes must be a number, true or false; write %s"),
                   advice.text);
    else
        diag_error(diag, value->line, 0,
                   N_("a value without quotes must be a number, true or false, not '%s'"),
                   word_excerpt(value->text).text);
    bytes_free(&quoted);
}

void unquoted_report(struct unquoted *unquoted, bool judged, struct diag *diag) {
    struct unquoted_value *values = unquoted->values;
    /* All of these first, as each error that is added would count against the next. */
    for (int i = 0; judged && i < unquoted->count; i++) {
        int line = values[i].setting_line;
        values[i].quotes_mend_it = !has_error_on(diag, line, "");
        values[i].refused = has_error_on(diag, line, word_excerpt(values[i].text).text);
    }
    for (int i = 0; i < unquoted->count; i++) {
        if (!values[i].refused && !source_is_hopeless(diag, values[i].line))
            report(&values[i], diag);
        free(values[i].text);
    }
    free(values);
    *unquoted = (struct unquoted){0};
}
