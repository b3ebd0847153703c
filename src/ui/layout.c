/* layout.c - the named areas that screens draw in. Nothing else knows the size of the screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/layout.h"

#include "ui/terminal/curses.h"

/* Below a battle's arena. The orders are a rule, six lines and a note of up to two. */
enum { ORDERS_ROWS = 9, LOG_FEWEST_ROWS = 2 };
enum { PANE_COLUMNS = 39, PANE_FEWEST_ROWS = 4, WIDE_COLUMNS = 120 };

/* Each leaves a row for tmux in a window of a common size. */
static const struct {
    int columns, fewest_rows, most_rows, most_battle_rows;
} stages[] = {
    [LAYOUT_SMALL] = {LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS, 60, 36},
    [LAYOUT_MEDIUM] = {120, 29, 40, 40},
    [LAYOUT_LARGE] = {160, 44, 50, 50},
};

static struct area row_below(struct area window, struct area used) {
    return area_row(used, int_min(area_bottom(used), area_bottom(window) - 1) - used.y);
}

/* The picture has two of every three rows that are to spare, and the log has the third. */
static struct battle_layout battle_within(struct area frame, enum layout_size size) {
    int lower_rows = ORDERS_ROWS + LOG_FEWEST_ROWS + (frame.rows - LAYOUT_FEWEST_ROWS) / 3;
    struct battle_layout battle = {.arena = area_take_rows(&frame, frame.rows - lower_rows - 1)};
    struct area lower = battle.panel = area_take_rows(&frame, lower_rows);
    battle.hints = frame;
    if (size == LAYOUT_MEDIUM) {
        battle.panel = area_part(lower, 0, 0, LAYOUT_FEWEST_COLUMNS, ORDERS_ROWS);
        battle.teams =
            area_part(lower, LAYOUT_FEWEST_COLUMNS, 0, PANE_COLUMNS + 1, ORDERS_ROWS - 1);
        battle.log = area_from(lower, 0, ORDERS_ROWS - 1);
    } else if (size == LAYOUT_LARGE) {
        battle.own_team = area_part(lower, 0, 0, PANE_COLUMNS, lower.rows + 1);
        battle.foe_team =
            area_part(lower, lower.columns - PANE_COLUMNS, 0, PANE_COLUMNS, lower.rows + 1);
        battle.panel = area_inset(lower, PANE_COLUMNS + 1, 0);
        battle.hints = area_inset(frame, PANE_COLUMNS + 1, 0);
    }
    return battle;
}

static struct layout layout_of(struct area window, struct area page, struct area sheet) {
    return (struct layout){
        .window = window,
        .sheet = sheet,
        .field = {.message = area_row(sheet, 0),
                  .map = area_part(sheet, 0, 1, GRID_WIDTH, GRID_HEIGHT),
                  .status = area_row(sheet, 1 + GRID_HEIGHT),
                  .hints = area_row(sheet, 2 + GRID_HEIGHT)},
        .page = {.title = area_row(page, 0),
                 .body = area_part(page, 0, 2, page.columns, page.rows - 4),
                 .hints = area_row(page, page.rows - 1)},
        .battle = battle_within(sheet, LAYOUT_SMALL),
    };
}

static enum layout_size size_for(struct area window) {
    enum layout_size size = LAYOUT_LARGE;
    while (size > LAYOUT_SMALL &&
           (window.columns < stages[size].columns || window.rows < stages[size].fewest_rows))
        size--;
    return size;
}

/* Among panes a screen is at the top, with one column of them to its left if two would fit. */
static struct area place_room(struct area stage, enum room room, bool with_panes) {
    int columns = room == ROOM_ALL    ? stage.columns
                  : room == ROOM_WIDE ? int_min(stage.columns, WIDE_COLUMNS)
                                      : LAYOUT_FEWEST_COLUMNS;
    int rows = room == ROOM_SHEET ? LAYOUT_FEWEST_ROWS : stage.rows;
    if (!with_panes || room == ROOM_ALL)
        return area_centred(stage, columns, rows);
    return area_part(stage, stage.columns > WIDE_COLUMNS ? PANE_COLUMNS + 1 : 0, 0, columns, rows);
}

static void place_panes(struct layout *layout, struct area page) {
    struct area stage = layout->stage;
    if (page.x > stage.x)
        layout->panes.left = area_part(stage, 0, 0, PANE_COLUMNS, stage.rows);
    if (area_right(page) < area_right(stage))
        layout->panes.right = area_from(stage, stage.columns - PANE_COLUMNS, 0);
    if (stage.rows - page.rows >= PANE_FEWEST_ROWS)
        layout->panes.below = area_part(page, 0, page.rows, page.columns, stage.rows - page.rows);
}

struct layout layout_within(struct area window, enum room room, bool with_panes) {
    enum layout_size size = size_for(window);
    struct area stage =
        area_centred(window, stages[size].columns, int_min(window.rows, stages[size].most_rows));
    struct area page = place_room(stage, room, with_panes);
    struct layout layout =
        layout_of(window, page, area_centred(page, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS));
    layout.size = size;
    layout.stage = stage;
    layout.banner = row_below(window, with_panes ? stage : page);
    if (with_panes)
        place_panes(&layout, page);
    layout.battle = battle_within(
        area_centred(stage, stage.columns, int_min(stage.rows, stages[size].most_battle_rows)),
        size);
    return layout;
}

struct layout layout_in_corner(struct area window, bool with_pane) {
    struct area sheet = area_part(window, 0, 0, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS);
    struct layout layout = layout_of(window, window, sheet);
    layout.stage = window;
    layout.banner = row_below(window, sheet);
    layout.field.message.columns = window.columns;
    if (with_pane && window.columns > sheet.columns + PANE_COLUMNS)
        layout.panes.right = area_part(sheet, sheet.columns + 1, 1, PANE_COLUMNS, sheet.rows - 1);
    return layout;
}

struct area layout_terminal_window(void) {
    return (struct area){0, 0, COLS, LINES};
}

bool layout_has_room(const struct layout *layout) {
    return layout->window.columns >= LAYOUT_FEWEST_COLUMNS &&
           layout->window.rows >= LAYOUT_FEWEST_ROWS;
}
