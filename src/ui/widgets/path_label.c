/* path_label.c - a file's name, fit for a row of the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/path_label.h"

#include "text/display.h"
#include <stdio.h>
#include <string.h>

struct path_label path_label(const char *path, int columns) {
    static const char dots[] = "...";
    struct path_label label;
    struct display_text whole = display_bytes(path);
    const char *shown = whole.text;
    int excess = display_columns(shown) - columns;
    if (excess > 0)
        excess += (int)strlen(dots);
    while (*shown && (excess > 0 || strlen(shown) >= sizeof label.text - sizeof dots))
        excess -= display_next(&shown).columns;
    snprintf(label.text, sizeof label.text, "%s%.*s", shown == whole.text ? "" : dots,
             (int)(sizeof label.text - sizeof dots), shown);
    return label;
}
