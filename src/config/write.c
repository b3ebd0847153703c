/* write.c - settings as the text of a config file. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/write.h"

#include "base/arith.h"
#include "base/utf8.h"
#include "config/color_name.h"
#include "config/key_name.h"
#include "config/key_presets.h"
#include "config/setting.h"
#include "syntax/literal.h"
#include "text/translate.h"

#include <stdlib.h>
#include <string.h>

enum { DESCRIPTION_COLUMN = 50, WORDS_COLUMNS = 76 };

static const char *boolean(bool value) { return value ? "true" : "false"; }

/* These return the bytes written. */
static int write_key(int32_t key, FILE *out) {
    char name[KEY_LABEL_BYTES];
    key_spelling(key, name);
    size_t length = strlen(name);
    char last = name[length - 1];
    if (last == '"' || last == '\\')
        return fprintf(out, "\"%.*s\\%c\"", (int)length - 1, name, last);
    return fprintf(out, "\"%s\"", name);
}

static int write_binding(const char *indent, const struct keymap *keymap, int action, FILE *out) {
    int32_t keys[KEYMAP_KEYS_MAX];
    int count = keymap_keys(keymap, (enum action)action, keys);
    int written = fprintf(out, "%s%s = [", indent, action_table[action].name);
    for (int i = 0; i < count; i++) {
        written += fprintf(out, "%s", i > 0 ? ", " : "");
        written += write_key(keys[i], out);
    }
    return written + fprintf(out, "];");
}

static void write_color(int32_t color, FILE *out) {
    char name[COLOR_NAME_BYTES];
    color_name(color, name);
    const char *quote = name[0] >= '0' && name[0] <= '9' ? "" : "\"";
    fprintf(out, "%s%s%s", quote, name, quote);
}

/* An attribute is written if it is on, or if the theme would have it so. */
static void write_look(const char *indent, int style, struct look look, struct look theme,
                       FILE *out) {
    const struct {
        const char *name;
        bool on, on_in_theme;
    } attributes[] = {{"bold", look.bold, theme.bold},
                      {"dim", look.dim, theme.dim},
                      {"reverse", look.reverse, theme.reverse},
                      {"underline", look.underline, theme.underline}};
    bool is_group = look.bg != COLOR_DEFAULT;
    for (int i = 0; i < COUNT_OF(attributes); i++)
        is_group = is_group || attributes[i].on || attributes[i].on_in_theme;

    fprintf(out, "%s%s = %s", indent, style_names[style], is_group ? "{ fg = " : "");
    write_color(look.fg, out);
    if (look.bg != COLOR_DEFAULT) {
        fputs("; bg = ", out);
        write_color(look.bg, out);
    }
    for (int i = 0; i < COUNT_OF(attributes); i++)
        if (attributes[i].on || attributes[i].on_in_theme)
            fprintf(out, "; %s = %s", attributes[i].name, boolean(attributes[i].on));
    fputs(is_group ? "; };\n" : ";\n", out);
}

static int compare_styles(const void *a, const void *b) {
    return strcmp(style_names[*(const int *)a], style_names[*(const int *)b]);
}

static int compare_actions(const void *a, const void *b) {
    return strcmp(action_table[*(const int *)a].name, action_table[*(const int *)b].name);
}

/* The numbers from 1 on, since neither table has a name at 0. */
static void sort_rows(int *rows, int count, int (*compare)(const void *, const void *)) {
    for (int i = 0; i < count; i++)
        rows[i] = i + 1;
    qsort(rows, (size_t)count, sizeof *rows, compare);
}

/* A default key that is left on some screens alone cannot be asked for without a collision. */
static bool shares_a_key(const struct keymap *keymap, int action) {
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++) {
        unsigned contexts = keymap->bindings[action][i].contexts;
        if (contexts != 0 && action_firm_contexts((enum action)action) & ~contexts)
            return true;
    }
    return false;
}

