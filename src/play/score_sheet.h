/* score_sheet.h - the high-score tables as translated lines, for the screen and the shell alike. */
#ifndef POKEROGUEC_PLAY_SCORE_SHEET_H
#define POKEROGUEC_PLAY_SCORE_SHEET_H
#include "base/diag.h"

#include <stdbool.h>

enum { SHEET_LINE_BYTES = 320 };

struct sheet_line {
    bool heading;
    char text[SHEET_LINE_BYTES];
};

struct score_sheet {
    struct sheet_line *lines; /* the caller frees them */
    int count;
};

/* Without scores it has a line that says so. False, with the cause, if they cannot be read. */
bool score_sheet_load(struct score_sheet *out, struct diag *diag);

#endif
