/* dex_names.c - the names of species, moves and the like, in the user's language. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "text/dex_names.h"

#include "base/arith.h"
#include "base/utf8.h"
#include "dex/charms.h"
#include "dex/items.h"
#include "dex/moves.h"
#include "dex/species.h"
#include "text/charm_text.h"
#include "text/translate.h"

#include <stddef.h>
#include <string.h>

static const char languages[][3] = {"en", "de", "es", "fr", "ja"};
#define JOINED(en, de, es, fr, ja) en "\0" de "\0" es "\0" fr "\0" ja

/* All the names end to end, found by offset: thousands of pointers would each need relocating at
 * every start. */
static const struct pool {
    char nothing[1];
#define NAME(kind, id, ...) char of_##kind##_##id[sizeof JOINED(__VA_ARGS__)];
#include "data/dex/names.def"
#undef NAME
} pool = {
    "",
#define NAME(kind, id, ...) JOINED(__VA_ARGS__),
#include "data/dex/names.def"
#undef NAME
};

enum {
    FIRST_SPECIES = 0,
    FIRST_MOVE = FIRST_SPECIES + SPECIES_COUNT,
    FIRST_ABILITY = FIRST_MOVE + MOVE_COUNT,
    FIRST_TYPE = FIRST_ABILITY + ABILITY_COUNT,
    FIRST_NATURE = FIRST_TYPE + TYPE_COUNT,
    FIRST_STAT = FIRST_NATURE + NATURE_COUNT,
    FIRST_ITEM = FIRST_STAT + STAGED_STAT_COUNT,
    FIRST_CHARM = FIRST_ITEM + ITEM_COUNT,
    NAME_COUNT = FIRST_CHARM + CHARM_COUNT,
};

static const int firsts[] = {FIRST_SPECIES, FIRST_MOVE, FIRST_ABILITY, FIRST_TYPE, FIRST_NATURE,
                             FIRST_STAT,    FIRST_ITEM, FIRST_CHARM,   NAME_COUNT};

static const uint32_t offsets[NAME_COUNT] = {
#define NAME(kind, id, ...) [FIRST_##kind + kind##_##id] = offsetof(struct pool, of_##kind##_##id),
#include "data/dex/names.def"
#undef NAME
};

static int count_of(enum dex_kind kind) { return firsts[kind + 1] - firsts[kind]; }

/* The English of a name that is our own, and so is in the catalogues and not the tables; or NULL.
 */
static const char *own_name(enum dex_kind kind, int id) {
    if (kind == DEX_ITEM && id == ITEM_LINK_CABLE)
        /* TRANSLATORS: An item that evolves the creatures which once had to be traded. */
        return N_("Link Cable");
    return kind == DEX_CHARM ? charm_english_name(id) : NULL;
}

static bool has_name(enum dex_kind kind, int id) {
    return own_name(kind, id) ||
           (id >= 0 && id < count_of(kind) && offsets[firsts[kind] + id] != 0);
}

const char *dex_name_in(const char *language, enum dex_kind kind, int id) {
    if (!has_name(kind, id))
        return "?";
    const char *own = own_name(kind, id);
    if (own)
        return strcmp(language, "en") == 0 ? own : translate(own);
    const char *english = (const char *)&pool + offsets[firsts[kind] + id];
    const char *name = english;
    for (int i = 0; i < COUNT_OF(languages); i++, name += strlen(name) + 1)
        if (strcmp(language, languages[i]) == 0)
            return name;
    return english;
}

const char *dex_name(enum dex_kind kind, int id) {
    return dex_name_in(translate_language(), kind, id);
}

const char *dex_habitat_name(int habitat) {
    static const char *const names[HABITAT_COUNT] = {
        [HABITAT_CAVE] = N_("caves"),
        [HABITAT_FOREST] = N_("forests"),
        [HABITAT_GRASSLAND] = N_("grassland"),
        [HABITAT_MOUNTAIN] = N_("mountains"),
        [HABITAT_RARE] = N_("far-off places"),
        [HABITAT_ROUGH_TERRAIN] = N_("rough terrain"),
        [HABITAT_SEA] = N_("the sea"),
        [HABITAT_URBAN] = N_("towns"),
        [HABITAT_WATERS_EDGE] = N_("the water's edge"),
    };
    return habitat >= 0 && habitat < HABITAT_COUNT ? translate(names[habitat]) : "?";
}

