/* unquoted.h - values that lack their quotes. Each is read as if it had them, and reported last,
 * when it is known whether quotes would mend it. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_SYNTAX_UNQUOTED_H
#define POKEROGUEC_SYNTAX_UNQUOTED_H
#include "base/diag.h"

/* All zeros is the empty list. */
struct unquoted {
    struct unquoted_value *values;
    int count;
};

/* `setting_line` is where an error about the value's meaning would be. */
void unquoted_add(struct unquoted *unquoted, const char *text, int line, int setting_line);
/* Also empties the list. `judged` is whether the values' meanings have been looked at. */
void unquoted_report(struct unquoted *unquoted, bool judged, struct diag *diag);

#endif
