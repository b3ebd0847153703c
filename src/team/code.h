/* code.h - a team as one word that can be sent in a message. doc/formats.md has the layout. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEAM_CODE_H
#define POKEROGUEC_TEAM_CODE_H
#include "team/sheet.h"

enum { TEAM_CODE_MAX = 240 };

struct team_code {
    char text[TEAM_CODE_MAX + 1];
};

/* It holds all that affects a battle, and no names. */
struct team_code team_code_write(const struct team_sheet *sheet);

enum team_code_fault { TEAM_CODE_SOUND, TEAM_CODE_MISTYPED, TEAM_CODE_NEWER };

/* Both pass over case, white space, and what mail or a chat adds to wrap or quote a line. */
bool team_code_starts(const char *text);
enum team_code_fault team_code_read(const char *text, size_t length, struct team_sheet *out);

#endif
