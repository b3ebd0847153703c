/* search.h - a field in a page's footer, which narrows the page's list as it is typed in. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_SEARCH_H
#define POKEROGUEC_UI_SCREENS_SEARCH_H
#include "ui/ui.h"
#include "ui/widgets/text_field.h"

/* `sought` belongs to the page, and follows the field. Escape empties it. */
void search_open(struct ui *ui, char sought[TEXT_FIELD_BYTES]);

#endif
