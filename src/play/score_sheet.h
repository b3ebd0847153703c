/* score_sheet.h - the high-score tables as translated lines, for the screen and the shell alike. */
#ifndef POKEROGUEC_PLAY_SCORE_SHEET_H
#define POKEROGUEC_PLAY_SCORE_SHEET_H
#include "base/diag.h"

#include <stdbool.h>

enum { SHEET_LINE_BYTES = 320, SHEET_LINES_MAX = 10000 };

struct sheet_line {
    bool heading;
    char text[SHEET_LINE_BYTES];
};

struct score_sheet {
    struct sheet_line *lines; /* the caller frees them */
    int count;
};

typedef void sheet_reader(const struct sheet_line *line, void *context);

/* Gives the lines one by one; without scores, one that says so. False, with the cause, if they
 * cannot be read. */
bool score_sheet_tell(sheet_reader *take, void *context, struct diag *diag);
/* The same, keeping the first SHEET_LINES_MAX. */
bool score_sheet_load(struct score_sheet *out, struct diag *diag);

#endif
