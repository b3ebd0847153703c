/* reader.c - pages of text to scroll through: the high scores, the log, a file's faults. */
#include "base/memory.h"
#include "play/score_sheet.h"
#include "text/display.h"
#include "text/translate.h"
#include "ui/screens/screens.h"
#include "ui/widgets/page.h"

#include <stdio.h>

/* A pad's height is a short. */
enum { MOST_LINES = 10000, FAULT_BYTES = 2048 };

struct reader {
    const char *title;
    struct score_sheet sheet;
};

static struct list layout(const struct reader *reader) {
    return (struct list){page_body(0), int_min(reader->sheet.count, MOST_LINES), false};
}

static void draw(struct ui *ui) {
    const struct reader *reader = ui_layer(ui)->state;
    struct list list = layout(reader);
    page_draw(ui, reader->title, 0, HINTS({ACTION_BACK, _("back")}));
    list_begin(&ui->canvas, list, &ui_layer(ui)->scroll);
    for (int i = 0; i < list.count; i++) {
        const struct sheet_line *line = &reader->sheet.lines[i];
        canvas_text(&ui->canvas, 0, i, COLS, line->heading ? STYLE_KEY : STYLE_TEXT, line->text);
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    page_scroll_or_close(ui, layout(ui_layer(ui)->state), action);
}

static void release(void *state) { free(((struct reader *)state)->sheet.lines); }

static const struct screen reader_screen = {
    .context = CONTEXT_MENU, .draw = draw, .act = act, .close = release};

static void add_wrapped(struct score_sheet *sheet, bool heading, const char *text) {
    while (*text && sheet->count < MOST_LINES) {
        const char *start = text;
        int length = (int)display_wrap(start, SCREEN_COLUMNS - 1, &text);
        sheet->lines = memory_resize(sheet->lines, (size_t)sheet->count + 1, sizeof *sheet->lines);
        struct sheet_line *line = &sheet->lines[sheet->count++];
        line->heading = heading;
        snprintf(line->text, sizeof line->text, "%.*s", length, start);
    }
}

static void add_faults(struct score_sheet *sheet, const struct diag *faults) {
    for (int i = 0; i < faults->count; i++) {
        const struct diag_entry *fault = &faults->entries[i];
        char placed[FAULT_BYTES];
        snprintf(placed, sizeof placed, _("line %d: %s"), fault->line, fault->cause);
        add_wrapped(sheet, false, fault->line > 0 ? placed : fault->cause);
    }
}

void scores_open(struct ui *ui) {
    struct reader *reader = memory_zeroed(1, sizeof *reader);
    reader->title = _("High scores");
    struct diag faults = {.translate = translate};
    score_sheet_load(&reader->sheet, &faults);
    add_faults(&reader->sheet, &faults);
    diag_free(&faults);
    ui_open(ui, &reader_screen, reader);
}

void faults_open(struct ui *ui, const char *path, const struct diag *faults) {
    struct reader *reader = memory_zeroed(1, sizeof *reader);
    reader->title = _("There is a problem with this file");
    add_wrapped(&reader->sheet, true, path);
    add_faults(&reader->sheet, faults);
    ui_open(ui, &reader_screen, reader);
}

void message_log_open(struct ui *ui) {
    struct reader *reader = memory_zeroed(1, sizeof *reader);
    reader->title = _("Messages");
    for (int i = 0; i < ui->journal.count; i++)
        add_wrapped(&reader->sheet, false, journal_entry(&ui->journal, i));
    ui_open(ui, &reader_screen, reader);
    list_act(layout(reader), &ui_layer(ui)->scroll, ACTION_SCROLL_BOTTOM);
}
