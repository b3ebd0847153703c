/* text_reader.h - teams from Showdown's text, as people paste it, or from a code. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEAM_TEXT_READER_H
#define POKEROGUEC_TEAM_TEXT_READER_H
#include "base/diag.h"
#include "team/sheet.h"

enum { TEAM_TEXT_BYTES_MAX = 1024 * 1024 };

/* The team of that `number`, from 1. False if it has errors, which `diag` gets with any notes. */
bool team_text_read(const uint8_t *bytes, size_t length, int number, struct team_sheet *out,
                    struct diag *diag);

/* For all the teams of a backup, one after another. */
struct team_text {
    char *text;
    const char *next;
    int line;    /* of `next` */
    bool quoted; /* every line starts with >, as in a reply */
};

/* False if the bytes are not text. It needs team_text_close either way. */
bool team_text_open(struct team_text *text, const uint8_t *bytes, size_t length, struct diag *diag);
bool team_text_has_more(struct team_text *text);
/* `out` gets the team's name even if it has errors. */
bool team_text_next(struct team_text *text, struct team_sheet *out, struct diag *diag);
void team_text_close(struct team_text *text);

#endif
