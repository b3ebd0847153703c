/* names.c - species, moves and the like as team text names them, which is in English. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/names.h"

#include "base/arith.h"
#include "dex/forms.h"
#include "syntax/word.h"

#include <stdio.h>
#include <string.h>

struct alias {
    enum dex_kind kind;
    int id;
    const char *name;
};

/* Where Showdown's spelling is not ours. */
static const struct alias standard_names[] = {
    {DEX_SPECIES, SPECIES_NIDORAN_F, "Nidoran-F"},
    {DEX_SPECIES, SPECIES_NIDORAN_M, "Nidoran-M"},
    {DEX_ABILITY, ABILITY_NONE, "No Ability"},
    {DEX_ITEM, ITEM_NONE, "No Item"},
};

/* Castform's forms arise only in battle. */
static const struct alias other_names[] = {
    {DEX_SPECIES, SPECIES_CASTFORM, "Castform-Sunny"},
    {DEX_SPECIES, SPECIES_CASTFORM, "Castform-Rainy"},
    {DEX_SPECIES, SPECIES_CASTFORM, "Castform-Snowy"},
    {DEX_SPECIES, SPECIES_DEOXYS, "Deoxys-Normal"},
    {DEX_SPECIES, SPECIES_UNOWN, "Unown-Exclamation"},
    {DEX_SPECIES, SPECIES_UNOWN, "Unown-Question"},
    {DEX_MOVE, MOVE_FEINT_ATTACK, "Faint Attack"},
    {DEX_MOVE, MOVE_HIGH_JUMP_KICK, "Hi Jump Kick"},
    {DEX_MOVE, MOVE_SMELLING_SALTS, "SmellingSalt"},
    {DEX_MOVE, MOVE_VISE_GRIP, "ViceGrip"},
    {DEX_ABILITY, ABILITY_NONE, "None"},
    {DEX_ITEM, ITEM_NONE, "None"},
    {DEX_ITEM, ITEM_NONE, "Nothing"},
    {DEX_ITEM, ITEM_STICK, "Leek"},
    {DEX_STAT, STAT_SP_ATTACK, "SAtk"},
    {DEX_STAT, STAT_SP_ATTACK, "SpAtk"},
    {DEX_STAT, STAT_SP_DEFENSE, "SDef"},
    {DEX_STAT, STAT_SP_DEFENSE, "SpDef"},
};

const char *team_name(enum dex_kind kind, int id) {
    for (int i = 0; i < COUNT_OF(standard_names); i++)
        if (standard_names[i].kind == kind && standard_names[i].id == id)
            return standard_names[i].name;
    return dex_name_in("en", kind, id);
}

const char *team_species_name(const struct creature *creature) {
    return creature->form == FORM_USUAL ? team_name(DEX_SPECIES, creature->species)
                                        : form_table[creature->form].name;
}

const char *team_stat_name(int stat) {
    static const char *const names[STAT_COUNT] = {"HP", "Atk", "Def", "SpA", "SpD", "Spe"};
    return names[stat];
}

static int find_alias(const struct alias *aliases, int count, enum dex_kind kind,
                      const char *typed) {
    for (int i = 0; i < count; i++)
        if (aliases[i].kind == kind && dex_names_match(typed, aliases[i].name))
            return aliases[i].id;
    return -1;
}

int team_find(enum dex_kind kind, const char *typed) {
    int id = find_alias(standard_names, COUNT_OF(standard_names), kind, typed);
    if (id < 0)
        id = find_alias(other_names, COUNT_OF(other_names), kind, typed);
    return id >= 0 ? id : dex_find("en", kind, typed);
}

/* Unown's letters differ only in looks. */
static bool is_lettered_unown(const char *typed) {
    const char *letter = word_after(typed, "unown");
    if (letter)
        letter += strspn(letter, "- ");
    return letter && word_is_letter(letter[0]) && !letter[1];
}

int team_find_species(const char *typed, uint8_t *form) {
    *form = FORM_USUAL;
    for (int id = FORM_USUAL + 1; id < FORM_ID_COUNT; id++) {
        const char *name = form_table[id].name;
        /* Players also write just the form's initial: Deoxys-S. */
        char initialled[WORD_EXCERPT_BYTES];
        snprintf(initialled, sizeof initialled, "%.*s", (int)(strcspn(name, "-") + strlen("-S")),
                 name);
        if (dex_names_match(typed, name) || dex_names_match(typed, initialled)) {
            *form = (uint8_t)id;
            return form_table[id].species;
        }
    }
    return is_lettered_unown(typed) ? SPECIES_UNOWN : team_find(DEX_SPECIES, typed);
}

int team_find_stat(const char *typed) {
    /* Older pastes have Spd for Speed, so here alone the case matters, and SPD could be either. */
    if (word_equal(typed, "spd") && strcmp(typed, "SpD") != 0 && strcmp(typed, "spd") != 0)
        return strcmp(typed, "Spd") == 0 ? STAT_SPEED : -1;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        if (dex_names_match(typed, team_stat_name(stat)))
            return stat;
    int stat = team_find(DEX_STAT, typed);
    return stat < STAT_COUNT ? stat : -1;
}

bool team_is_idle_item(const char *typed) {
    static const char *const absent[] = {
        "Belue Berry",  "Bluk Berry",   "Cornn Berry",  "Durin Berry",  "Enigma Berry",
        "Grepa Berry",  "Hondew Berry", "Kelpsy Berry", "Magost Berry", "Nanab Berry",
        "Nomel Berry",  "Pamtre Berry", "Pinap Berry",  "Pomeg Berry",  "Qualot Berry",
        "Rabuta Berry", "Razz Berry",   "Spelon Berry", "Tamato Berry", "Watmel Berry",
        "Wepear Berry", "Dive Ball",    "Friend Ball",  "Luxury Ball",  "Premier Ball",
        "Safari Ball",  "Claw Fossil",  "Dome Fossil",  "Helix Fossil", "Root Fossil",
        "Old Amber",    "Dragon Scale", "Up-Grade",     "Mail"};
    for (int i = 0; i < COUNT_OF(absent); i++)
        if (dex_names_match(typed, absent[i]))
            return true;
    int item = team_find(DEX_ITEM, typed);
    return item >= 0 &&
           (item_table[item].kind == ITEM_KIND_BALL || item_table[item].kind == ITEM_KIND_EVOLVES);
}

const char *team_nearest_name(enum dex_kind kind, const char *typed) {
    struct spelling spelling = {.typed = typed};
    if (kind == DEX_ITEM) {
        for (int item = 0; item < ITEM_COUNT; item++)
            if (item_table[item].kind == ITEM_KIND_HELD)
                spelling_offer(&spelling, team_name(kind, item));
        return spelling.nearest;
    }
    dex_offer_names("en", kind, &spelling);
    for (int form = FORM_USUAL + 1; kind == DEX_SPECIES && form < FORM_ID_COUNT; form++)
        spelling_offer(&spelling, form_table[form].name);
    return spelling.nearest;
}
