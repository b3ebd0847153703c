/* form.c - what the pages of Settings share: lines with values, and keeping a change. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/form.h"

#include "config/chosen_file.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/creature_card.h"

#include <stdarg.h>
#include <stdio.h>

static struct phrase_text origin_text(int config_line) {
    struct phrase_text out = {""};
    if (config_line == LINE_OF_NO_FILE)
        sentence_add(out.text, sizeof out.text, "%s",
                     _("An option on the command line sets this."));
    else
        sentence_add(out.text, sizeof out.text,
                     _("Your config file sets this on line %d; change it there."), config_line);
    return out;
}

static void draw_line(struct canvas *canvas, struct area row, enum style style, int title_columns,
                      const struct form_line *line) {
    canvas_fill(canvas, row, style, ' ');
    row = area_inset(row, 1, 0);
    canvas_line(canvas, area_part(row, 0, 0, title_columns, 1), style, line->title);
    row = area_from(row, title_columns + 1, 0);
    bool is_fixed = line->config_line != LINE_NOT_GIVEN;
    int used = canvas_line(canvas, row, card_part_style(style, is_fixed ? STYLE_HINT : STYLE_KEY),
                           line->value.text);
    /* TRANSLATORS: Beside a setting that the config file or an option decides. */
    const char *mark = _("(fixed)");
    if (is_fixed && used + display_columns(mark) < row.columns)
        canvas_right(canvas, row, card_part_style(style, STYLE_HINT), mark);
}

static void draw_footer(struct ui *ui, const struct form_line *line) {
    struct area footer = page_footer(ui, FORM_FOOTER_ROWS);
    canvas_wrapped(&ui->canvas, area_take_rows(&footer, FORM_FOOTER_ROWS - 1), STYLE_TEXT,
                   line->purpose);
    if (ui->message.lasts_one_key)
        message_line_draw(&ui->message, &ui->canvas, footer);
    else if (line->config_line != LINE_NOT_GIVEN)
        canvas_line(&ui->canvas, footer, STYLE_HINT, origin_text(line->config_line).text);
    else if (!*ui->preferences->chosen_path)
        canvas_line(&ui->canvas, footer, STYLE_HINT, _("Changes last only until you quit."));
}

void form_draw(struct ui *ui, struct list list, int title_columns,
               struct form_line (*describe)(const struct ui *ui, int line)) {
    struct scroll *scroll = ui_scroll(ui);
    list_draw_markers(&ui->canvas, list, scroll);
    list_take_clicks(&ui->canvas, list, scroll, HOTSPOT_OFFERS, 1);
    for (int i = scroll->top; i < int_min(list.count, scroll->top + list.area.rows); i++) {
        struct form_line line = describe(ui, i);
        struct area row = area_row(list.area, i - scroll->top);
        draw_line(&ui->canvas, row, i == scroll->selected ? STYLE_SELECTION : STYLE_TEXT,
                  title_columns, &line);
        if (i == scroll->selected) {
            draw_footer(ui, &line);
            ui->canvas.cursor = area_corner(row);
        }
    }
}

void form_say(struct ui *ui, enum style style, const char *format, ...) {
    char text[sizeof ui->message.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_say(ui, style, "%s", text);
    ui->message.lasts_one_key = true;
}

bool form_may_change(struct ui *ui, int config_line) {
    if (config_line != LINE_NOT_GIVEN)
        form_say(ui, STYLE_WARNING, "%s", origin_text(config_line).text);
    return config_line == LINE_NOT_GIVEN;
}

void form_keep(struct ui *ui) {
    struct preferences *preferences = ui->preferences;
    preferences_settle(preferences);
    canvas_follow(&ui->canvas, ui->settings, !preferences->forbids_colour);
    ui_lay_out(ui, ui->layout.window);
    int error = chosen_file_keep(preferences);
    if (error)
        /* TRANSLATORS: %s is the system's reason. */
        form_say(ui, STYLE_WARNING, _("The change could not be saved: %s"),
                 display_error(error).text);
}
