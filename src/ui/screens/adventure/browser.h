/* browser.h - a page with a list, and what there is to say of its selected line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_ADVENTURE_BROWSER_H
#define POKEROGUEC_UI_SCREENS_ADVENTURE_BROWSER_H
#include "ui/screens/popup.h"

enum { BROWSER_LINES_MAX = 512 };

/* One line of the list. */
struct browser_line {
    struct focus focus;
    int id;
    int quantity; /* 0 unless the line is selected and the browser has `most` */
};

/* The list is worked out afresh from the game for each key and each drawing. */
struct browser {
    const char *verb;  /* for the confirm key's hint; not yet translated */
    const char *empty; /* what to say without lines, or NULL; not yet translated */
    bool keyed;        /* a short list, whose lines have keys */
    bool is_final;     /* choosing loses something for good; see menu_is_confirmed */
    bool shows_money;
    int list_columns;
    int extra_rows; /* under each line */
    /* Returns how many there are. */
    int (*collect)(const struct game *game, struct focus focus, int ids[BROWSER_LINES_MAX]);
    /* `style` is STYLE_SELECTION or STYLE_TEXT. */
    void (*draw_line)(struct ui *ui, struct area area, enum style style, struct browser_line line);
    /* Beside the list, and below it; in a large window, one above the other in a pane. */
    void (*draw_detail)(struct ui *ui, struct area side, struct area below,
                        struct browser_line line);
    /* The rest are optional. With `most`, left and right set a quantity from 1 up to it. */
    void (*choose)(struct ui *ui, struct browser_line line);
    int (*most)(const struct game *game, int id);
    /* With this, a list that is not keyed can be narrowed by typing part of a name. */
    bool (*matches)(int id, const char *typed);
};

void browser_open(struct ui *ui, const struct browser *browser, struct focus focus,
                  const char *title_format, ...) PRINTF_LIKE(4, 5);
/* Sends the command that a chain of browsers has led to, and closes `layers` of them if it is
 * accepted. */
void browser_finish(struct ui *ui, struct command command, int layers);
/* The list of the ids from 0 to count - 1. */
int browser_count_up(int count, int ids[BROWSER_LINES_MAX]);
/* At the right of a page's title row. */
void browser_draw_money(struct ui *ui);

#endif