static void write_colors(const struct settings *settings, FILE *out) {
    int styles[STYLE_COUNT - 1];
    sort_rows(styles, COUNT_OF(styles), compare_styles);
    struct look looks[STYLE_COUNT], theme[STYLE_COUNT];
    settings_looks(settings, looks);
    theme_looks(settings->theme, settings->background, theme);
    fputs("colors = {\n", out);
    for (int i = 0; i < COUNT_OF(styles); i++)
        write_look("  ", styles[i], looks[styles[i]], theme[styles[i]], out);
    fputs("};\n", out);
}

static void write_keys(const struct settings *settings, FILE *out) {
    int actions[ACTION_COUNT - 1];
    sort_rows(actions, COUNT_OF(actions), compare_actions);
    fputs("keys = {\n", out);
    for (int i = 0; i < COUNT_OF(actions); i++) {
        bool shared = shares_a_key(&settings->keymap, actions[i]);
        write_binding(shared ? "  # " : "  ", &settings->keymap, actions[i], out);
        if (shared)
            fprintf(out, "  # %s", _("the default, on the screens where it is still free"));
        fputc('\n', out);
    }
    fputs("};\n", out);
}

/* One that has no value is a comment, with a usual value. */
static void write_plain(const struct settings *settings, enum setting setting, bool as_comment,
                        FILE *out) {
    const struct setting_row *row = &setting_table[setting];
    if (row->kind == TAKES_NUMBER && setting_get(settings, setting) == SETTINGS_UNSET) {
        fprintf(out, "# %s = %d;\n", row->name, row->usual);
        return;
    }
    struct setting_text value = setting_text(settings, setting);
    struct bytes literal = {0};
    if (row->kind != TAKES_FOLDER && literal_is_bare_value(value.text))
        bytes_append(&literal, value.text, strlen(value.text));
    else
        literal_write_string(&literal, value.text);
    fprintf(out, "%s%s = %.*s;\n", as_comment ? "# " : "", row->name, (int)literal.length,
            (const char *)literal.data);
    bytes_free(&literal);
}

static void write_glyphs(const struct settings *settings, FILE *out) {
    static const int32_t none[GLYPH_ROW_COUNT];
    if (memcmp(settings->own_glyphs, none, sizeof none) == 0) {
        write_plain(settings, SETTING_GLYPHS, false, out);
        return;
    }
    fprintf(out, "glyphs = {\n  set = \"%s\";\n", setting_text(settings, SETTING_GLYPHS).text);
    for (int row = 0; row < GLYPH_ROW_COUNT; row++) {
        int32_t glyph = settings->own_glyphs[row];
        char text[UTF8_MAX_BYTES + 1] = "";
        if (!glyph)
            continue;
        utf8_encode(glyph, text);
        fprintf(out, "  %s = \"%s%s\";\n", glyph_table[row].name,
                glyph == '"' || glyph == '\\' ? "\\" : "", text);
    }
    fputs("};\n", out);
}

/* A group, which has `write`, or a plain setting. */
struct part {
    const char *name;
    void (*write)(const struct settings *settings, FILE *out);
    enum setting setting;
};

static int compare_parts(const void *a, const void *b) {
    return strcmp(((const struct part *)a)->name, ((const struct part *)b)->name);
}

void settings_write(const struct settings *settings, FILE *out) {
    struct part parts[] = {
        {.name = "colors", .write = write_colors},
        {.name = "keys", .write = write_keys},
#define SETTING(constant, field, ...) {.name = #field, .setting = SETTING_##constant},
#include "config/settings.def"
#undef SETTING
    };
    qsort(parts, COUNT_OF(parts), sizeof *parts, compare_parts);
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].write)
            parts[i].write(settings, out);
        else if (parts[i].setting == SETTING_GLYPHS)
            write_glyphs(settings, out);
        else
            write_plain(settings, parts[i].setting, false, out);
}

/* Two signs mark prose, so that it stays a comment when a block loses one from each line. */
static void write_note(const char *indent, const char *text, FILE *out) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        fprintf(out, "%s## %.*s\n", indent, (int)length, text);
        text += length + (text[length] == '\n');
    }
}

