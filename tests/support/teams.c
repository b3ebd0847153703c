/* teams.c - teams from their text, and versus battles between them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/teams.h"

#include "dex/forms.h"
#include "team/text_reader.h"
#include "team/text_writer.h"
#include "tests/support/inputs.h"

#include <check.h>
#include <stdlib.h>

struct team_sheet teams_read(const char *text) {
    struct team_sheet sheet;
    struct diag diag = {0};
    if (!team_text_read((const uint8_t *)text, strlen(text), 1, &sheet, &diag))
        ck_abort_msg("%.500s in:\n%.2000s", input_faults(&diag), text);
    diag_free(&diag);
    return sheet;
}

struct team_sheet teams_sample(const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "tests/data/teams/%s", name);
    char *text = input_from_source_tree(path);
    struct team_sheet sheet = teams_read(text);
    free(text);
    return sheet;
}

static void give_nickname(struct team_entry *entry, struct rng *rng) {
    static const char *const pieces[] = {
        "Mew", " ", "(",  ")",      " (M)",  " @ ", "@", "- ",
        "===", "é", "雷", "Level:", "PRC1-", "/",   "|", " Nature"};
    char nickname[TEAM_NAME_BYTES] = "";
    for (int count = rng_below(rng, 5); count > 0; count--)
        snprintf(nickname + strlen(nickname), sizeof nickname - strlen(nickname), "%s",
                 pieces[rng_below(rng, COUNT_OF(pieces))]);
    team_entry_set_nickname(entry, nickname);
}

static struct creature arbitrary_creature(struct rng *rng) {
    int form = rng_chance(rng, 1, 10) ? rng_below(rng, FORM_ID_COUNT) : FORM_USUAL;
    int species = form ? form_table[form].species : rng_between(rng, 1, SPECIES_COUNT - 1);
    struct creature creature = creature_make(species, rng_between(rng, 1, CREATURE_LEVEL_MAX), rng);
    int item = rng_below(rng, ITEM_COUNT);
    creature.item = (uint8_t)(item_table[item].kind == ITEM_KIND_HELD ? item : ITEM_NONE);
    creature.form = (uint8_t)form;
    creature.ability = (uint8_t)rng_below(rng, ABILITY_COUNT);
    creature.gender = (uint8_t)rng_between(rng, GENDER_NONE, GENDER_FEMALE);
    creature.friendship = (uint8_t)rng_between(rng, 0, FRIENDSHIP_MAX);
    creature.hidden_type = (uint8_t)rng_below(rng, TYPE_COUNT);
    bool perfect = rng_chance(rng, 1, 2);
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        creature.evs[stat] = (uint8_t)rng_between(rng, 0, EV_MAX);
        creature.ivs[stat] = perfect ? IV_MAX : creature.ivs[stat];
    }
    static const int awkward[] = {MOVE_NONE, MOVE_HIDDEN_POWER, MOVE_FRUSTRATION};
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(&creature, slot,
                          rng_chance(rng, 1, 4) ? awkward[rng_below(rng, COUNT_OF(awkward))]
                                                : rng_below(rng, MOVE_COUNT));
    return creature;
}

struct team_sheet teams_arbitrary(struct rng *rng) {
    struct team_sheet sheet = {.count = rng_between(rng, 1, PARTY_MAX)};
    for (struct team_entry *entry = sheet.entries; entry < sheet.entries + sheet.count; entry++) {
        entry->creature = arbitrary_creature(rng);
        entry->shiny = rng_chance(rng, 1, 2);
        give_nickname(entry, rng);
        team_entry_settle(entry);
    }
    return sheet;
}

static struct bytes bytes_of(const struct team_sheet *sheet, bool with_nicknames) {
    struct bytes bytes = {0};
    struct codec codec = codec_writer(&bytes);
    for (int i = 0; i < sheet->count; i++) {
        struct team_entry entry = sheet->entries[i];
        if (!with_nicknames)
            team_entry_set_nickname(&entry, "");
        creature_codec(&codec, &entry.creature);
        codec_bool(&codec, &entry.shiny);
        bytes_append(&bytes, entry.nickname, strlen(entry.nickname));
    }
    return bytes;
}

void teams_assert_same(const struct team_sheet *a, const struct team_sheet *b,
                       bool with_nicknames) {
    struct bytes first = bytes_of(a, with_nicknames), second = bytes_of(b, with_nicknames);
    if (!bytes_equal(&first, &second))
        ck_abort_msg("%.1500s\nbecame\n%.1500s", team_text_write(a), team_text_write(b));
    bytes_free(&first);
    bytes_free(&second);
}

struct play *teams_versus(const char *first, const char *second, int opponent, const char *name) {
    struct team_sheet sheets[SIDE_COUNT] = {teams_read(first), teams_read(second)};
    struct launch_plan plan = {
        .mode = MODE_VERSUS,
        .seeded = true,
        .seed = 1,
        .versus.teams = {team_sheet_to_team(&sheets[0]), team_sheet_to_team(&sheets[1])},
        .versus.opponent = opponent,
        .record_path = name};
    struct launch_error error = {0};
    struct play *play = play_start(&plan, NULL, &error);
    ck_assert_msg(play, "%s", input_faults(&error.faults));
    return play;
}
