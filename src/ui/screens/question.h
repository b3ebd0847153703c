/* question.h - typing a short answer. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_SCREENS_QUESTION_H
#define POKEROGUEC_UI_SCREENS_QUESTION_H
#include "ui/ui.h"

struct question {
    const char *title, *explanation, *first_answer;
    int most_characters;
    /* Called once the question has closed, with no spaces around the answer. Returns NULL, or a
     * translated reason for asking again.
     */
    const char *(*accept)(struct ui *ui, const char *answer);
};

void question_open(struct ui *ui, struct question question);

#endif