const char *dex_status_name(int status) {
    static const char *const names[LAST_STATUS + 1] = {
        [AILMENT_NONE] = "",
        [AILMENT_SLEEP] = N_("sleep"),
        [AILMENT_FREEZE] = N_("freeze"),
        [AILMENT_PARALYSIS] = N_("paralysis"),
        [AILMENT_BURN] = N_("burn"),
        [AILMENT_POISON] = N_("poison"),
        [AILMENT_TOXIC] = N_("bad poison"),
    };
    return status >= 0 && status <= LAST_STATUS ? translate(names[status]) : "?";
}

#define GLYPH(literal) ((int32_t)(literal))

/* Letters that stand for two, spelt out. */
static const char *spelt_out(int32_t character) {
    if (character == GLYPH(U'ß'))
        return "ss";
    return character == GLYPH(U'œ') || character == GLYPH(U'Œ') ? "oe" : NULL;
}

/* What a character counts as in a name; 0 if it does not count. */
static int32_t folded(int32_t character) {
    static const char from_a_grave[] = "aaaaaaaceeeeiiiidnooooo ouuuuypy";
    if (character >= GLYPH(U'！') && character <= GLYPH(U'～'))
        character += '!' - GLYPH(U'！');
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 'a';
    if (character >= GLYPH(U'À') && character <= GLYPH(U'ÿ'))
        return from_a_grave[(character - GLYPH(U'À')) % 32];
    if (character >= GLYPH(U'ぁ') && character <= GLYPH(U'ゖ'))
        return character - GLYPH(U'ぁ') + GLYPH(U'ァ');
    if (character == GLYPH(U'♀') || character == GLYPH(U'♂'))
        return character == GLYPH(U'♀') ? 'f' : 'm';
    bool plain = (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
    bool punctuation = (character >= 0x2000 && character <= 0x206f) || character == GLYPH(U'−') ||
                       character == GLYPH(U'ʼ');
    bool emoji_style = character == 0xfe0f;
    bool ornament = punctuation || emoji_style || character == GLYPH(U'・') ||
                    character == 0x3000 || (character >= 0 && character < GLYPH(U'À')) ||
                    (character >= 0x300 && character <= 0x36f);
    return plain || !ornament ? character : 0;
}

struct letters {
    const char *text;
    const char *pending;
};

/* 0 at the end. */
static int32_t next_letter(struct letters *letters) {
    while (!letters->pending || !*letters->pending) {
        if (!*letters->text)
            return 0;
        int32_t character = utf8_next(&letters->text);
        letters->pending = spelt_out(character);
        if (!letters->pending && folded(character) != 0)
            return folded(character);
    }
    return *letters->pending++;
}

bool dex_names_match(const char *a, const char *b) {
    struct letters first = {a, NULL};
    struct letters second = {b, NULL};
    for (;;) {
        int32_t letter = next_letter(&first);
        if (letter != next_letter(&second))
            return false;
        if (letter == 0)
            return true;
    }
}

static bool starts_with(struct letters name, const char *typed) {
    struct letters part = {typed, NULL};
    for (int32_t letter; (letter = next_letter(&part)) != 0;)
        if (letter != next_letter(&name))
            return false;
    return true;
}

static bool has_part(const char *name, const char *typed) {
    struct letters rest = {name, NULL};
    while (!starts_with(rest, typed))
        if (next_letter(&rest) == 0)
            return false;
    return true;
}

bool dex_name_has(const char *language, enum dex_kind kind, int id, const char *typed) {
    return has_part(dex_name_in(language, kind, id), typed) ||
           has_part(dex_name_in("en", kind, id), typed);
}

static int find_in(const char *language, enum dex_kind kind, const char *typed) {
    for (int id = 0; id < count_of(kind); id++)
        if (has_name(kind, id) && dex_names_match(typed, dex_name_in(language, kind, id)))
            return id;
    return -1;
}

int dex_find(const char *language, enum dex_kind kind, const char *typed) {
    /* The user's own comes first: in French, Charge is what English calls Tackle. */
    int id = find_in(language, kind, typed);
    return id >= 0 || strcmp(language, "en") == 0 ? id : find_in("en", kind, typed);
}

void dex_offer_names(const char *language, enum dex_kind kind, struct spelling *spelling) {
    for (int id = 0; id < count_of(kind); id++) {
        if (has_name(kind, id)) {
            spelling_offer(spelling, dex_name_in(language, kind, id));
            spelling_offer(spelling, dex_name_in("en", kind, id));
        }
    }
}
