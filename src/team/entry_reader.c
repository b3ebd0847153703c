/* entry_reader.c - one creature of a team's text, a line at a time. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "team/entry_reader.h"

#include "base/number.h"
#include "syntax/word.h"
#include "team/names.h"

char *entry_trim(char *text) {
    text += strspn(text, " ");
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--)
        text[end - 1] = '\0';
    return text;
}

/* Cuts `text` at the first or the last `mark`, and returns what followed; NULL if there is none. */
static char *cut_first(char *text, char mark) {
    char *found = strchr(text, mark);
    if (found)
        *found++ = '\0';
    return found;
}

static char *cut_last(char *text, const char *mark) {
    char *last = NULL;
    for (char *found = text; (found = strstr(found, mark)) != NULL; found++)
        last = found;
    if (!last)
        return NULL;
    *last = '\0';
    return last + strlen(mark);
}

/* An analysis offers choices: Surf / Hydro Pump. */
static char *first_choice(char *choices) {
    cut_first(choices, '/');
    return entry_trim(choices);
}

static bool cut_ending(char *text, const char *ending) {
    size_t length = strlen(text), size = strlen(ending);
    if (length < size || !word_equal(text + length - size, ending))
        return false;
    text[length - size] = '\0';
    entry_trim(text);
    return true;
}

static void report_unknown(struct entry_reader *reader, enum dex_kind kind, const char *typed) {
    diag_error(reader->diag, reader->line, 0,
               kind == DEX_SPECIES   ? N_("unknown species '%s'; the nearest is '%s'")
               : kind == DEX_MOVE    ? N_("unknown move '%s'; the nearest is '%s'")
               : kind == DEX_ITEM    ? N_("unknown item '%s'; the nearest is '%s'")
               : kind == DEX_ABILITY ? N_("unknown ability '%s'; the nearest is '%s'")
               : kind == DEX_TYPE    ? N_("unknown type '%s'; the nearest is '%s'")
                                     : N_("unknown nature '%s'; the nearest is '%s'"),
               word_excerpt(typed).text, team_nearest_name(kind, typed));
}

/* 0 if it is unknown. */
static int read_name(struct entry_reader *reader, enum dex_kind kind, const char *typed) {
    int id = team_find(kind, typed);
    if (id < 0)
        report_unknown(reader, kind, typed);
    return int_max(id, 0);
}

static uint8_t read_number(struct entry_reader *reader, const char *key, const char *text, int low,
                           int high) {
    int number = high;
    if (!number_parse_int(text, low, high, &number))
        diag_error(reader->diag, reader->line, 0,
                   N_("%s must be a whole number from %d to %d, not '%s'"), key, low, high,
                   word_excerpt(text).text);
    return (uint8_t)number;
}

static void read_spread(struct entry_reader *reader, const char *key, char *parts, int usual,
                        int highest, uint8_t values[STAT_COUNT]) {
    bool given[STAT_COUNT] = {false};
    memset(values, usual, STAT_COUNT);
    while (parts) {
        char *part = parts;
        parts = cut_first(part, '/');
        part = entry_trim(part);
        if (!*part)
            continue;
        char *name = part + (*part == '-');
        name += strspn(name, "0123456789");
        int stat = name > part && (*name == ' ' || word_is_letter(*name))
                       ? team_find_stat(name + strspn(name, " "))
                       : -1;
        if (stat < 0) {
            diag_error(reader->diag, reader->line, 0,
                       N_("'%s' should be a number and one of HP, Atk, Def, SpA, SpD and Spe"),
                       word_excerpt(part).text);
            return;
        }
        if (given[stat])
            diag_warning(reader->diag, reader->line,
                         N_("%s is given twice, and the last counts; Spd means Spe, not SpD"),
                         team_stat_name(stat));
        given[stat] = true;
        *name = '\0';
        values[stat] = read_number(reader, key, part, 0, highest);
    }
}

static uint8_t read_hidden_type(struct entry_reader *reader, char *name) {
    name += strspn(name, " [(");
    /* Some write its power after the type. */
    name[strcspn(name, "])0123456789")] = '\0';
    entry_trim(name);
    if (team_find(DEX_TYPE, name) == TYPE_NORMAL)
        diag_error(reader->diag, reader->line, 0, N_("Hidden Power is never of the Normal type"));
    return (uint8_t)read_name(reader, DEX_TYPE, name);
}

static void read_ability(struct entry_reader *reader, char *value) {
    if (*value)
        reader->entry.creature.ability =
            (uint8_t)read_name(reader, DEX_ABILITY, first_choice(value));
}

