/* layout.c - the named areas that screens draw in. Nothing else knows the size of the screen. */
#include "ui/layout.h"

#include "ui/terminal/curses.h"

enum { ARENA_ROWS = 12 };

struct layout layout_within(struct area window) {
    struct area sheet = area_part(window, 0, 0, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS);
    return (struct layout){
        .window = window,
        .sheet = sheet,
        .banner = area_row(sheet, int_min(sheet.rows, window.rows - 1)),
        .field = {.message = area_row(window, 0),
                  .map = area_part(sheet, 0, 1, GRID_WIDTH, GRID_HEIGHT),
                  .status = area_row(sheet, 1 + GRID_HEIGHT),
                  .hints = area_row(sheet, 2 + GRID_HEIGHT)},
        .page = {.title = area_row(window, 0),
                 .body = area_part(window, 0, 2, window.columns, window.rows - 4),
                 .hints = area_row(sheet, window.rows - 1)},
        .battle = {.arena = area_part(sheet, 0, 0, sheet.columns, ARENA_ROWS),
                   .panel =
                       area_part(sheet, 0, ARENA_ROWS, sheet.columns, sheet.rows - ARENA_ROWS - 1),
                   .hints = area_row(sheet, sheet.rows - 1)},
    };
}

struct layout layout_of_terminal(void) {
    return layout_within((struct area){0, 0, COLS, LINES});
}

bool layout_has_room(const struct layout *layout) {
    return layout->window.columns >= LAYOUT_FEWEST_COLUMNS &&
           layout->window.rows >= LAYOUT_FEWEST_ROWS;
}
