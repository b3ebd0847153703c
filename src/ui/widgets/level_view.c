/* level_view.c - a level and its status. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/level_view.h"

#include "field/interpreter.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/status_row.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, ENERGY_BAR_COLUMNS = 10, LOW_ENERGY = 34, GAUGES_BYTES = 512 };

static void draw_energy_bar(struct canvas *canvas, struct area row, int energy) {
    int filled = (energy * ENERGY_BAR_COLUMNS + LEVEL_FULL_ENERGY - 1) / LEVEL_FULL_ENERGY;
    enum style style = energy <= LOW_ENERGY         ? STYLE_DANGER
                       : energy < LEVEL_FULL_ENERGY ? STYLE_WARNING
                                                    : STYLE_GOOD;
    canvas_fill(canvas, area_part(row, 0, 0, ENERGY_BAR_COLUMNS, 1), STYLE_HINT, '-');
    canvas_fill(canvas, area_part(row, 0, 0, filled, 1), style, '|');
}

static void write_gauges(const struct level_state *state, int label_columns,
                         char out[GAUGES_BYTES]) {
    out[0] = '\0';
    for (int i = 0; i < state->level->gauge_count; i++) {
        const struct gauge *gauge = &state->level->gauges[i];
        const char *whole = level_text(gauge->label);
        char label[GAUGES_BYTES];
        snprintf(label, sizeof label, "%.*s", (int)display_fit(whole, label_columns), whole);
        size_t used = strlen(out);
        used += (size_t)snprintf(out + used, GAUGES_BYTES - used, "%*s", i > 0 ? GAP : 0, "");
        /* TRANSLATORS: A level's own label and its number, such as "Time: 40". */
        snprintf(out + used, GAUGES_BYTES - used, _("%s: %d"), label,
                 interpreter_value(state, gauge->quantity));
    }
}

static void draw_status(struct canvas *canvas, struct area row, const struct level_state *state) {
    canvas_clear_rows(canvas, row);
    int x = GAP + canvas_line_format(canvas, row, STYLE_STATUS, _("Score: %d"), state->score);
    x += GAP + canvas_line_format(canvas, area_from(row, x, 0), STYLE_STATUS, _("Lives: %d"),
                                  state->lives);
    x += canvas_line_format(canvas, area_from(row, x, 0), STYLE_STATUS, _("Energy: %d"),
                            state->energy);

    /* The labels are shortened until every number is on the row. */
    char gauges[GAUGES_BYTES];
    int room = row.columns - x - GAP, label_columns = room;
    do
        write_gauges(state, label_columns--, gauges);
    while (label_columns > 0 && display_columns(gauges) > room);
    const char *name = level_text(state->level->name);
    /* The bar only repeats a number, so it makes way for the level's own. */
    int wanted =
        1 + ENERGY_BAR_COLUMNS + GAP + display_columns(gauges) + GAP + display_columns(name);
    if (!*gauges || x + wanted <= row.columns) {
        draw_energy_bar(canvas, area_from(row, x + 1, 0), state->energy);
        x += 1 + ENERGY_BAR_COLUMNS;
    }
    if (*gauges)
        x += GAP + canvas_line(canvas, area_from(row, x + GAP, 0), STYLE_WARNING, gauges);
    canvas_right(canvas, area_from(row, x + GAP, 0), STYLE_TITLE, name);
}

struct phrase_text level_view_goal(const struct ui *ui) {
    const struct level_state *state = &ui_game(ui)->level_state;
    struct sign exit = canvas_sign(&ui->canvas, GLYPH_OF_EXIT);
    struct phrase_text goal = {""};
    if (level_state_exit_is_open(state)) {
        /* Without an exit only the script knows how the level is won. */
        if (memchr(state->level->glyphs, GLYPH_EXIT, GRID_CELLS))
            /* TRANSLATORS: Here and in the next, %s is a sign on the map. */
            sentence_add(goal.text, sizeof goal.text, _("Reach the exit (%s)."), exit.text);
    } else if (state->dots_left > 0 && state->level->goal == GOAL_BOTH) {
        sentence_add(goal.text, sizeof goal.text, _("Collect every dot, then reach the exit (%s)."),
                     exit.text);
    } else if (state->dots_left > 0) {
        sentence_add(goal.text, sizeof goal.text, "%s", _("Collect every dot."));
    }
    return goal;
}

void level_view_draw_field(struct ui *ui) {
    const struct game *game = ui_game(ui);
    field_view_draw_level(&ui->canvas, ui->layout.field.map, &game->level_state, &game->field);
    draw_status(&ui->canvas, ui->layout.field.status, &game->level_state);
}

void level_view_draw(struct ui *ui) {
    const struct game *game = ui_game(ui);
    bool real_time = game_is_in_real_time(game);
    message_line_draw(&ui->message, &ui->canvas, ui->layout.field.message);
    if (message_line_is_empty(&ui->message) && game->phase == PHASE_LEVEL)
        canvas_line(&ui->canvas, ui->layout.field.message, STYLE_HINT, level_view_goal(ui).text);
    level_view_draw_field(ui);
    if (game->phase != PHASE_LEVEL) {
        status_row_draw(ui, HINTS({ACTION_HELP, _("help")}));
        return;
    }
    status_row_draw(
        ui, HINTS({ACTION_HELP, _("help")},
                  {real_time ? ACTION_PAUSE : ACTION_REST, real_time ? _("pause") : _("rest")},
                  {ACTION_BACK, _("give up")}));
}
