/* key_name.c - keys as the config spells them and as hints show them. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/key_name.h"

#include "base/arith.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "syntax/word.h"
#include "text/translate.h"

#include <stdio.h>
#include <string.h>

enum { CONTROL_OFFSET = '@', ALIASES_MAX = 3 };

struct named_key {
    int32_t key;
    const char *name;
    const char *label;
    const char *aliases[ALIASES_MAX];
};

static const struct named_key named_keys[] = {
    /* TRANSLATORS: This and the following are keys, named as on the keyboard. Keep them short. */
    {' ', "space", N_("Space"), {"spacebar"}},
    {PRESS_ESCAPE, "escape", N_("Escape"), {"esc"}},
    {PRESS_ENTER, "enter", N_("Enter"), {"return", "KEY_ENTER"}},
    {PRESS_TAB, "tab", N_("Tab"), {NULL}},
    {PRESS_BACKSPACE, "backspace", N_("Backspace"), {"KEY_BACKSPACE"}},
    {PRESS_UP, "up", N_("Up"), {"KEY_UP"}},
    {PRESS_DOWN, "down", N_("Down"), {"KEY_DOWN"}},
    {PRESS_LEFT, "left", N_("Left"), {"KEY_LEFT"}},
    {PRESS_RIGHT, "right", N_("Right"), {"KEY_RIGHT"}},
    {PRESS_SHIFT_UP, "shift_up", N_("Shift-Up"), {"shift+up", "KEY_SR"}},
    {PRESS_SHIFT_DOWN, "shift_down", N_("Shift-Down"), {"shift+down", "KEY_SF"}},
    {PRESS_SHIFT_LEFT, "shift_left", N_("Shift-Left"), {"shift+left", "KEY_SLEFT"}},
    {PRESS_SHIFT_RIGHT, "shift_right", N_("Shift-Right"), {"shift+right", "KEY_SRIGHT"}},
    {PRESS_HOME, "home", N_("Home"), {"KEY_HOME", "KEY_A1"}},
    {PRESS_END, "end", N_("End"), {"KEY_END", "KEY_C1"}},
    {PRESS_PAGE_UP, "page_up", N_("PgUp"), {"pgup", "KEY_PPAGE", "KEY_A3"}},
    {PRESS_PAGE_DOWN, "page_down", N_("PgDn"), {"pgdn", "KEY_NPAGE", "KEY_C3"}},
    {PRESS_INSERT, "insert", N_("Insert"), {"ins", "KEY_IC"}},
    {PRESS_DELETE, "delete", N_("Delete"), {"del", "KEY_DC"}},
    {PRESS_CENTER, "center", N_("Keypad 5"), {"centre", "KEY_B2", "KEY_BEG"}},
};

/* In the order in which they are written. */
static const struct {
    int32_t bit;
    const char *label;
    const char *names[ALIASES_MAX];
} modifiers[] = {
    /* TRANSLATORS: This and the next two go before the name of another key. */
    {WITH_CTRL, N_("Ctrl-"), {"ctrl", "control", "c"}},
    {WITH_ALT, N_("Alt-"), {"alt", "meta", "m"}},
    {WITH_SHIFT, N_("Shift-"), {"shift", "s"}},
};

static const struct named_key *find_named(int32_t key) {
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return &named_keys[i];
    return NULL;
}

static bool is_function_key(int32_t key) { return key >= PRESS_F1 && key <= PRESS_F12; }

static void label_alone(int32_t key, char out[KEY_LABEL_BYTES]) {
    const struct named_key *named = find_named(key);
    if (named)
        snprintf(out, KEY_LABEL_BYTES, "%s", _(named->label));
    else if (is_function_key(key))
        snprintf(out, KEY_LABEL_BYTES, "F%d", key - PRESS_F1 + 1);
    else if (key < ' ')
        snprintf(out, KEY_LABEL_BYTES, _("Ctrl-%c"), key + CONTROL_OFFSET);
    else
        utf8_encode(key, out);
}

