/* message_line.h - the latest thing that the player has been told. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_UI_MESSAGE_LINE_H
#define POKEROGUEC_UI_MESSAGE_LINE_H
#include "text/narration.h"
#include "ui/widgets/canvas.h"

struct message_line {
    char text[SENTENCE_BYTES_MAX];
    enum style style;
    bool is_passing; /* it goes with the next command, even in a level */
    bool lasts_one_key;
};

static inline bool message_line_is_empty(const struct message_line *line) { return !line->text[0]; }
static inline void message_line_clear(struct message_line *line) { line->text[0] = '\0'; }

/* On one row, of which it clears the rest. */
void message_line_draw(const struct message_line *line, struct canvas *canvas, struct area row);

#endif
