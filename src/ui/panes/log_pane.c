/* log_pane.c - the latest messages, in a pane. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/panes/log_pane.h"

#include "text/display.h"
#include "text/translate.h"
#include "ui/widgets/pane.h"

void log_pane_draw(struct canvas *canvas, struct area pane, const struct journal *journal) {
    struct area area = pane_draw(canvas, pane, _("Messages"));
    int first = journal->count, rows = 0;
    while (first > 0 && rows < area.rows)
        rows += display_rows(journal_entry(journal, --first), area.columns);
    for (int i = first; i < journal->count; i++) {
        const char *text = journal_entry(journal, i);
        /* The oldest may have scrolled partly out of sight. */
        for (; rows > area.rows && i == first; rows--)
            display_wrap(text, area.columns, &text);
        pane_add_text(canvas, &area, i == journal->count - 1 ? STYLE_TEXT : STYLE_HINT, text);
    }
}
