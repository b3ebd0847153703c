/* browser.c - a page with a list, and what there is to say of its selected line. */
#include "ui/screens/adventure/browser.h"

#include "base/memory.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/battle/menu.h"
#include "ui/session.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"

#include <stdarg.h>
#include <stdio.h>

enum { FOOTER_ROWS = 1, BELOW_ROWS = 6, GAP = 2, TITLE_BYTES = 512 };

struct browsing {
    const struct browser *browser;
    struct focus focus;
    char title[TITLE_BYTES];
    int quantity;
    int ids[BROWSER_LINES_MAX];
};

static struct area upper_area(void) {
    struct area area = page_body(FOOTER_ROWS);
    area.rows -= BELOW_ROWS + 1;
    return area;
}

static struct list layout(const struct ui *ui, struct browsing *browsing) {
    const struct browser *browser = browsing->browser;
    struct area area = upper_area();
    area.columns = browser->list_columns;
    return (struct list){area, browser->collect(ui->game, browsing->focus, browsing->ids), true};
}

static struct browser_line line_at(const struct browsing *browsing, int index, bool selected) {
    return (struct browser_line){browsing->focus, browsing->ids[index],
                                 selected && browsing->browser->most ? browsing->quantity : 0};
}

static void draw_lines(struct ui *ui, const struct browsing *browsing, struct list list) {
    const struct browser *browser = browsing->browser;
    struct scroll *scroll = &ui_layer(ui)->scroll;
    int rows = 1 + browser->extra_rows;
    int indent = 1 + (browser->keyed ? POPUP_KEY_COLUMNS - 1 : 0);
    list_draw_markers(&ui->canvas, list, scroll);
    for (int i = scroll->top; i < int_min(list.count, scroll->top + list.area.rows); i++) {
        bool selected = i == scroll->selected;
        enum style style = selected ? STYLE_SELECTION : STYLE_TEXT;
        int y = list.area.y + (i - scroll->top) * rows;
        canvas_fill(&ui->canvas, (struct area){0, y, list.area.columns, 1}, style, ' ');
        if (browser->keyed)
            popup_draw_key(ui, 1, y, style, i);
        browser->draw_line(ui, (struct area){indent, y, list.area.columns - indent - 1, rows},
                           style, line_at(browsing, i, selected));
    }
}

void browser_draw_money(struct ui *ui) {
    struct phrase_text money = money_text(ui->game->adventure.money);
    canvas_text(&ui->canvas, SCREEN_COLUMNS - display_columns(money.text), 0, SCREEN_COLUMNS,
                STYLE_TITLE, money.text);
}

static void draw_hints(struct ui *ui, const struct browser *browser, bool has_lines) {
    struct hint hints[5] = {{ACTION_NONE, NULL}};
    int count = 0;
    if (browser->choose && has_lines)
        hints[count++] = (struct hint){ACTION_CONFIRM, _(browser->verb)};
    hints[count++] = (struct hint){ACTION_BACK, _("back")};
    if (browser->most && has_lines) {
        /* TRANSLATORS: These two change how many to buy or sell. */
        hints[count++] = (struct hint){ACTION_LEFT, _("fewer")};
        hints[count++] = (struct hint){ACTION_RIGHT, _("more")};
    }
    page_hints(ui, 0, LINES - 1, hints);
}

static void draw(struct ui *ui) {
    struct browsing *browsing = ui_layer(ui)->state;
    const struct browser *browser = browsing->browser;
    const struct scroll *scroll = &ui_layer(ui)->scroll;
    struct list list = layout(ui, browsing);
    struct area upper = upper_area();
    page_draw(ui, browsing->title, FOOTER_ROWS, HINTS({ACTION_NONE, NULL}));
    draw_hints(ui, browser, list.count > 0);
    if (browser->shows_money)
        browser_draw_money(ui);

    if (list.count == 0) {
        canvas_wrapped(&ui->canvas, upper, STYLE_HINT, browser->empty ? _(browser->empty) : "");
    } else {
        int side_x = browser->list_columns + GAP;
        canvas_rule(&ui->canvas, 0, upper.y + upper.rows, COLS);
        draw_lines(ui, browsing, list);
        browser->draw_detail(
            ui, (struct area){side_x, upper.y, SCREEN_COLUMNS - side_x, upper.rows},
            (struct area){1, upper.y + upper.rows + 1, SCREEN_COLUMNS - 1, BELOW_ROWS},
            line_at(browsing, scroll->selected, true));
        ui->canvas.cursor = (struct point){0, upper.y + (scroll->selected - scroll->top) *
                                                            (1 + browser->extra_rows)};
    }
    notice_draw_in_footer(ui);
}

/* It wraps round, so that the most is one key away. */
static void change_quantity(const struct ui *ui, struct browsing *browsing, int id, int change) {
    int most = int_max(browsing->browser->most(ui->game, id), 1);
    browsing->quantity = (browsing->quantity - 1 + change + most) % most + 1;
}

static void act(struct ui *ui, enum action action) {
    struct browsing *browsing = ui_layer(ui)->state;
    const struct browser *browser = browsing->browser;
    struct scroll *scroll = &ui_layer(ui)->scroll;
    struct list list = layout(ui, browsing);
    bool chosen = menu_act(ui, list, action);
    ui->message[0] = '\0';
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        if (browser->most && list.count > 0)
            change_quantity(ui, browsing, browsing->ids[scroll->selected],
                            action == ACTION_RIGHT ? 1 : -1);
    } else {
        struct browser_line line = line_at(browsing, scroll->selected, true);
        browsing->quantity = 1;
        if (chosen && browser->choose)
            browser->choose(ui, line);
    }
}

static const struct screen long_screen = {.context = CONTEXT_MENU, .draw = draw, .act = act};
static const struct screen keyed_screen = {.context = CONTEXT_CHOICE, .draw = draw, .act = act};

void browser_open(struct ui *ui, const struct browser *browser, struct focus focus,
                  const char *title_format, ...) {
    struct browsing *browsing = memory_zeroed(1, sizeof *browsing);
    *browsing = (struct browsing){.browser = browser, .focus = focus, .quantity = 1};
    va_list arguments;
    va_start(arguments, title_format);
    vsnprintf(browsing->title, sizeof browsing->title, title_format, arguments);
    va_end(arguments);
    ui->message[0] = '\0';
    ui_open(ui, browser->keyed ? &keyed_screen : &long_screen, browsing);
}

void browser_finish(struct ui *ui, struct command command, int layers) {
    int depth = ui->depth;
    /* A command that leads to another screen has closed them all. */
    if (session_command(ui, command) == REFUSAL_NONE && ui->depth == depth)
        while (ui->depth > depth - layers)
            ui_close(ui);
}

int browser_count_up(int count, int ids[BROWSER_LINES_MAX]) {
    for (int i = 0; i < count; i++)
        ids[i] = i;
    return count;
}
