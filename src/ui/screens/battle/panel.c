/* panel.c - the lower half of a battle: what there is to choose from, a note on it, and the log. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/battle/panel.h"

#include "text/display.h"
#include "text/sentence.h"
#include "ui/send.h"

enum { PARAGRAPH_BYTES = 2048 };

struct list panel_list(const struct ui *ui, int count) {
    struct area panel = ui->layout.battle.panel;
    int rows = int_clamp(count, MOVE_SLOTS, PARTY_MAX);
    return (struct list){area_part(panel, 0, 1, panel.columns, rows), count, true};
}

bool panel_holds_note(const struct ui *ui, const char *note) {
    int columns = ui->layout.battle.panel.columns;
    display_wrap(note, columns - 4, &note);
    return display_columns(note) <= columns - 2;
}

/* Each thing that a creature does starts a line, and what comes of it follows on. */
static bool opens_paragraph(const struct beat *beat, const struct beat *first) {
    switch (beat->event.kind) {
    case BATTLE_GAINED_LEVEL:
        return first->event.kind != BATTLE_GAINED_LEVEL;
    case BATTLE_USED_MOVE:
    case BATTLE_WITHDRAWN:
    case BATTLE_GIVEN_ITEM:
    case EVENT_PARTY_EXPERIENCE:
    case EVENT_MONEY_WON:
    case EVENT_BADGE_WON:
    case EVENT_HINT:
        return true;
    default:
        return beat->opens_command;
    }
}

static enum style paragraph_style(const struct beat *first, bool latest) {
    if (!latest)
        return STYLE_HINT;
    if (first->event.kind == EVENT_HINT)
        return STYLE_KEY;
    bool good = first->event.kind == BATTLE_GAINED_LEVEL || first->event.kind == EVENT_BADGE_WON;
    return good ? STYLE_GOOD : STYLE_MESSAGE;
}

/* Wraps the text from row `y` on, and draws the rows that lie in `area`. Returns the next row. */
static int lay_out_paragraph(struct canvas *canvas, struct area area, int y, enum style style,
                             const char *text) {
    for (; *text; y++) {
        const char *line = text;
        int length = (int)display_wrap(line, area.columns, &text);
        if (y >= area.y && y < area.y + area.rows)
            canvas_format(canvas, area.x, y, area.columns, style, "%.*s", length, line);
    }
    return y;
}

/* The same for the beats that have been told, and then the message. */
static int lay_out_log(struct ui *ui, struct area area, int y) {
    const struct battle_log *log = &ui->session.battle_log;
    int told = int_min(log->played + 1, log->count), latest = told - 1;
    while (latest > 0 && !log->beats[latest].opens_command)
        latest--;
    for (int next = 0; next < told;) {
        const struct beat *first = &log->beats[next];
        enum style style = paragraph_style(first, next >= latest);
        char text[PARAGRAPH_BYTES] = "";
        do {
            const char *words = log->beats[next++].text;
            if (*words)
                sentence_add(text, sizeof text, "%s", words);
        } while (next < told && first->event.kind != EVENT_HINT &&
                 !opens_paragraph(&log->beats[next], first));
        y = lay_out_paragraph(&ui->canvas, area, y, style, text);
    }
    return lay_out_paragraph(&ui->canvas, area, y, STYLE_WARNING, ui->message.text);
}

static void draw_log(struct ui *ui, struct area area) {
    int rows = lay_out_log(ui, (struct area){.columns = area.columns}, 0);
    lay_out_log(ui, area, area.y - int_max(rows - area.rows, 0));
}

/* Starts in a rule, and runs on to a second row if it must. Returns the rows used. */
static int draw_note(struct canvas *canvas, struct area area, const char *note) {
    const char *rest = note;
    int length = (int)display_wrap(note, area.columns - 4, &rest);
    canvas_rule(canvas, area);
    if (length > 0)
        canvas_line_format(canvas, area_from(area, 1, 0), STYLE_HINT, " %.*s ", length, note);
    canvas_line(canvas, area_from(area, 2, 1), STYLE_HINT, rest);
    return *rest ? 2 : 1;
}

/* With nothing to choose from, it starts at the top of the panel. */
static struct area room_for_log(const struct battle_layout *layout, int rows_used) {
    struct area rest = area_from(layout->panel, 0, rows_used);
    if (area_is_empty(layout->log))
        return rest;
    if (rows_used > 1)
        return area_from(layout->log, 0, int_max(rest.y - layout->log.y, 0));
    rest.rows = area_bottom(layout->log) - rest.y;
    return rest;
}

void panel_draw(struct ui *ui, int rows, const char *note, const struct hint *hints) {
    struct area panel = ui->layout.battle.panel;
    canvas_rule(&ui->canvas, panel);
    int y = 1;
    if (rows > 0) {
        y += panel_list(ui, rows).area.rows;
        y += draw_note(&ui->canvas, area_from(panel, 0, y), note);
    }
    draw_log(ui, area_inset(room_for_log(&ui->layout.battle, y), 1, 0));
    page_hints(ui, area_from(ui->layout.battle.hints, 1, 0), hints);
}

void panel_heading(struct ui *ui, int x, int columns, const char *label) {
    struct area area = area_part(ui->layout.battle.panel, x, 0, columns, 1);
    int used = canvas_line(&ui->canvas, area, STYLE_HINT, label);
    canvas_text(&ui->canvas, area.x - 1, area.y, 1, STYLE_HINT, " ");
    canvas_text(&ui->canvas, area.x + used, area.y, 1, STYLE_HINT, " ");
}

void panel_order(struct ui *ui, struct command command) {
    if (send_would_be_taken(ui, command))
        ui_close_down_to(ui, 1);
    send_command(ui, command);
}
