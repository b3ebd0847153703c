/* levels.c - choosing where to start in arcade mode. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/levels.h"

#include "base/memory.h"
#include "store/level_folder.h"
#include "store/paths.h"
#include "store/scores.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/screens/reader.h"
#include "ui/widgets/field_view.h"
#include "ui/widgets/page.h"
#include "ui/widgets/path_label.h"

#include <string.h>

enum { FOOTER_ROWS = 2, NAME_X = 5, NOTE_X = 36, NOTE_X_BY_PREVIEW = 23 };
enum { PREVIEW_COLUMNS = GRID_WIDTH + 2, PREVIEW_ROWS = GRID_HEIGHT + 2 };

/* The list has the shipped levels, then the player's own. */
struct library {
    struct level_folder shipped, own;
    char *own_folder;
    struct scores scores;
};

static bool has_preview(const struct ui *ui) { return ui->layout.size > LAYOUT_SMALL; }

static struct list layout(const struct ui *ui, const struct library *library) {
    struct area area = page_body(ui, FOOTER_ROWS);
    if (has_preview(ui))
        area.columns -= PREVIEW_COLUMNS;
    return (struct list){area, library->shipped.count + library->own.count, true};
}

static bool is_shipped(const struct library *library, int index) {
    return index < library->shipped.count;
}

static const struct folder_entry *entry_at(const struct library *library, int index) {
    return is_shipped(library, index) ? &library->shipped.list[index]
                                      : &library->own.list[index - library->shipped.count];
}

static bool is_locked(const struct library *library, int index) {
    const struct level *level = entry_at(library, index)->level;
    return level && index > 0 && is_shipped(library, index) &&
           !scores_best(&library->scores, SCORE_REACHED, level->name);
}

/* A warning may come before it, but is not why the level cannot be played. */
static const struct diag_entry *first_error(const struct diag *faults) {
    for (int i = 0; i < faults->count; i++)
        if (faults->entries[i].severity == DIAG_ERROR)
            return &faults->entries[i];
    return &faults->entries[0];
}

static void draw_broken(struct canvas *canvas, struct area note, enum style style,
                        const struct folder_entry *entry) {
    const struct diag_entry *fault = first_error(&entry->faults);
    if (fault->line > 0)
        canvas_line_format(canvas, note, style, _("line %d: %s"), fault->line, fault->cause);
    else
        canvas_line(canvas, note, style, fault->cause);
}

static void draw_entry(struct ui *ui, const struct library *library, int index) {
    struct canvas *canvas = &ui->canvas;
    const struct folder_entry *entry = entry_at(library, index);
    bool shipped = is_shipped(library, index);
    bool locked = is_locked(library, index);
    enum style usual = !entry->level ? STYLE_WARNING : locked ? STYLE_HINT : STYLE_TEXT;
    struct list list = layout(ui, library);
    int note_x = has_preview(ui) ? NOTE_X_BY_PREVIEW : NOTE_X;
    struct area note = {note_x, index, list.area.columns - note_x, 1};
    enum style style = list_line(canvas, list, ui_scroll(ui), index, usual);
    if (shipped)
        canvas_format(canvas, 0, index, NAME_X, style, "%3d.", index + 1);
    if (!entry->level) {
        canvas_text(canvas, NAME_X, index, NOTE_X - NAME_X - 1, style,
                    display_bytes(strrchr(entry->path, '/') + 1).text);
        if (!has_preview(ui))
            draw_broken(canvas, note, style, entry);
        return;
    }

    const char *name = entry->level->name;
    canvas_text(canvas, NAME_X, index, note.x - NAME_X - 1, style, level_text(name));
    const struct score *best =
        scores_best(&library->scores, shipped ? SCORE_SHIPPED_LEVEL : SCORE_OWN_LEVEL, name);
    if (locked && !has_preview(ui))
        canvas_line(canvas, note, style, _("not reached yet"));
    else if (best && !locked)
        canvas_line_format(canvas, note, style, _("Best: %d"), best->points);
}