static void read_item(struct entry_reader *reader, char *choices) {
    const char *name = first_choice(choices);
    if (!*name)
        return;
    if (team_is_idle_item(name)) {
        diag_warning(reader->diag, reader->line,
                     N_("'%s' does nothing in a battle here, and is left out"),
                     word_excerpt(name).text);
        return;
    }
    int item = read_name(reader, DEX_ITEM, name);
    if (item == ITEM_NONE || item_table[item].kind == ITEM_KIND_HELD)
        reader->entry.creature.item = (uint8_t)item;
    else
        diag_error(reader->diag, reader->line, 0, N_("%s is not an item that can be held"),
                   team_name(DEX_ITEM, item));
}

static void read_level(struct entry_reader *reader, char *value) {
    reader->entry.creature.level = read_number(reader, "Level", value, 1, CREATURE_LEVEL_MAX);
}

static void read_shiny(struct entry_reader *reader, char *value) {
    reader->entry.shiny = word_equal(value, "yes");
}

static void read_happiness(struct entry_reader *reader, char *value) {
    reader->entry.creature.friendship = read_number(reader, "Happiness", value, 0, FRIENDSHIP_MAX);
    reader->has_happiness = true;
}

static void read_evs(struct entry_reader *reader, char *value) {
    read_spread(reader, "EVs", value, 0, EV_MAX, reader->entry.creature.evs);
}

static void read_ivs(struct entry_reader *reader, char *value) {
    read_spread(reader, "IVs", value, IV_MAX, IV_MAX, reader->entry.creature.ivs);
    reader->has_ivs = true;
}

static void read_stated_hidden_type(struct entry_reader *reader, char *value) {
    reader->entry.creature.hidden_type = read_hidden_type(reader, value);
}

/* What follows it, such as (+Spd, -SAtk), only repeats it. Showdown once wrote "undefined". */
static void read_nature(struct entry_reader *reader, char *value) {
    value[strcspn(value, " (/")] = '\0';
    if (strcmp(value, "undefined") != 0)
        reader->entry.creature.nature = (uint8_t)read_name(reader, DEX_NATURE, value);
}

static int find_move(struct entry_reader *reader, char *name) {
    static const char *const hidden_power[] = {"hidden power", "hiddenpower", "hp "};
    const char *type = NULL;
    for (int i = 0; i < COUNT_OF(hidden_power) && !type; i++)
        type = word_after(name, hidden_power[i]);
    if (!type || !*type)
        return read_name(reader, DEX_MOVE, name);
    int named = read_hidden_type(reader, name + (type - name));
    if (reader->hidden_type == TYPE_NORMAL)
        reader->hidden_type = named;
    return MOVE_HIDDEN_POWER;
}

static void read_move(struct entry_reader *reader, char *choices) {
    char *name = first_choice(choices);
    if (!*name)
        return;
    int move = find_move(reader, name);
    if (reader->move_count < MOVE_SLOTS)
        reader->entry.creature.moves[reader->move_count++] = (uint16_t)move;
    else
        diag_error(reader->diag, reader->line, 0, N_("a creature has at most four moves"));
}

static const struct field {
    const char *key;
    void (*read)(struct entry_reader *reader, char *value); /* NULL for a later generation's */
} fields[] = {
    {"ability:", read_ability}, {"trait:", read_ability},
    {"item:", read_item},       {"level:", read_level},
    {"shiny:", read_shiny},     {"happiness:", read_happiness},
    {"evs:", read_evs},         {"ivs:", read_ivs},
    {"nature:", read_nature},   {"hidden power:", read_stated_hidden_type},
    {"move 1:", read_move},     {"move 2:", read_move},
    {"move 3:", read_move},     {"move 4:", read_move},
    {"tera type:", NULL},       {"dynamax level:", NULL},
    {"gigantamax:", NULL},      {"pokeball:", NULL},
};

static const struct field *field_of(const char *line) {
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (word_after(line, fields[i].key))
            return &fields[i];
    return NULL;
}

static bool is_nature_line(const char *line) {
    do {
        line += strspn(line, "/ ");
        line += strcspn(line, "/ ");
        line += strspn(line, " ");
    } while (*line == '/');
    const char *rest = word_after(line, "nature");
    return rest && !word_is_letter(*rest);
}

/* The length of what marks a move's line, or 0. A word processor makes a dash or a bullet of it. */
static size_t move_mark_length(const char *line) {
    static const char *const marks[] = {"-", "~", "*", "‐",  "‑", "–",
                                        "—", "―", "−", "－", "•", "·"};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (strncmp(line, marks[i], strlen(marks[i])) == 0)
            return strlen(marks[i]);
    return 0;
}

/* The parts of NICKNAME (SPECIES) (GENDER) @ ITEM. */
struct heading {
    const char *nickname, *species;
    char *item; /* or NULL */
    enum gender gender;
};

