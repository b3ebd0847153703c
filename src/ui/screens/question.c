/* question.c - typing a short answer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/question.h"

#include "text/translate.h"
#include "ui/widgets/page.h"
#include "ui/widgets/text_field.h"
#include <stdio.h>
#include <string.h>

enum { BOX_COLUMNS = 66, BOX_ROWS = 11, MARGIN = 3, NOTE_BYTES = 256 };

struct asking {
    struct question question;
    struct text_field field;
    const char *objection;
};

static void draw_objection(struct canvas *canvas, struct area area, const struct asking *asking) {
    char note[NOTE_BYTES];
    /* TRANSLATORS: %d is 3 or more. */
    snprintf(note, sizeof note, _("There is room for only %d characters."), asking->field.most);
    if (asking->field.overflowed || asking->objection)
        canvas_wrapped(canvas, area, STYLE_WARNING, asking->objection ? asking->objection : note);
}

static void draw(struct ui *ui) {
    const struct asking *asking = ui_state(ui);
    struct canvas *canvas = &ui->canvas;
    struct area box = area_centred(ui->layout.sheet, BOX_COLUMNS, BOX_ROWS);
    ui_draw_below(ui);
    canvas_clear_rows(canvas, ui->layout.page.hints);
    page_box(ui, box, asking->question.title);

    struct area text = area_part(box, MARGIN, 2, BOX_COLUMNS - 2 * MARGIN, 2);
    canvas_wrapped(canvas, text, STYLE_TEXT, asking->question.explanation);
    text.y += 3;
    int indent = canvas_line(canvas, text, STYLE_KEY, "> ");
    text_field_draw(&asking->field, canvas, area_from(text, indent, 0));
    text.y++;
    draw_objection(canvas, text, asking);
    page_hints_centred(ui, box.y + BOX_ROWS - 3,
                       HINTS({ACTION_CONFIRM, _("accept")}, {ACTION_BACK, _("back")}));
}

static bool edit(struct ui *ui, int32_t key) {
    struct asking *asking = ui_state(ui);
    if (!text_field_press(&asking->field, key))
        return false;
    asking->objection = NULL;
    return true;
}

static const char *trimmed(char *text) {
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text + strspn(text, " ");
}

static void act(struct ui *ui, enum action action) {
    const struct screen *self = ui_screen(ui);
    struct asking asking = *(struct asking *)ui_state(ui);
    if (action != ACTION_CONFIRM && action != ACTION_BACK)
        return;
    char answer[TEXT_FIELD_BYTES];
    text_field_read(&asking.field, answer);
    /* Closed first, since an answer may lead to another screen. */
    ui_close(ui);
    asking.objection = action == ACTION_BACK ? NULL : asking.question.accept(ui, trimmed(answer));
    if (asking.objection)
        *(struct asking *)ui_open(ui, self) = asking;
}

static const struct screen question_screen = {.context = CONTEXT_MENU,
                                              .room = ROOM_BELOW,
                                              .state_size = sizeof(struct asking),
                                              .draw = draw,
                                              .act = act,
                                              .edit = edit};

void question_open(struct ui *ui, struct question question) {
    struct asking *asking = ui_open(ui, &question_screen);
    asking->question = question;
    text_field_start(&asking->field, question.first_answer, question.most_characters);
}
