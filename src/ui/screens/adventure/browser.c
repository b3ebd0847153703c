/* browser.c - a page with a list, and what there is to say of its selected line. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/adventure/browser.h"

#include "text/translate.h"
#include "ui/screens/search.h"
#include "ui/send.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/pane.h"

#include <stdarg.h>
#include <stdio.h>

enum { FOOTER_ROWS = 1, BELOW_ROWS = 6, GAP = 2, TITLE_BYTES = 512 };
enum { PANE_BELOW_ROWS = 8, PANE_MOST_ROWS = 34 };

struct browsing {
    const struct browser *browser;
    struct focus focus;
    char title[TITLE_BYTES];
    int quantity;
    char sought[TEXT_FIELD_BYTES];
    int ids[BROWSER_LINES_MAX];
};

/* Details go in a pane if there is room for one, and else around the list. */
struct plan {
    struct area list, pane, side, below;
};

static struct plan plan_of(const struct ui *ui, const struct browser *browser) {
    struct area body = page_body(ui, FOOTER_ROWS);
    struct plan plan = {.list = area_part(body, 0, 0, browser->list_columns, body.rows)};
    if (ui->layout.size == LAYOUT_SMALL) {
        int side_x = plan.list.columns + GAP, columns = ui->layout.sheet.columns;
        plan.list.rows -= BELOW_ROWS + 1;
        plan.side = area_part(body, side_x, 0, columns - side_x, plan.list.rows);
        plan.below = area_part(body, 1, plan.list.rows + 1, columns - 1, BELOW_ROWS);
    } else {
        plan.pane = pane_split(body, plan.list.columns).pane;
        plan.pane.rows = int_min(plan.pane.rows, PANE_MOST_ROWS);
        struct area inside = pane_inside(plan.pane);
        plan.side = area_take_rows(&inside, inside.rows - PANE_BELOW_ROWS - 1);
        plan.below = area_from(inside, 0, 1);
    }
    return plan;
}

/* A short list has a free row after each line, where there is room. */
static int rows_each(const struct ui *ui, const struct browser *browser) {
    return 1 + browser->extra_rows + (browser->keyed && ui->layout.size > LAYOUT_SMALL);
}

static struct list layout(const struct ui *ui, struct browsing *browsing) {
    const struct browser *browser = browsing->browser;
    struct area area = plan_of(ui, browser).list;
    int all = browser->collect(ui_game(ui), browsing->focus, browsing->ids), count = 0;
    for (int i = 0; i < all; i++)
        if (!*browsing->sought || browser->matches(browsing->ids[i], browsing->sought))
            browsing->ids[count++] = browsing->ids[i];
    return (struct list){area, count, true};
}

static struct browser_line line_at(const struct browsing *browsing, int index, bool selected) {
    return (struct browser_line){browsing->focus, browsing->ids[index],
                                 selected && browsing->browser->most ? browsing->quantity : 0};
}

static void draw_lines(struct ui *ui, const struct browsing *browsing, struct list list) {
    const struct browser *browser = browsing->browser;
    struct scroll *scroll = ui_scroll(ui);
    int rows = rows_each(ui, browser);
    int indent = 1 + (browser->keyed ? POPUP_KEY_COLUMNS - 1 : 0);
    list_draw_markers(&ui->canvas, list, scroll);
    list_take_clicks(&ui->canvas, list, scroll, HOTSPOT_OFFERS, rows);
    for (int i = scroll->top; i < int_min(list.count, scroll->top + list.area.rows); i++) {
        bool selected = i == scroll->selected;
        enum style style = selected ? STYLE_SELECTION : STYLE_TEXT;
        struct area row = area_row(list.area, (i - scroll->top) * rows);
        canvas_fill(&ui->canvas, row, style, ' ');
        if (browser->keyed)
            popup_draw_key(ui, row.x + 1, row.y, style, i);
        if (selected)
            ui->canvas.cursor = area_corner(row);
        browser->draw_line(
            ui, area_part(row, indent, 0, row.columns - indent - 1, 1 + browser->extra_rows), style,
            line_at(browsing, i, selected));
    }
}

void browser_draw_money(struct ui *ui) {
    canvas_right(&ui->canvas, ui->layout.page.title, STYLE_TITLE,
                 money_text(ui_game(ui)->adventure.player.money).text);
}

static void draw_hints(struct ui *ui, const struct browser *browser, bool has_lines) {
    struct hint hints[6] = {{ACTION_NONE, NULL}};
    int count = 0;
    if (browser->choose && has_lines)
        hints[count++] = (struct hint){ACTION_CONFIRM, _(browser->verb)};
    hints[count++] = (struct hint){ACTION_BACK, _("back")};
    if (browser->most && has_lines) {
        /* TRANSLATORS: These two change how many to buy or sell. */
        hints[count++] = (struct hint){ACTION_LEFT, _("fewer")};
        hints[count++] = (struct hint){ACTION_RIGHT, _("more")};
    }
    if (browser->matches)
        hints[count++] = (struct hint){ACTION_SEARCH, _("search")};
    page_hints(ui, ui->layout.page.hints, hints);
}

