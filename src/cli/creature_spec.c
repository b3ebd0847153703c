/* creature_spec.c - creatures, moves and the like as a command line writes them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/creature_spec.h"

#include "base/arith.h"
#include "battle/growth.h"
#include "battle/state.h"
#include "cli/arguments.h"
#include "cli/report.h"
#include "text/display.h"
#include "text/translate.h"

#include <string.h>

enum { SPEC_BYTES = 1024, GIVEN_SLEEP_TURNS = 3 };

const char *spec_creature_help(void) {
    return _("A creature is a species, then any of these after commas:\n"
             "  level=50  nature=Hardy  ability=NAME|none  gender=male|female\n"
             "  ivs=31/31/31/31/31/31  evs=0/0/0/0/0/0  moves=NAME/NAME/NAME/NAME\n"
             "  item=NAME|none\n"
             "  status=none|sleep|freeze|paralysis|burn|poison|toxic  friendship=255\n");
}

void spec_suggest(const struct spelling *spelling) {
    if (spelling_is_near_miss(spelling))
        report(_("did you mean '%s'?"), spelling->nearest);
}

int spec_find_name(enum dex_kind kind, const char *text) {
    int id = dex_find(translate_language(), kind, text);
    return id >= 0 ? id : dex_find(translate_language(), kind, display_bytes(text).text);
}

bool spec_read_name(enum dex_kind kind, const char *text, int *id) {
    *id = spec_find_name(kind, text);
    if (*id >= 0)
        return true;
    struct spelling spelling = {.typed = text};
    dex_offer_names(translate_language(), kind, &spelling);
    report(kind == DEX_SPECIES   ? _("unknown species '%s'")
           : kind == DEX_MOVE    ? _("unknown move '%s'")
           : kind == DEX_ITEM    ? _("unknown item '%s'")
           : kind == DEX_CHARM   ? _("unknown charm '%s'")
           : kind == DEX_ABILITY ? _("unknown ability '%s'")
                                 : _("unknown nature '%s'"),
           display_bytes(text).text);
    spec_suggest(&spelling);
    return false;
}

/* Cuts the next entry off a list, which is NULL after the last. */
static char *next_entry(char **list) {
    char *entry = *list;
    char *end = strpbrk(entry, "/,");
    *list = end ? end + 1 : NULL;
    if (end)
        *end = '\0';
    return entry;
}

static bool read_six(const char *key, char *list, int highest, uint8_t values[STAT_COUNT]) {
    int count = 0;
    for (int value = 0; list && count < STAT_COUNT; count++) {
        if (!arguments_int(key, next_entry(&list), 0, highest, &value))
            return false;
        values[count] = (uint8_t)value;
    }
    if (list || count < STAT_COUNT)
        report(_("%s must be six numbers, such as 31/31/31/31/31/31"), key);
    return !list && count == STAT_COUNT;
}

static bool read_moves(char *list, struct creature *creature) {
    for (int slot = 0; slot < MOVE_SLOTS; slot++)
        creature_set_move(creature, slot, MOVE_NONE);
    for (int move = MOVE_NONE; list;) {
        if (!spec_read_name(DEX_MOVE, next_entry(&list), &move))
            return false;
        if (!creature_learn(creature, move)) {
            report(_("moves must be one to four different moves"));
            return false;
        }
    }
    return true;
}

static bool read_item(const char *name, struct creature *creature) {
    int item = ITEM_NONE;
    if (strcmp(name, "none") != 0 && !spec_read_name(DEX_ITEM, name, &item))
        return false;
    if (item != ITEM_NONE && item_table[item].kind != ITEM_KIND_HELD) {
        report(_("%s is not an item that can be held"), dex_name(DEX_ITEM, item));
        return false;
    }
    creature->item = (uint8_t)item;
    return true;
}

static bool read_setting(const char *key, char *value, struct creature *creature, int *stage) {
    enum { LEVEL, NATURE, ABILITY, GENDER, STATUS, IVS, EVS, MOVES, FRIENDSHIP, ITEM, STAGE };
    static const char *const keys[] = {"level", "nature", "ability",    "gender", "status", "ivs",
                                       "evs",   "moves",  "friendship", "item",   "stage"};
    static const char *const genders[] = {"none", "male", "female"};
    static const char *const statuses[] = {"none", "sleep",  "freeze", "paralysis",
                                           "burn", "poison", "toxic"};
    int which = 0;
    if (!arguments_word(_("a creature's setting"), key, keys, COUNT_OF(keys), &which))
        return false;

    int number = 0;
    bool sound = false;
    switch (which) {
    case LEVEL:
        sound = arguments_int(key, value, 1, CREATURE_LEVEL_MAX, &number);
        creature->level = (uint8_t)number;
        return sound;
    case NATURE:
        sound = spec_read_name(DEX_NATURE, value, &number);
        creature->nature = (uint8_t)number;
        return sound;
    case ABILITY:
        sound = strcmp(value, "none") == 0 || spec_read_name(DEX_ABILITY, value, &number);
        creature->ability = (uint8_t)number;
        return sound;
    case ITEM:
        return read_item(value, creature);
    case GENDER:
        sound = arguments_word(key, value, genders, COUNT_OF(genders), &number);
        creature->gender = (uint8_t)number;
        return sound;
    case STATUS:
        sound = arguments_word(key, value, statuses, COUNT_OF(statuses), &number);
        creature->status = (uint8_t)number;
        creature->sleep_turns = number == AILMENT_SLEEP ? GIVEN_SLEEP_TURNS : 0;
        return sound;
    case FRIENDSHIP:
        sound = arguments_int(key, value, 0, FRIENDSHIP_MAX, &number);
        creature->friendship = (uint8_t)number;
        return sound;
    case IVS:
        return read_six(key, value, IV_MAX, creature->ivs);
    case EVS:
        return read_six(key, value, EV_MAX, creature->evs);
    case MOVES:
        return read_moves(value, creature);
    case STAGE:
        return arguments_int(key, value, -STAGE_MAX, STAGE_MAX, stage);
    }
    return false;
}

/* Cuts `text` at the comma before the next KEY=, so that a list may hold commas too. Returns that
 * key, or NULL. */
static char *cut_at_next_key(char *text) {
    for (char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        if (comma[1 + strcspn(comma + 1, ",=")] == '=') {
            *comma = '\0';
            return comma + 1;
        }
    }
    return NULL;
}

bool spec_read_creature(const char *text, struct creature *creature, int *stage) {
    enum { DEFAULT_LEVEL = 50 };
    char copy[SPEC_BYTES];
    if (strlen(text) >= sizeof copy) {
        report(_("a creature must be written in fewer than %d bytes"), SPEC_BYTES);
        return false;
    }
    memcpy(copy, text, strlen(text) + 1);
    char *key = cut_at_next_key(copy);
    int species = SPECIES_NONE;
    if (!spec_read_name(DEX_SPECIES, copy, &species))
        return false;

    *creature = creature_standard(species, DEFAULT_LEVEL);
    *stage = 0;
    while (key) {
        char *value = key + strcspn(key, "=");
        *value++ = '\0';
        char *next_key = cut_at_next_key(value);
        if (!read_setting(key + strspn(key, " "), value, creature, stage))
            return false;
        key = next_key;
    }
    creature->experience = growth_experience_at(species, creature->level);
    creature_update_stats(creature);
    if (creature->moves[0] == MOVE_NONE)
        creature_learn_latest_moves(creature);
    return true;
}
