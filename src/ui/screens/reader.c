/* reader.c - pages of text to scroll through: the high scores, the log, a file's faults. */
#include "ui/screens/reader.h"

#include "base/memory.h"
#include "play/score_sheet.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { FAULT_BYTES = 2048 };

struct reader {
    const char *title;
    int columns; /* at which its lines are wrapped */
    struct score_sheet sheet;
};

static struct list layout(const struct ui *ui, const struct reader *reader) {
    return (struct list){page_body(ui, 0), reader->sheet.count, false};
}

static void draw(struct ui *ui) {
    const struct reader *reader = ui_state(ui);
    struct list list = layout(ui, reader);
    page_draw(ui, reader->title, 0, HINTS({ACTION_BACK, _("back")}));
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++) {
        const struct sheet_line *line = &reader->sheet.lines[i];
        canvas_text(&ui->canvas, 0, i, list.area.columns, line->heading ? STYLE_KEY : STYLE_TEXT,
                    line->text);
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    page_scroll_or_close(ui, layout(ui, ui_state(ui)), action);
}

static void release(void *state) { free(((struct reader *)state)->sheet.lines); }

static const struct screen reader_screen = {.context = CONTEXT_MENU,
                                            .room = ROOM_TALL,
                                            .state_size = sizeof(struct reader),
                                            .draw = draw,
                                            .act = act,
                                            .close = release};

static struct reader *open_reader(struct ui *ui, const char *title) {
    struct reader *reader = ui_open(ui, &reader_screen);
    reader->title = title;
    reader->columns = ui->layout.sheet.columns - 1;
    return reader;
}

static void add_wrapped(struct reader *reader, bool heading, const char *text) {
    struct score_sheet *sheet = &reader->sheet;
    while (*text && sheet->count < SHEET_LINES_MAX) {
        const char *start = text;
        int length = (int)display_wrap(start, reader->columns, &text);
        sheet->lines = memory_resize(sheet->lines, (size_t)sheet->count + 1, sizeof *sheet->lines);
        struct sheet_line *line = &sheet->lines[sheet->count++];
        line->heading = heading;
        snprintf(line->text, sizeof line->text, "%.*s", length, start);
    }
}

static const char *place_fault(const struct diag_entry *fault, char room[FAULT_BYTES]) {
    snprintf(room, FAULT_BYTES, _("line %d: %s"), fault->line, fault->cause);
    return fault->line > 0 ? room : fault->cause;
}

static void add_faults(struct reader *reader, const struct diag *faults) {
    char room[FAULT_BYTES];
    for (int i = 0; i < faults->count; i++)
        add_wrapped(reader, false, place_fault(&faults->entries[i], room));
}

void faults_draw(struct canvas *canvas, struct area area, const struct diag *faults) {
    char room[FAULT_BYTES];
    for (int i = 0; i < faults->count; i++) {
        const struct diag_entry *fault = &faults->entries[i];
        const char *text = place_fault(fault, room);
        bool is_shown = fault->severity == DIAG_ERROR || faults->error_count == 0;
        if (is_shown && display_rows(text, area.columns) <= area.rows)
            area_take_rows(&area, canvas_wrapped(canvas, area, STYLE_WARNING, text));
    }
}

void scores_open(struct ui *ui) {
    struct reader *reader = open_reader(ui, _("High scores"));
    struct diag faults = {.translate = translate};
    score_sheet_load(&reader->sheet, &faults);
    add_faults(reader, &faults);
    diag_free(&faults);
}

void faults_open(struct ui *ui, const char *path, const struct diag *faults) {
    struct reader *reader = open_reader(ui, _("There is a problem with this file"));
    add_wrapped(reader, true, display_bytes(path).text);
    add_faults(reader, faults);
}

void message_log_open(struct ui *ui) {
    struct reader *reader = open_reader(ui, _("Messages"));
    for (int i = 0; i < ui->session.journal.count; i++)
        add_wrapped(reader, false, journal_entry(&ui->session.journal, i));
    list_act(layout(ui, reader), ui_scroll(ui), ACTION_SCROLL_BOTTOM);
}
