/* layout.h - the named areas that screens draw in. Nothing else knows the size of the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_LAYOUT_H
#define POKEROGUEC_UI_LAYOUT_H
#include "ui/widgets/area.h"

enum { LAYOUT_FEWEST_COLUMNS = 80, LAYOUT_FEWEST_ROWS = 24 };

/* The stage is 80 columns by 24 rows or more, 120 by 29 to 40, or 160 by 44 to 50. */
enum layout_size { LAYOUT_SMALL, LAYOUT_MEDIUM, LAYOUT_LARGE };

/* How much of the stage a screen asks for. */
enum room {
    ROOM_ALL,
    ROOM_WIDE,  /* up to 120 columns */
    ROOM_TALL,  /* 80 columns */
    ROOM_SHEET, /* 80x24 */
    ROOM_BELOW, /* that of the screen which it lies over */
};

struct battle_layout {
    struct area arena;              /* the title, the two cards and the picture */
    struct area panel;              /* the orders to choose from, and below them the log */
    struct area log;                /* unless it has a place of its own */
    struct area teams;              /* one pane for both, */
    struct area own_team, foe_team; /* or one each */
    struct area hints;
};

/* An area that a layout has no room for is empty. */
struct layout {
    enum layout_size size;
    struct area window; /* all that there is */
    struct area stage;  /* all that is used */
    struct area sheet;  /* 80x24 in the middle of the screen's room, for a fixed plan */
    struct area banner; /* a row that goes over any screen: below the others, if there is room */
    /* What the screen leaves of the stage. */
    struct {
        struct area left, right, below;
    } panes;
    /* A map or a level, on the sheet. */
    struct {
        struct area message, map, status, hints;
    } field;
    /* A page fills the room. Its body lies between two rules, and gives up rows to any footer. */
    struct {
        struct area title, body, hints;
    } page;
    struct battle_layout battle;
};

/* The largest layout that fits, in the middle of the window. Without panes, so is the screen. */
struct layout layout_within(struct area window, enum room room, bool with_panes);
/* The small one from the window's corner, with pages as large as the window. */
struct layout layout_in_corner(struct area window, bool with_pane);
/* While the terminal is open. */
struct area layout_terminal_window(void);
/* No screen may be drawn without. */
bool layout_has_room(const struct layout *layout);

#endif
