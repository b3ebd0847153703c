/* entry_reader.h - one creature of a team's text, a line at a time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEAM_ENTRY_READER_H
#define POKEROGUEC_TEAM_ENTRY_READER_H
#include "base/diag.h"
#include "team/sheet.h"

struct entry_reader {
    struct team_entry entry;
    struct diag *diag;
    int line; /* the caller keeps this up to date */
    int move_count;
    int hidden_type; /* as its move names it; TYPE_NORMAL if that does not */
    bool has_ivs, has_happiness;
};

enum entry_line {
    ENTRY_LINE_READ,  /* or reported as an error */
    ENTRY_LINE_LATER, /* of a later generation */
    ENTRY_LINE_UNKNOWN,
};

/* A line comes trimmed and not empty, and is cut up in place. */
struct entry_reader entry_reader_start(char *line, int number, struct diag *diag);
enum entry_line entry_reader_take(struct entry_reader *reader, char *line);
struct team_entry entry_reader_finish(struct entry_reader *reader);

/* Cuts off the spaces at both ends. */
char *entry_trim(char *text);

#endif