static void spell_alone(int32_t key, char out[KEY_LABEL_BYTES]) {
    const struct named_key *named = find_named(key);
    if (named)
        snprintf(out, KEY_LABEL_BYTES, "%s", named->name);
    else if (is_function_key(key))
        snprintf(out, KEY_LABEL_BYTES, "f%d", key - PRESS_F1 + 1);
    else if (key < ' ')
        snprintf(out, KEY_LABEL_BYTES, "ctrl-%c", word_lower((char)(key + CONTROL_OFFSET)));
    else
        utf8_encode(key, out);
}

static void append(char out[KEY_LABEL_BYTES], const char *text) {
    if (strlen(out) + strlen(text) < KEY_LABEL_BYTES)
        memcpy(out + strlen(out), text, strlen(text) + 1);
}

static void write_key(int32_t key, bool for_people, char out[KEY_LABEL_BYTES]) {
    out[0] = '\0';
    for (int i = 0; i < COUNT_OF(modifiers) && !find_named(key); i++) {
        if (key & modifiers[i].bit) {
            append(out, for_people ? _(modifiers[i].label) : modifiers[i].names[0]);
            append(out, for_people ? "" : "-");
            key &= ~modifiers[i].bit;
        }
    }
    char name[KEY_LABEL_BYTES];
    (for_people ? label_alone : spell_alone)(key, name);
    append(out, name);
}

void key_label(int32_t key, char out[KEY_LABEL_BYTES]) { write_key(key, true, out); }

void key_spelling(int32_t key, char out[KEY_LABEL_BYTES]) { write_key(key, false, out); }

/* A terminal sends Ctrl-H and Ctrl-J for Backspace and Enter, so they are one key each. */
static int32_t control_key(int32_t code, int line, struct diag *diag) {
    switch (code + CONTROL_OFFSET) {
    case 'C':
        diag_error(diag, line, 0, N_("Ctrl-C cannot be bound: it always ends the program"));
        return PRESS_NONE;
    case '\\':
        diag_error(diag, line, 0, N_("Ctrl-\\ cannot be bound: it always ends the program"));
        return PRESS_NONE;
    case 'Z':
        diag_error(diag, line, 0, N_("Ctrl-Z cannot be bound: it always suspends the program"));
        return PRESS_NONE;
    case 'H':
        return PRESS_BACKSPACE;
    case 'J':
        return PRESS_ENTER;
    default:
        return code;
    }
}

/* The control code that "ctrl-x" and its like stand for, or 0. */
static int32_t parse_control(const char *text) {
    static const char *const prefixes[] = {"ctrl-", "ctrl+", "control-", "control+", "c-", "^"};
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        const char *rest = word_after(text, prefixes[i]);
        if (!rest || strlen(rest) != 1)
            continue;
        char letter = word_lower(*rest);
        if (letter >= 'a' && letter <= 'z')
            return letter - 'a' + 1;
        if (strchr("[\\]^_", letter))
            return letter - CONTROL_OFFSET;
    }
    return 0;
}

static int32_t parse_name(const char *text) {
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        const struct named_key *named = &named_keys[i];
        if (word_equal(text, named->name))
            return named->key;
        for (int alias = 0; alias < ALIASES_MAX && named->aliases[alias]; alias++)
            if (word_equal(text, named->aliases[alias]))
                return named->key;
    }
    for (int32_t key = PRESS_F1; key <= PRESS_F12; key++) {
        char name[KEY_LABEL_BYTES], macro[KEY_LABEL_BYTES];
        key_spelling(key, name);
        snprintf(macro, sizeof macro, "F(%d)", key - PRESS_F1 + 1);
        const char *curses = word_after(text, "KEY_");
        if (word_equal(curses ? curses : text, name) || (curses && word_equal(curses, macro)))
            return key;
    }
    return PRESS_NONE;
}

