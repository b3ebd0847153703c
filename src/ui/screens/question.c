/* question.c - typing a short answer. */
#include "ui/screens/question.h"

#include "base/utf8.h"
#include "text/translate.h"
#include "ui/widgets/page.h"

#include <stdio.h>
#include <string.h>

enum { ANSWER_BYTES = 256, BOX_COLUMNS = 66, BOX_ROWS = 11, MARGIN = 3 };

struct asking {
    struct question question;
    char answer[ANSWER_BYTES];
    const char *objection;
};

static void draw(struct ui *ui) {
    const struct asking *asking = ui_state(ui);
    struct canvas *canvas = &ui->canvas;
    struct area box = area_centred(ui->layout.sheet, BOX_COLUMNS, BOX_ROWS);
    canvas_frame(canvas, box, asking->question.title);

    struct area text = {box.x + MARGIN, box.y + 2, BOX_COLUMNS - 2 * MARGIN, 2};
    canvas_wrapped(canvas, text, STYLE_TEXT, asking->question.explanation);
    text.y += 3;
    int x = text.x + canvas_format(canvas, text.x, text.y, text.columns - 1, STYLE_KEY, "> %s",
                                   asking->answer);
    canvas_fill(canvas, (struct area){x, text.y, 1, 1}, STYLE_SELECTION, ' ');
    canvas->cursor = (struct point){x, text.y};
    text.y++;
    if (asking->objection)
        canvas_wrapped(canvas, text, STYLE_WARNING, asking->objection);
    page_hints_centred(ui, box.y + BOX_ROWS - 3,
                       HINTS({ACTION_CONFIRM, _("accept")}, {ACTION_BACK, _("back")}));
}

static bool type(struct ui *ui, int32_t key) {
    struct asking *asking = ui_state(ui);
    enum action action = keymap_action(&ui->settings->keymap, CONTEXT_MENU, key);
    if (action == ACTION_CONFIRM || action == ACTION_BACK)
        return false;

    int count = 0;
    const char *last = asking->answer;
    for (const char *next = last; *next; count++) {
        last = next;
        utf8_next(&next);
    }
    size_t length = strlen(asking->answer);
    if (key == PRESS_BACKSPACE)
        asking->answer[last - asking->answer] = '\0';
    else if (utf8_is_control(key) || key > UTF8_LAST_CHARACTER)
        return false;
    else if (count < asking->question.most_characters && length + UTF8_MAX_BYTES < ANSWER_BYTES)
        utf8_encode(key, asking->answer + length);
    asking->objection = NULL;
    return true;
}

static void act(struct ui *ui, enum action action) {
    struct asking asking = *(struct asking *)ui_state(ui);
    if (action != ACTION_CONFIRM && action != ACTION_BACK)
        return;
    /* Closed first, since an answer may lead to another screen. */
    ui_close(ui);
    const char *objection =
        action == ACTION_BACK ? NULL : asking.question.accept(ui, asking.answer);
    if (objection) {
        asking.question.first_answer = asking.answer;
        question_open(ui, asking.question);
        ((struct asking *)ui_state(ui))->objection = objection;
    }
}

static const struct screen question_screen = {.context = CONTEXT_MENU,
                                              .state_size = sizeof(struct asking),
                                              .draw = draw,
                                              .act = act,
                                              .type = type};

void question_open(struct ui *ui, struct question question) {
    struct asking *asking = ui_open(ui, &question_screen);
    asking->question = question;
    snprintf(asking->answer, sizeof asking->answer, "%s", question.first_answer);
}