static void draw_detail(struct ui *ui, const struct browsing *browsing, struct list list) {
    struct plan plan = plan_of(ui, browsing->browser);
    if (area_is_empty(plan.pane)) {
        page_rule(ui, plan.below.y - 1);
    } else {
        pane_draw(&ui->canvas, plan.pane, NULL);
        canvas_rule(&ui->canvas, area_row(plan.below, -1));
    }
    int selected = int_clamp(ui_scroll(ui)->selected, 0, list.count - 1);
    browsing->browser->draw_detail(ui, plan.side, plan.below, line_at(browsing, selected, true));
}

static void draw(struct ui *ui) {
    struct browsing *browsing = ui_state(ui);
    const struct browser *browser = browsing->browser;
    struct list list = layout(ui, browsing);
    struct area upper = page_body(ui, FOOTER_ROWS);
    page_draw(ui, browsing->title, FOOTER_ROWS, HINTS({ACTION_NONE, NULL}));
    draw_hints(ui, browser, list.count > 0);
    if (browser->shows_money)
        browser_draw_money(ui);

    if (*browsing->sought)
        canvas_line_format(&ui->canvas, area_part(upper, 1, -1, upper.columns - 2, 1), STYLE_KEY,
                           " %s ", browsing->sought);

    if (list.count == 0 && *browsing->sought) {
        canvas_wrapped(&ui->canvas, upper, STYLE_HINT, _("No name here has those letters."));
    } else if (list.count == 0) {
        canvas_wrapped(&ui->canvas, upper, STYLE_HINT, browser->empty ? _(browser->empty) : "");
    } else {
        draw_detail(ui, browsing, list);
        draw_lines(ui, browsing, list);
    }
    notice_draw_in_footer(ui);
}

/* It wraps round, so that the most is one key away. */
static void change_quantity(const struct ui *ui, struct browsing *browsing, int id, int change) {
    int most = int_max(browsing->browser->most(ui_game(ui), id), 1);
    browsing->quantity = (browsing->quantity - 1 + change + most) % most + 1;
}

/* The highlight stays on what was found. */
static void end_search(struct ui *ui, struct browsing *browsing, struct list found) {
    int id = found.count > 0 ? browsing->ids[ui_scroll(ui)->selected] : -1;
    browsing->sought[0] = '\0';
    for (int i = layout(ui, browsing).count - 1; i >= 0; i--)
        if (browsing->ids[i] == id)
            ui_scroll(ui)->selected = i;
}

static void act(struct ui *ui, enum action action) {
    struct browsing *browsing = ui_state(ui);
    const struct browser *browser = browsing->browser;
    struct scroll *scroll = ui_scroll(ui);
    struct list list = layout(ui, browsing);
    bool chosen = menu_act(ui, list, action);
    message_line_clear(&ui->message);
    if (action == ACTION_BACK && *browsing->sought) {
        end_search(ui, browsing, list);
    } else if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_SEARCH && browser->matches) {
        browsing->quantity = 1;
        search_open(ui, browsing->sought);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        if (browser->most && list.count > 0)
            change_quantity(ui, browsing, browsing->ids[scroll->selected],
                            action == ACTION_RIGHT ? 1 : -1);
    } else {
        struct browser_line line = line_at(browsing, scroll->selected, true);
        browsing->quantity = 1;
        if (chosen && browser->choose && (!browser->is_final || menu_is_confirmed(ui, action)))
            browser->choose(ui, line);
    }
}

static const struct screen long_screen = {.context = CONTEXT_MENU,
                                          .room = ROOM_WIDE,
                                          .state_size = sizeof(struct browsing),
                                          .draw = draw,
                                          .act = act};
static const struct screen keyed_screen = {.context = CONTEXT_CHOICE,
                                           .room = ROOM_WIDE,
                                           .state_size = sizeof(struct browsing),
                                           .draw = draw,
                                           .act = act};

void browser_open(struct ui *ui, const struct browser *browser, struct focus focus,
                  const char *title_format, ...) {
    struct browsing *browsing = ui_open(ui, browser->keyed ? &keyed_screen : &long_screen);
    *browsing = (struct browsing){.browser = browser, .focus = focus, .quantity = 1};
    va_list arguments;
    va_start(arguments, title_format);
    vsnprintf(browsing->title, sizeof browsing->title, title_format, arguments);
    va_end(arguments);
    message_line_clear(&ui->message);
}

void browser_finish(struct ui *ui, struct command command, int layers) {
    if (send_command(ui, command) == REFUSAL_NONE)
        ui_close_down_to(ui, ui->stack.count - layers);
}

int browser_count_up(int count, int ids[BROWSER_LINES_MAX]) {
    for (int i = 0; i < count; i++)
        ids[i] = i;
    return count;
}