static void report_unknown(const char *text, int line, struct diag *diag) {
    struct spelling spelling = {.typed = text};
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        spelling_offer(&spelling, named_keys[i].name);
        for (int alias = 0; alias < ALIASES_MAX && named_keys[i].aliases[alias]; alias++)
            spelling_offer(&spelling, named_keys[i].aliases[alias]);
    }
    char control[] = "ctrl-x";
    size_t length = strlen(text);
    if (length > 0) {
        control[sizeof control - 2] = word_lower(text[length - 1]);
        struct diag refusal = {0};
        if (control_key(parse_control(control), line, &refusal) != PRESS_NONE)
            spelling_offer(&spelling, control);
        diag_free(&refusal);
    }
    if (spelling_is_surely_a_slip(&spelling))
        diag_error(diag, line, 0, N_("unknown key '%s'; did you mean '%s'?"),
                   word_excerpt(text).text, spelling.nearest);
    else
        diag_error(diag, line, 0,
                   N_("unknown key '%s'; a key is one character, a name such as '%s', 'f1' to "
                      "'f12', or 'ctrl-a' and the like, and several are written [\"a\", \"b\"]"),
                   word_excerpt(text).text, named_keys[0].name);
}

/* PRESS_NONE if `text` is neither a character nor a name. */
static int32_t parse_alone(const char *text) {
    const char *rest = text;
    int32_t character = *text ? utf8_next(&rest) : UTF8_INVALID;
    if (character > 0 && !*rest && (character <= PRESS_BACKSPACE || !utf8_is_control(character)))
        return character;
    int32_t code = parse_control(text);
    return code ? code : parse_name(text);
}

/* Moves `text` past "alt-" or its like, and returns the bit; 0 without one. */
static int32_t take_modifier(const char **text) {
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        for (int name = 0; name < ALIASES_MAX && modifiers[i].names[name]; name++) {
            const char *rest = word_after(*text, modifiers[i].names[name]);
            if (rest && *rest && strchr("-+_", *rest) && rest[1]) {
                *text = rest + 1;
                return modifiers[i].bit;
            }
        }
    }
    return 0;
}

/* The key that a terminal sends for them together; PRESS_NONE if it sends none of its own. */
static int32_t combine(int32_t key, int32_t with) {
    if (with == 0 || (key & ~WITH_ANY) >= PRESS_UP || (key == PRESS_TAB && with == WITH_SHIFT))
        return key | with;
    if (key > PRESS_BACKSPACE || key == PRESS_ESCAPE)
        return PRESS_NONE;
    char letter = word_lower((char)key);
    if (with == WITH_ALT)
        return key | with;
    if (!word_is_letter(letter) || (with & WITH_SHIFT && with & WITH_CTRL))
        return PRESS_NONE;
    return (letter - 'a' + (with & WITH_SHIFT ? 'A' : 1)) | (with & WITH_ALT);
}

int32_t key_parse(const char *text, int line, struct diag *diag) {
    const char *rest = text;
    int32_t alone = PRESS_NONE, with = 0, bit = 0;
    while ((alone = parse_alone(rest)) == PRESS_NONE && (bit = take_modifier(&rest)) != 0)
        with |= bit;
    if (alone == PRESS_NONE) {
        report_unknown(text, line, diag);
        return PRESS_NONE;
    }
    int32_t key = combine(alone, with);
    if (key == PRESS_NONE) {
        diag_error(diag, line, 0, N_("the key '%s' cannot be bound: it cannot be told from others"),
                   word_excerpt(text).text);
        return PRESS_NONE;
    }
    if ((key & ~WITH_ANY) >= ' ')
        return key;
    int32_t control = control_key(key & ~WITH_ANY, line, diag);
    return control == PRESS_NONE ? PRESS_NONE : control | (key & WITH_ANY);
}