static void write_words(struct vocabulary words, FILE *out) {
    int column = fprintf(out, "##");
    for (int i = 0; i < words.count; i++) {
        if (column + (int)strlen(words.names[i]) > WORDS_COLUMNS)
            column = fprintf(out, "\n##");
        column += fprintf(out, " %s%s", words.names[i], i + 1 < words.count ? "," : "\n");
    }
}

static void start_section(const char *indent, const char *note, FILE *out) {
    fputc('\n', out);
    write_note(indent, note, out);
}

static void write_moved_key(enum action action, int32_t own, int32_t now,
                            const struct keymap *keymap, FILE *out) {
    char own_name[KEY_LABEL_BYTES], new_name[KEY_LABEL_BYTES];
    key_spelling(own, own_name);
    key_spelling(now, new_name);
    fputs("  ## ", out);
    /* TRANSLATORS: A key, an action's name, another action's name, and its new key. */
    fprintf(out, _("%s becomes %s, so %s moves to %s."), own_name,
            action_table[keymap_action(keymap, CONTEXT_MAP, own)].name, action_table[action].name,
            new_name);
    fputc('\n', out);
}

static void write_preset(const struct key_preset *preset, const struct keymap *defaults,
                         FILE *out) {
    struct keymap keymap;
    key_preset_keymap(preset, &keymap);
    start_section("  ", preset->name, out);
    for (int action = ACTION_RUN_UP + DIRECTION_COUNT; action < ACTION_COUNT; action++) {
        int32_t own = defaults->bindings[action][0].key, now = keymap.bindings[action][0].key;
        if (own != now)
            write_moved_key((enum action)action, own, now, &keymap, out);
    }
    for (int action = 0; action < ACTION_COUNT; action++)
        if (keymap.bindings[action][0].key != defaults->bindings[action][0].key) {
            write_binding("  # ", &keymap, action, out);
            fputc('\n', out);
        }
}

static void write_default_plain(const struct settings *defaults, enum setting setting, FILE *out) {
    const struct setting_row *row = &setting_table[setting];
    start_section("", _(row->purpose), out);
    if (row->kind == TAKES_WORD)
        write_words(row->words, out);
    write_plain(defaults, setting, true, out);
}

static void write_default_keys(const struct keymap *defaults, FILE *out) {
    start_section("",
                  _("A key is one character, a name such as \"space\", \"escape\", \"page_up\" or\n"
                    "\"f1\", or \"ctrl-x\". An action takes one key or a list, and [] unbinds it.\n"
                    "A key that you bind is taken from the action that had it on that screen."),
                  out);
    fputs("keys = {\n", out);
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        int written = write_binding("  # ", defaults, action, out);
        fprintf(out, "%*s # %s\n", int_max(0, DESCRIPTION_COLUMN - written), "",
                _(action_table[action].description));
    }
    start_section("  ", _("Ready blocks: remove the # from each line of one of them."), out);
    for (int i = 0; i < KEY_PRESET_COUNT; i++)
        write_preset(&key_preset_table[i], defaults, out);
    fputs("};\n", out);
}

static void write_default_colors(const struct settings *defaults, FILE *out) {
    start_section(
        "",
        _("A colour is \"default\", a name such as \"red\" or \"bright_green\", a number\n"
          "from 0 to 255, or \"#rrggbb\". A group may set fg, bg, bold, dim, reverse and\n"
          "underline. These are the auto theme's."),
        out);
    struct look looks[STYLE_COUNT];
    settings_looks(defaults, looks);
    fputs("colors = {\n", out);
    for (int style = STYLE_TEXT + 1; style < STYLE_COUNT; style++)
        write_look("  # ", style, looks[style], looks[style], out);
    fputs("};\n", out);
}

void settings_write_default_file(FILE *out) {
    struct settings defaults;
    settings_default(&defaults);
    write_note("",
               _("Settings for pokeroguec. Save this as ~/.config/pokeroguec.cfg, remove the #\n"
                 "from each line that you change, and try it with: pokeroguec check-config\n"
                 "The manual is: man 5 pokeroguec.cfg"),
               out);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        write_default_plain(&defaults, (enum setting)setting, out);
    write_default_keys(&defaults.keymap, out);
    write_default_colors(&defaults, out);
}
