/* sheet.c - a team as players write it down and pass it on. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/sheet.h"

#include "base/utf8.h"
#include "battle/duel.h"
#include "battle/growth.h"
#include "battle/hidden_power.h"
#include "game/adventure/recruiting.h"

void team_entry_settle(struct team_entry *entry) {
    struct creature *creature = &entry->creature;
    bool has_use = creature_knows(creature, MOVE_HIDDEN_POWER);
    hidden_power_set_type(creature, has_use ? creature->hidden_type : TYPE_NORMAL);

    /* A team's text cannot leave a gap between moves. */
    uint16_t moves[MOVE_SLOTS] = {MOVE_NONE};
    for (int slot = 0, count = 0; slot < MOVE_SLOTS; slot++)
        if (creature->moves[slot] != MOVE_NONE)
            moves[count++] = creature->moves[slot];
    memcpy(creature->moves, moves, sizeof moves);

    creature->experience = growth_experience_at(creature->species, creature->level);
    creature_update_stats(creature);
    creature_restore(creature);
}

/* Showdown takes a line with a bar for its packed format, and one that starts with = for a header.
 */
static bool may_follow(size_t length, int32_t character) {
    return character != UTF8_INVALID && !utf8_is_control(character) && character != '|' &&
           (length > 0 || (character != ' ' && character != '='));
}

static void copy_name(char *out, size_t size, const char *name) {
    size_t length = 0;
    while (*name) {
        const char *start = name;
        if (!may_follow(length, utf8_next(&name)))
            continue;
        if (length + (size_t)(name - start) >= size)
            break;
        while (start < name)
            out[length++] = *start++;
    }
    while (length > 0 && out[length - 1] == ' ')
        length--;
    memset(out + length, 0, size - length);
}

void team_entry_set_nickname(struct team_entry *entry, const char *nickname) {
    copy_name(entry->nickname, sizeof entry->nickname, nickname);
    copy_name(entry->creature.nickname, sizeof entry->creature.nickname, entry->nickname);
}

void team_sheet_set_name(struct team_sheet *sheet, const char *name) {
    copy_name(sheet->name, sizeof sheet->name, name);
}

struct team_sheet team_sheet_of_party(struct party_view party) {
    struct team_sheet sheet = {.count = party.count};
    for (int i = 0; i < party.count; i++) {
        sheet.entries[i].creature = party.members[i];
        team_entry_set_nickname(&sheet.entries[i], party.members[i].nickname);
        team_entry_settle(&sheet.entries[i]);
    }
    return sheet;
}

struct team_sheet team_sheet_draw(struct rng *rng) {
    struct recipe recipe = {.types = ANY_TYPE,
                            .count = PARTY_MAX,
                            .level = DUEL_LEVEL,
                            .auditions = 2,
                            .drilled = true,
                            .holders = PARTY_MAX,
                            .dearest = UINT16_MAX};
    struct lineup lineup = recruiting_lineup(recipe, rng);
    return team_sheet_of_party((struct party_view){lineup.members, lineup.count});
}

struct party_view team_sheet_party(const struct team_sheet *sheet,
                                   struct creature members[PARTY_MAX]) {
    for (int i = 0; i < sheet->count; i++)
        members[i] = sheet->entries[i].creature;
    return (struct party_view){members, sheet->count};
}

struct named_team team_sheet_to_team(const struct team_sheet *sheet) {
    struct named_team team = {.count = sheet->count};
    memcpy(team.name, sheet->name, sizeof team.name);
    team_sheet_party(sheet, team.members);
    return team;
}
