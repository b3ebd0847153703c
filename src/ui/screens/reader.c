/* reader.c - pages of text to scroll through: the high scores, the log, a file's faults. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/reader.h"

#include "play/run_story.h"
#include "play/score_sheet.h"
#include "text/display.h"
#include "text/run_text.h"
#include "text/translate.h"
#include "ui/widgets/page.h"

#include <stdio.h>

enum { FAULT_BYTES = 2048 };

struct reader {
    const char *title;
    const char *verb; /* of the key for `next` */
    void (*next)(struct ui *ui);
    struct article article;
};

static struct list layout(const struct ui *ui, const struct reader *reader) {
    return (struct list){page_body(ui, 0), reader->article.count, false};
}

static void draw(struct ui *ui) {
    const struct reader *reader = ui_state(ui);
    struct list list = layout(ui, reader);
    struct hint back = {ACTION_BACK, _("back")};
    page_draw(ui, reader->title, 0,
              reader->next ? HINTS({ACTION_CONFIRM, reader->verb}, back) : HINTS(back));
    list_begin(&ui->canvas, list, ui_scroll(ui));
    for (int i = 0; i < list.count; i++) {
        const struct article_line *line = &reader->article.lines[i];
        canvas_text(&ui->canvas, 0, i, list.area.columns, line->heading ? STYLE_KEY : STYLE_TEXT,
                    line->text);
    }
    canvas_end_pad(&ui->canvas);
}

static void act(struct ui *ui, enum action action) {
    const struct reader *reader = ui_state(ui);
    void (*next)(struct ui * ui) = reader->next;
    page_scroll_or_close(ui, layout(ui, reader), action);
    if (action == ACTION_CONFIRM && next)
        next(ui);
}

static void release(void *state) { article_free(&((struct reader *)state)->article); }

static const struct screen reader_screen = {.context = CONTEXT_MENU,
                                            .room = ROOM_TALL,
                                            .state_size = sizeof(struct reader),
                                            .draw = draw,
                                            .act = act,
                                            .close = release};

struct article *reader_open_before(struct ui *ui, const char *title, const char *verb,
                                   void (*next)(struct ui *ui)) {
    struct reader *reader = ui_open(ui, &reader_screen);
    *reader = (struct reader){title, verb, next, {.columns = ui->layout.sheet.columns - 1}};
    return &reader->article;
}

struct article *reader_open(struct ui *ui, const char *title) {
    return reader_open_before(ui, title, NULL, NULL);
}

static const char *place_fault(const struct diag_entry *fault, char room[FAULT_BYTES]) {
    snprintf(room, FAULT_BYTES, _("line %d: %s"), fault->line, fault->cause);
    return fault->line > 0 ? room : fault->cause;
}

static void add_faults(struct article *article, const struct diag *faults) {
    char room[FAULT_BYTES];
    for (int i = 0; i < faults->count; i++)
        article_add_item(article, "%s", place_fault(&faults->entries[i], room));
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
    struct article *article = reader_open(ui, _("High scores"));
    struct diag faults = {.translate = translate};
    score_sheet_load(article, &faults);
    add_faults(article, &faults);
    diag_free(&faults);
}

void faults_open(struct ui *ui, const char *path, const struct diag *faults) {
    struct article *article = reader_open(ui, _("There is a problem with this file"));
    article_add_heading(article, display_bytes(path).text);
    add_faults(article, faults);
}

void message_log_open(struct ui *ui) {
    struct article *article = reader_open(ui, _("Messages"));
    for (int i = 0; i < ui->session.journal.count; i++)
        article_add(article, journal_entry(&ui->session.journal, i));
    list_act(layout(ui, ui_state(ui)), ui_scroll(ui), ACTION_SCROLL_BOTTOM);
}

static void open_story(struct ui *ui, const char *path, int descriptor) {
    struct diag faults = {.translate = translate};
    struct article *article = reader_open(ui, _("Run summary"));
    run_story_add(article, path, descriptor, &faults);
    add_faults(article, &faults);
    diag_free(&faults);
}

void story_open_file(struct ui *ui, const char *path) { open_story(ui, path, RUN_BY_PATH); }

void story_open_current(struct ui *ui) {
    if (!ui_game(ui) || !game_has_party(ui_game(ui)))
        return;
    const struct play *play = ui->session.play;
    const struct appender *save = play ? recorder_save(&play->recorder) : NULL;
    if (save)
        open_story(ui, save->path, save->descriptor);
    else
        run_text_add_rules(reader_open(ui, _("Run summary")), &ui_game(ui)->setup);
}
