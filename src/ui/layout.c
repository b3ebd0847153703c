/* layout.c - the named areas that screens draw in. Nothing else knows the size of the screen. */
#include "ui/layout.h"

#include "ui/terminal/curses.h"

enum { ARENA_ROWS = 12, PANE_COLUMNS = 39 };

/* Each leaves a row for tmux in a window of a common size. */
static const struct {
    int columns, fewest_rows, most_rows;
} stages[] = {
    [LAYOUT_SMALL] = {LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS, 60},
    [LAYOUT_MEDIUM] = {120, 29, 40},
    [LAYOUT_LARGE] = {160, 44, 50},
};

static void place_field(struct layout *layout, struct area field) {
    layout->field.message = area_row(field, 0);
    layout->field.map = area_part(field, 0, 1, GRID_WIDTH, GRID_HEIGHT);
    layout->field.status = area_row(field, 1 + GRID_HEIGHT);
    layout->field.hints = area_row(field, 2 + GRID_HEIGHT);
}

static void place_field_among_panes(struct layout *layout) {
    struct area middle = layout->stage;
    struct area right = area_from(middle, middle.columns - PANE_COLUMNS, 0);
    if (layout->size == LAYOUT_LARGE) {
        layout->field.left = area_part(middle, 0, 0, PANE_COLUMNS, middle.rows);
        middle = area_inset(middle, PANE_COLUMNS + 1, 0);
    } else {
        right.rows = LAYOUT_FEWEST_ROWS;
    }
    place_field(layout, area_part(middle, 0, 0, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS));
    layout->field.right = right;
    layout->field.below = area_from(middle, 0, LAYOUT_FEWEST_ROWS);
}

/* `used` is what the banner keeps below. */
static struct layout layout_of(struct area window, struct area stage, struct area sheet,
                               struct area used) {
    struct layout layout = {
        .window = window,
        .stage = stage,
        .sheet = sheet,
        .banner = area_row(used, int_min(area_bottom(used), area_bottom(window) - 1) - used.y),
        .page = {.title = area_row(stage, 0),
                 .body = area_part(stage, 0, 2, stage.columns, stage.rows - 4),
                 .hints = area_row(stage, stage.rows - 1)},
        .battle = {.frame = sheet,
                   .arena = area_part(sheet, 0, 0, sheet.columns, ARENA_ROWS),
                   .panel =
                       area_part(sheet, 0, ARENA_ROWS, sheet.columns, sheet.rows - ARENA_ROWS - 1),
                   .hints = area_row(sheet, sheet.rows - 1)},
    };
    place_field(&layout, sheet);
    return layout;
}

struct layout layout_within(struct area window) {
    enum layout_size size = LAYOUT_LARGE;
    while (size > LAYOUT_SMALL &&
           (window.columns < stages[size].columns || window.rows < stages[size].fewest_rows))
        size--;
    struct area stage =
        area_centred(window, stages[size].columns, int_min(window.rows, stages[size].most_rows));
    struct area sheet = area_centred(stage, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS);
    struct layout layout = layout_of(window, stage, sheet, stage);
    layout.size = size;
    if (size > LAYOUT_SMALL) {
        place_field_among_panes(&layout);
        layout.battle.frame = stage;
    }
    return layout;
}

struct layout layout_in_corner(struct area window) {
    struct area sheet = area_part(window, 0, 0, LAYOUT_FEWEST_COLUMNS, LAYOUT_FEWEST_ROWS);
    struct layout layout = layout_of(window, window, sheet, sheet);
    layout.field.message.columns = window.columns;
    if (window.columns > sheet.columns + PANE_COLUMNS)
        layout.field.right = area_part(sheet, sheet.columns + 1, 1, PANE_COLUMNS, sheet.rows - 1);
    return layout;
}

struct area layout_terminal_window(void) {
    return (struct area){0, 0, COLS, LINES};
}

bool layout_has_room(const struct layout *layout) {
    return layout->window.columns >= LAYOUT_FEWEST_COLUMNS &&
           layout->window.rows >= LAYOUT_FEWEST_ROWS;
}
