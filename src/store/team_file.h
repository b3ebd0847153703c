/* team_file.h - a team from a file of text or from a run file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_STORE_TEAM_FILE_H
#define POKEROGUEC_STORE_TEAM_FILE_H
#include "base/diag.h"
#include "team/sheet.h"

/* The team of that `number`, from 1, or the party with which a run last stood. A `path` of "-" is
 * standard input. */
bool team_file_read(const char *path, int number, struct team_sheet *out, struct diag *diag);

#endif
