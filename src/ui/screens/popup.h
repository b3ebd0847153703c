/* popup.h - a few lines to choose from, each with a key, in a box over the screen below. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_POPUP_H
#define POKEROGUEC_UI_SCREENS_POPUP_H
#include "text/world_text.h"
#include "ui/ui.h"

enum { POPUP_LINES_MAX = ACTION_CHOICE_9 - ACTION_CHOICE_1 + 1, POPUP_KEY_COLUMNS = 3 };

/* What a chain of choices is about, as far as it has been chosen. */
struct focus {
    int member; /* of the party, or a place in the box */
    bool boxed;
    int item, move;
    struct profile *profile; /* between runs, when there is no game */
};

static inline const struct creature *focus_creature(const struct game *game, struct focus focus) {
    return focus.boxed ? &game->adventure.archive->box[focus.member]
                       : &game->adventure.player.party[focus.member];
}

/* What it lies over, whose hints make way for its own. */
enum popup_ground { POPUP_OVER_PAGE, POPUP_OVER_MAP, POPUP_OVER_BATTLE };

struct popup {
    char title[PHRASE_BYTES];
    struct focus focus;
    /* Called once the popup has closed. */
    void (*chosen)(struct ui *ui, struct focus focus, int id);
    enum popup_ground ground;
    int count;
    struct {
        int id;
        bool is_final; /* see menu_is_confirmed */
        char label[PHRASE_BYTES];
    } lines[POPUP_LINES_MAX];
};

void popup_add(struct popup *popup, int id, const char *label);
void popup_open(struct ui *ui, const struct popup *popup, const char *title);
/* Asks before something is lost for good, with the highlight on keeping it. The id is whether to go
 * ahead. */
void popup_ask(struct ui *ui, struct popup popup, const char *title, const char *keep,
               const char *lose);

/* For screens with keyed lines of their own: */
void popup_draw_lines(struct ui *ui, struct area area, const struct popup *popup);
void popup_draw_key(struct ui *ui, int x, int y, enum style style, int line);

#endif
