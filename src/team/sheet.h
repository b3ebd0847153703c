/* sheet.h - a team as players write it down and pass it on. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_TEAM_SHEET_H
#define POKEROGUEC_TEAM_SHEET_H
#include "game/named_team.h"

struct team_entry {
    struct creature creature; /* rested, and with as much of the nickname as it can hold */
    char nickname[TEAM_NAME_BYTES];
    bool shiny;
};

/* Its names are UTF-8 without control characters, and may be empty. */
struct team_sheet {
    char name[TEAM_NAME_BYTES];
    int count;
    struct team_entry entries[PARTY_MAX];
};

/* Works out all that follows from what a team states: stats, HP, PP and experience. */
void team_entry_settle(struct team_entry *entry);
/* These keep as much of any text as fits and is safe to show. */
void team_entry_set_nickname(struct team_entry *entry, const char *nickname);
void team_sheet_set_name(struct team_sheet *sheet, const char *name);

/* Six grown creatures at level 50, trained and equipped as a leader's are. */
struct team_sheet team_sheet_draw(struct rng *rng);
struct team_sheet team_sheet_of_party(struct party_view party);
struct named_team team_sheet_to_team(const struct team_sheet *sheet);
/* Copies the creatures into `members`, at which the result points. */
struct party_view team_sheet_party(const struct team_sheet *sheet,
                                   struct creature members[PARTY_MAX]);

#endif
