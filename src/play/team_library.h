/* team_library.h - the teams at hand: the player's champions and files, and the shipped ones. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_PLAY_TEAM_LIBRARY_H
#define POKEROGUEC_PLAY_TEAM_LIBRARY_H
#include "base/diag.h"
#include "game/game.h"
#include "team/sheet.h"

enum { TEAM_LIBRARY_MAX = 1000 };

enum team_source { TEAM_OF_CHAMPION, TEAM_OF_PLAYER, TEAM_SHIPPED };

struct library_team {
    enum team_source source;
    struct team_sheet sheet; /* it has a name, if only its file's */
    char *path;              /* NULL for a champion */
    const char *plan;        /* of a shipped team, translated */
    struct diag faults;      /* with an error, it cannot be played */
};

/* Start from all zeros. */
struct team_library {
    int count;
    struct library_team *list;
};

/* The champions, the latest first, and then each team of each file in the player's folder. */
void team_library_add_own(struct team_library *library);
void team_library_add_shipped(struct team_library *library);
void team_library_free(struct team_library *library);

/* Draws some of the player's own into the setup of an adventure. */
void team_library_invite(struct setup *setup);

/* The player's folder of teams, for the caller to free; NULL with no home. */
char *team_library_folder(void);
/* Writes a new file there. Returns an errno, or 0. */
int team_library_keep(const struct team_sheet *sheet);

#endif
