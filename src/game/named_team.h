/* named_team.h - a team that a game's setup brings in from outside. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#ifndef POKEROGUEC_GAME_NAMED_TEAM_H
#define POKEROGUEC_GAME_NAMED_TEAM_H
#include "battle/battle.h"

/* Room for Showdown's 18 characters in any script, and the NUL. */
enum { TEAM_NAME_BYTES = 80 };

struct named_team {
    char name[TEAM_NAME_BYTES]; /* UTF-8 without control characters; it may be empty */
    int count;
    struct creature members[PARTY_MAX]; /* rested */
};

static inline struct party_view named_team_party(const struct named_team *team) {
    return (struct party_view){team->members, team->count};
}

int named_team_top_level(const struct named_team *team);
void named_team_set_level(struct named_team *team, int level);
void named_team_codec(struct codec *codec, struct named_team *team);

#endif
