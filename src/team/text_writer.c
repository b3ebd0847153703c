/* text_writer.c - a team in the standard form of Showdown's text. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/text_writer.h"

#include "battle/hidden_power.h"
#include "team/names.h"

#include <stdarg.h>
#include <stdio.h>

enum { PIECE_BYTES = 2 * TEAM_NAME_BYTES };

PRINTF_LIKE(2, 3) static void put(struct bytes *out, const char *format, ...) {
    char piece[PIECE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    bytes_append(out, piece, strlen(piece));
}

static void put_heading(struct bytes *out, const struct team_entry *entry) {
    const struct creature *creature = &entry->creature;
    if (*entry->nickname)
        put(out, "%s (%s)", entry->nickname, team_species_name(creature));
    else
        put(out, "%s", team_species_name(creature));
    if (creature->gender != GENDER_NONE)
        put(out, " (%c)", creature->gender == GENDER_MALE ? 'M' : 'F');
    /* A reader takes the last @ for the item's. */
    if (creature->item != ITEM_NONE || strstr(entry->nickname, " @"))
        put(out, " @ %s", team_name(DEX_ITEM, creature->item));
    put(out, "\n");
}

/* Returns whether any differs from the usual, and so whether there is a line. */
static bool put_spread(struct bytes *out, const char *key, const uint8_t *values, int usual) {
    bool started = false;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        if (values[stat] != usual) {
            put(out, "%s %d %s", started ? " /" : key, values[stat], team_stat_name(stat));
            started = true;
        }
    }
    if (started)
        put(out, "\n");
    return started;
}

/* Readers disagree on the IVs that Hidden Power implies, so none is left to that. */
static void put_ivs(struct bytes *out, const struct creature *creature) {
    if (!put_spread(out, "IVs:", creature->ivs, IV_MAX) && creature->hidden_type != TYPE_NORMAL)
        put(out, "IVs: %d %s\n", IV_MAX, team_stat_name(STAT_HP));
}

static void put_moves(struct bytes *out, const struct creature *creature) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        int move = creature->moves[slot];
        if (move == MOVE_HIDDEN_POWER)
            put(out, "- %s [%s]\n", team_name(DEX_MOVE, move),
                team_name(DEX_TYPE, hidden_power_type(creature)));
        else if (move != MOVE_NONE)
            put(out, "- %s\n", team_name(DEX_MOVE, move));
    }
}

static void put_entry(struct bytes *out, const struct team_entry *entry) {
    const struct creature *creature = &entry->creature;
    put_heading(out, entry);
    put(out, "Ability: %s\n", team_name(DEX_ABILITY, creature->ability));
    if (creature->level != CREATURE_LEVEL_MAX)
        put(out, "Level: %d\n", creature->level);
    if (entry->shiny)
        put(out, "Shiny: Yes\n");
    if (creature->friendship != FRIENDSHIP_MAX || creature_knows(creature, MOVE_FRUSTRATION))
        put(out, "Happiness: %d\n", creature->friendship);
    put_spread(out, "EVs:", creature->evs, 0);
    if (creature->nature != NATURE_HARDY)
        put(out, "%s Nature\n", team_name(DEX_NATURE, creature->nature));
    put_ivs(out, creature);
    put_moves(out, creature);
}

static char *finish(struct bytes out, const struct team_sheet *sheet) {
    for (int i = 0; i < sheet->count; i++) {
        if (i > 0)
            put(&out, "\n");
        put_entry(&out, &sheet->entries[i]);
    }
    bytes_append(&out, "", 1);
    return (char *)out.data;
}

char *team_text_write(const struct team_sheet *sheet) { return finish((struct bytes){0}, sheet); }

char *team_text_write_backup(const struct team_sheet *sheet) {
    struct bytes out = {0};
    if (*sheet->name)
        put(&out, "=== [gen3] %s ===\n\n", sheet->name);
    return finish(out, sheet);
}
