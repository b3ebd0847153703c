/* format_manuals_test.c - the manuals of the config and of levels say what the program does. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/memory.h"
#include "config/key_name.h"
#include "config/read.h"
#include "level/level.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"

#include <stdio.h>
#include <string.h>

enum { ENTRY_BYTES = 512 };

static char *manual(const char *name) {
    static const char *const escapes[][2] = {{"\\-", "-"}, {"\\&", ""}, {"\\(ti", "~"}};
    char *text = input_from_source_tree(name);
    for (int i = 0; i < COUNT_OF(escapes); i++) {
        char *plain = input_replacing(text, escapes[i][0], escapes[i][1]);
        free(text);
        text = plain;
    }
    return text;
}

/* What lies between the two marks, to be freed; NULL if there is no more. *text moves past it. */
static char *next_part(const char **text, const char *opening, const char *closing) {
    const char *start = strstr(*text, opening);
    if (!start)
        return NULL;
    start += strlen(opening);
    *text = strstr(start, closing);
    return memory_copy_text(start, (size_t)(*text - start));
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void append(char entry[ENTRY_BYTES], const char *before, const char *text) {
    size_t used = strlen(entry);
    snprintf(entry + used, ENTRY_BYTES - used, "%s%s", before, text);
}

static void describe_action(const struct action_row *row, char entry[ENTRY_BYTES]) {
    static const char *const screens[CONTEXT_COUNT] = {
        "map",   "level", "list", "menu",   "building", "face-off", "replay",
        "world", "gym",   "shop", "choice", "cursor",   "battle"};
    snprintf(entry, ENTRY_BYTES, ".TP\n.BR %s \" =", row->name);
    for (int i = 0; i < ACTION_DEFAULT_KEYS_MAX && row->default_keys[i] != PRESS_NONE; i++) {
        char name[KEY_LABEL_BYTES];
        key_spelling(row->default_keys[i], name);
        append(entry, " ", name);
    }
    append(entry, "\"\n", row->description);
    enum { SCREENS_PER_LINE = 8 };
    int count = 0;
    const char *separator = " (";
    for (int context = 0; context < CONTEXT_COUNT; context++)
        if (row->contexts & 1u << context) {
            append(entry, separator, screens[context]);
            separator = ++count % SCREENS_PER_LINE ? ", " : ",\n";
        }
    append(entry, ").", "\n");
}

START_TEST(the_config_manual_lists_each_action_with_its_keys_and_screens) {
    char *page = manual("doc/pokeroguec.cfg.5");
    char *actions = next_part(&(const char *){page}, ".SS Actions\n", ".SH");
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        char entry[ENTRY_BYTES];
        describe_action(&action_table[action], entry);
        ck_assert_msg(strstr(actions, entry), "the manual lacks:\n%s", entry);
    }
    ck_assert_int_eq(count_of(actions, ".TP\n"), ACTION_COUNT - 1);
    free(actions);
    free(page);
}
END_TEST

static void assert_names(const char *text, const char *name) {
    char alone[ENTRY_BYTES], in_list[ENTRY_BYTES];
    snprintf(alone, sizeof alone, ".B %s\n", name);
    snprintf(in_list, sizeof in_list, ".BR %s ", name);
    ck_assert_msg(strstr(text, alone) || strstr(text, in_list), "the manual lacks %s", name);
}

START_TEST(the_config_manual_names_each_colour_theme_mode_and_key) {
    char *page = manual("doc/pokeroguec.cfg.5");
    char *styles = next_part(&(const char *){page}, ".SS Things that are drawn\n", ".SH");
    for (int style = STYLE_TEXT + 1; style < STYLE_COUNT; style++)
        assert_names(styles, style_names[style]);
    ck_assert_int_eq(count_of(styles, ".BR "), STYLE_COUNT - 1);
    for (int theme = 0; theme < THEME_COUNT; theme++)
        assert_names(page, theme_names[theme]);
    for (int mode = 0; mode < START_MODE_COUNT; mode++)
        assert_names(page, start_mode_names[mode]);
    char *keys = next_part(&(const char *){page}, ".SH KEYS\n", ".SS");
    for (int32_t key = PRESS_UP; key <= PRESS_F1; key++) {
        char name[KEY_LABEL_BYTES];
        key_spelling(key, name);
        assert_names(keys, name);
    }
    free(keys);
    free(styles);
    free(page);
}
END_TEST

START_TEST(the_config_manuals_example_reads_without_a_warning) {
    char *page = manual("doc/pokeroguec.cfg.5");
    char *example = next_part(&(const char *){page}, ".EX\n", ".EE");
    struct settings settings;
    struct diag diag = {0};
    settings_default(&settings);
    settings_read(&settings, (const uint8_t *)example, strlen(example), &diag);
    input_assert_faults(&diag, "");
    ck_assert_int_eq(settings.numtrainers, 15);
    free(example);
    free(page);
}
END_TEST

START_TEST(the_level_manuals_examples_are_sound_levels) {
    char *page = manual("doc/pokeroguec-level.5");
    const char *rest = page;
    int count = 0;
    for (char *example; (example = next_part(&rest, ".EX\n", ".EE")); count++) {
        struct diag diag = {0};
        struct level *level = level_parse((const uint8_t *)example, strlen(example), "", &diag);
        input_assert_faults(&diag, "");
        char summary[ENTRY_BYTES];
        snprintf(summary, sizeof summary, "first.level: ok, %dx%d, dots %d, enemies %d\n",
                 level->place.width, level->place.height, level->dot_count, level->enemy_count);
        ck_assert_msg(count > 0 || strstr(page, summary), "the manual lacks %s", summary);
        level_free(level);
        free(example);
    }
    ck_assert_int_ge(count, 4);
    free(page);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("format manuals", the_config_manual_lists_each_action_with_its_keys_and_screens,
                 the_config_manual_names_each_colour_theme_mode_and_key,
                 the_config_manuals_example_reads_without_a_warning,
                 the_level_manuals_examples_are_sound_levels);
}
