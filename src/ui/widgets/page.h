/* page.h - the parts that screens share: titles, hints and dialogs. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_WIDGETS_PAGE_H
#define POKEROGUEC_UI_WIDGETS_PAGE_H
#include "ui/action_label.h"
#include "ui/ui.h"

/* A key and what it does there. A list of them ends with ACTION_NONE. */
struct hint {
    enum action action;
    const char *label;
};
#define HINTS(...) ((const struct hint[]){__VA_ARGS__, {ACTION_NONE, NULL}})

/* The key in effect on the current screen; false, and a word for that, if there is none. */
bool page_key(const struct ui *ui, enum action action, char out[KEY_LABEL_BYTES]);
/* Hints are laid side by side, without those that have no key or no room. */
int page_hints_columns(const struct ui *ui, const struct hint *hints);
void page_hints(struct ui *ui, struct area row, const struct hint *hints);
void page_hints_centred(struct ui *ui, int y, const struct hint *hints);

/* A page fills the terminal: a title, a body between two rules, `footer_rows` free rows, hints. */
struct area page_body(const struct ui *ui, int footer_rows);
struct area page_footer(const struct ui *ui, int footer_rows);
/* From side to side, on that row of the screen. */
void page_rule(struct ui *ui, int y);
void page_draw(struct ui *ui, const char *title, int footer_rows, const struct hint *hints);
/* The keys of a page that is only there to be read. */
void page_scroll_or_close(struct ui *ui, struct list list, enum action action);

/* A frame over what has been drawn. A screen reader finds nothing else on its rows. */
void page_box(struct ui *ui, struct area box, const char *title);
/* A box in the middle of the map, with lines that end with NULL. */
void page_dialog(struct ui *ui, const char *title, const char *const *lines,
                 const struct hint *hints);
/* Shown at once, over the last picture, since no key is answered while the par is worked out. */
void page_announce_par(struct ui *ui);

#endif
