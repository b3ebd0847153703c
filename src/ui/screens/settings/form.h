/* form.h - what the pages of Settings share: lines with values, and keeping a change. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SETTINGS_FORM_H
#define POKEROGUEC_UI_SCREENS_SETTINGS_FORM_H
#include "text/world_text.h"
#include "ui/widgets/page.h"

enum { FORM_FOOTER_ROWS = 3 };

struct form_line {
    const char *title, *purpose;
    struct phrase_text value;
    int config_line; /* that fixes the value; or LINE_OF_NO_FILE, or LINE_NOT_GIVEN */
};

/* The lines, and below them what there is to say of the highlighted one. */
void form_draw(struct ui *ui, struct list list, int title_columns,
               struct form_line (*describe)(const struct ui *ui, int line));
/* Until the next key. */
void form_say(struct ui *ui, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* If not, the player is told why. */
bool form_may_change(struct ui *ui, int config_line);
/* Puts what has been chosen into effect, and into its file. */
void form_keep(struct ui *ui);

#endif
