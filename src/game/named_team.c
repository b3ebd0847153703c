/* named_team.c - a team that a game's setup brings in from outside. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/named_team.h"

#include "base/utf8.h"
#include "battle/growth.h"

int named_team_top_level(const struct named_team *team) {
    int level = 1;
    for (int i = 0; i < team->count; i++)
        level = int_max(level, team->members[i].level);
    return level;
}

void named_team_set_level(struct named_team *team, int level) {
    for (struct creature *member = team->members; member < team->members + team->count; member++) {
        growth_set_level(member, level);
        creature_update_stats(member);
        creature_restore(member);
    }
}

void named_team_codec(struct codec *codec, struct named_team *team) {
    codec_block(codec, (uint8_t *)team->name, TEAM_NAME_BYTES - 1, UINT8_MAX);
    codec_require(codec, utf8_is_printable(team->name));
    codec_int(codec, &team->count, 1, PARTY_MAX);
    for (struct creature *member = team->members; member < team->members + team->count; member++) {
        creature_codec(codec, member);
        codec_require(codec, member->hp == member->stats[STAT_HP] && !member->status);
    }
}
