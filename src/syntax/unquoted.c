/* unquoted.c - values that lack their quotes. */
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
};

void unquoted_add(struct unquoted *unquoted, const char *text, int line, int setting_line) {
    unquoted->values =
        memory_resize(unquoted->values, (size_t)unquoted->count + 1, sizeof *unquoted->values);
    unquoted->values[unquoted->count++] =
        (struct unquoted_value){memory_copy_text(text, strlen(text)), line, setting_line, false};
}

static bool has_error_on(const struct diag *diag, int line) {
    for (int i = 0; i < diag->count; i++)
        if (diag->entries[i].line == line && diag->entries[i].severity == DIAG_ERROR)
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
    for (int i = 0; i < unquoted->count; i++)
        values[i].quotes_mend_it = judged && !has_error_on(diag, values[i].setting_line);
    for (int i = 0; i < unquoted->count; i++) {
        if (!source_is_hopeless(diag, values[i].line))
            report(&values[i], diag);
        free(values[i].text);
    }
    free(values);
    *unquoted = (struct unquoted){0};
}