/* From the right, since a nickname may hold anything. */
static struct heading split_heading(char *line) {
    char *item = cut_ending(line, " @") ? NULL : cut_last(line, " @ ");
    struct heading heading = {"", entry_trim(line), item ? entry_trim(item) : NULL, GENDER_NONE};
    if (cut_ending(line, " (M)"))
        heading.gender = GENDER_MALE;
    else if (cut_ending(line, " (F)"))
        heading.gender = GENDER_FEMALE;
    if (strstr(line, " (") && cut_ending(line, ")")) {
        const char *species = cut_last(line, " (");
        heading.nickname = species ? line : "";
        heading.species = species ? species : line;
    }
    return heading;
}

static int find_species(struct heading heading, uint8_t *form) {
    if (heading.gender != GENDER_NONE && word_equal(heading.species, "nidoran"))
        return heading.gender == GENDER_MALE ? SPECIES_NIDORAN_M : SPECIES_NIDORAN_F;
    return team_find_species(heading.species, form);
}

struct entry_reader entry_reader_start(char *line, int number, struct diag *diag) {
    struct entry_reader reader = {.diag = diag, .line = number};
    bool is_stray = field_of(line) || is_nature_line(line) || move_mark_length(line) > 0;
    struct heading heading = split_heading(line);
    uint8_t form = 0;
    int species = find_species(heading, &form);
    if (species < 0 && is_stray)
        diag_error(diag, number, 0,
                   N_("a creature starts with its species, and has no blank line within it"));
    else if (species < 0)
        report_unknown(&reader, DEX_SPECIES, heading.species);

    struct creature *creature = &reader.entry.creature;
    *creature = creature_standard(int_max(species, SPECIES_NONE + 1), CREATURE_LEVEL_MAX);
    creature->form = form;
    creature->gender = (uint8_t)heading.gender;
    if (heading.item)
        read_item(&reader, heading.item);
    team_entry_set_nickname(&reader.entry, heading.nickname);
    return reader;
}

/* Skipping any of these would lose a part of the team. */
static bool refuse_layout(struct entry_reader *reader, char *line) {
    uint8_t form = 0;
    if (*line == '[' || *line == '@')
        diag_error(reader->diag, reader->line, 0,
                   N_("this layout is not understood; write 'Species @ Item', then 'Ability: "
                      "Name'"));
    else if (strstr(line, " @ ") || find_species(split_heading(line), &form) >= 0)
        diag_error(reader->diag, reader->line, 0, N_("a blank line must come before a creature"));
    else
        return false;
    return true;
}

enum entry_line entry_reader_take(struct entry_reader *reader, char *line) {
    const struct field *field = field_of(line);
    if (field && !field->read)
        return ENTRY_LINE_LATER;
    if (field)
        field->read(reader, entry_trim(line + strlen(field->key)));
    else if (move_mark_length(line) > 0)
        read_move(reader, line + move_mark_length(line));
    else if (is_nature_line(line))
        read_nature(reader, line);
    else if (!refuse_layout(reader, line))
        return ENTRY_LINE_UNKNOWN;
    return ENTRY_LINE_READ;
}

/* The IVs that are one short of the best in Showdown's own choice for each type. */
static void give_ivs_for(struct creature *creature, int hidden_type) {
    enum { HP = 1, ATK = 2, DEF = 4, SPA = 8, SPD = 16, SPE = 32 };
    static const uint8_t lowered[TYPE_COUNT] = {
        [TYPE_BUG] = ATK | DEF | SPD,    [TYPE_DRAGON] = ATK,
        [TYPE_ELECTRIC] = SPA,           [TYPE_FIGHTING] = DEF | SPA | SPD | SPE,
        [TYPE_FIRE] = ATK | SPA | SPE,   [TYPE_FLYING] = HP | ATK | DEF | SPA | SPD,
        [TYPE_GHOST] = DEF | SPD,        [TYPE_GRASS] = ATK | SPA,
        [TYPE_GROUND] = SPA | SPD,       [TYPE_ICE] = ATK | DEF,
        [TYPE_POISON] = DEF | SPA | SPD, [TYPE_PSYCHIC] = ATK | SPE,
        [TYPE_ROCK] = DEF | SPD | SPE,   [TYPE_STEEL] = SPD,
        [TYPE_WATER] = ATK | DEF | SPA,
    };
    for (int stat = 0; stat < STAT_COUNT; stat++)
        creature->ivs[stat] = (uint8_t)(IV_MAX - (lowered[hidden_type] >> stat & 1));
}

struct team_entry entry_reader_finish(struct entry_reader *reader) {
    struct creature *creature = &reader->entry.creature;
    if (!reader->has_ivs)
        give_ivs_for(creature, reader->hidden_type);
    if (creature->hidden_type == TYPE_NORMAL)
        creature->hidden_type = (uint8_t)reader->hidden_type;
    if (!reader->has_happiness && creature_knows(creature, MOVE_FRUSTRATION))
        creature->friendship = 0;
    team_entry_settle(&reader->entry);
    return reader->entry;
}
