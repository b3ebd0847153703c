/* text_writer.h - a team in the standard form of Showdown's text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEAM_TEXT_WRITER_H
#define POKEROGUEC_TEAM_TEXT_WRITER_H
#include "team/sheet.h"

/* UTF-8, for the caller to free. It has no header, which Showdown takes only in a backup. */
char *team_text_write(const struct team_sheet *sheet);
/* The same with a header, if the team has a name. */
char *team_text_write_backup(const struct team_sheet *sheet);

#endif
