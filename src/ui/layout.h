/* layout.h - the named areas that screens draw in. Nothing else knows the size of the screen. */
#ifndef POKEROGUEC_UI_LAYOUT_H
#define POKEROGUEC_UI_LAYOUT_H
#include "ui/widgets/area.h"

enum { LAYOUT_FEWEST_COLUMNS = 80, LAYOUT_FEWEST_ROWS = 24 };

struct layout {
    struct area window; /* all that there is */
    struct area sheet;  /* the part that every terminal has, for what is drawn to a fixed plan */
    struct area banner; /* a row that goes over any screen: below the sheet, if there is room */
    /* A map or a level. */
    struct {
        struct area message, map, status, hints;
    } field;
    /* A page grows with the window. Its body lies between two rules, and gives up rows to any
     * footer. */
    struct {
        struct area title, body, hints;
    } page;
    struct {
        struct area arena, panel, hints;
    } battle;
};

struct layout layout_within(struct area window);
/* While the terminal is open. */
struct layout layout_of_terminal(void);
/* No screen may be drawn without. */
bool layout_has_room(const struct layout *layout);

#endif