/* The level as it starts, in grey until it is reached; or all that is wrong with it. */
static void draw_preview(struct canvas *canvas, struct area area, const struct library *library,
                         int index) {
    const struct folder_entry *entry = entry_at(library, index);
    bool locked = is_locked(library, index);
    area.rows = PREVIEW_ROWS;
    canvas_frame(canvas, area,
                 !entry->level ? _("There is a problem with this file")
                 : locked      ? _("not reached yet")
                               : level_text(entry->level->name));
    area = area_inset(area, 1, 1);
    if (!entry->level) {
        faults_draw(canvas, area_inset(area, 1, 1), &entry->faults);
        return;
    }
    struct {
        struct level_state state;
        struct field field;
    } *start = memory_zeroed(1, sizeof *start);
    level_state_start(&start->state, &start->field, entry->level,
                      (struct level_entry){.lives = entry->level->lives}, NULL);
    field_view_draw_level(canvas, area, &start->state, &start->field);
    free(start);
    for (int i = 0; i < GRID_CELLS && locked; i++)
        canvas_tint(canvas, (struct point){area.x + grid_cell(i).x, area.y + grid_cell(i).y},
                    STYLE_HINT);
}

static void draw(struct ui *ui) {
    const struct library *library = ui_state(ui);
    struct list list = layout(ui, library);
    page_draw(ui, _("Arcade: the levels follow on from the one that you choose"), FOOTER_ROWS,
              HINTS({ACTION_CONFIRM, _("play")}, {ACTION_BACK, _("back")}));
    if (library->own_folder) {
        struct area footer = page_footer(ui, FOOTER_ROWS);
        canvas_line(&ui->canvas, footer, STYLE_HINT,
                    _("Your own levels (see man pokeroguec-level) go in this folder:"));
        canvas_line(&ui->canvas, area_row(footer, 1), STYLE_TEXT,
                    path_label(library->own_folder, footer.columns).text);
    }
    if (has_preview(ui))
        draw_preview(&ui->canvas, area_from(page_body(ui, FOOTER_ROWS), list.area.columns, 0),
                     library, ui_scroll(ui)->selected);
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++)
        draw_entry(ui, library, i);
    canvas_end_pad(&ui->canvas);
}

static void start(struct ui *ui, int first_level, const char *path) {
    struct launch_plan launch = ui->launch;
    launch.mode = MODE_ARCADE;
    launch.first_level = first_level;
    launch.level_path = path;
    launcher_start(ui, &launch);
}

static void act(struct ui *ui, enum action action) {
    const struct library *library = ui_state(ui);
    int index = ui_scroll(ui)->selected;
    if (action == ACTION_BACK)
        ui_close(ui);
    else if (action != ACTION_CONFIRM)
        list_act(layout(ui, library), ui_scroll(ui), action);
    else if (!is_shipped(library, index))
        start(ui, 0, entry_at(library, index)->path);
    else if (!is_locked(library, index))
        start(ui, index, NULL);
}

static void release(void *state) {
    struct library *library = state;
    level_folder_free(&library->shipped);
    level_folder_free(&library->own);
    scores_free(&library->scores);
    free(library->own_folder);
}

static const struct screen levels_screen = {.context = CONTEXT_MENU,
                                            .room = ROOM_WIDE,
                                            .state_size = sizeof(struct library),
                                            .draw = draw,
                                            .act = act,
                                            .close = release};

void levels_open(struct ui *ui) {
    struct library *library = ui_open(ui, &levels_screen);
    char *folder = paths_shipped("levels");
    level_folder_load(&library->shipped, folder);
    free(folder);
    library->own_folder = paths_user_data("levels");
    level_folder_load(&library->own, library->own_folder);
    /* Unreadable scores stop nothing here; the scores screen says what is wrong. */
    struct diag ignored = {0};
    scores_load(&library->scores, &ignored);
    diag_free(&ignored);

    if (layout(ui, library).count == 0) {
        /* Trying to start is what explains where the levels should be. */
        ui_close(ui);
        start(ui, 0, NULL);
    }
}
