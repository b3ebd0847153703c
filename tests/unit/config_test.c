/* config_test.c - what a sound config means, however it was saved. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "base/arith.h"
#include "base/memory.h"
#include "config/key_name.h"
#include "config/key_presets.h"
#include "config/read.h"
#include "config/write.h"
#include "tests/support/inputs.h"
#include "tests/support/suite.h"

#include <stdlib.h>
#include <string.h>

static const char example[] = "mode = \"classic\";\n"
                              "numtrainers = 15;\n"
                              "theme = \"light\";\n"
                              "real_time = false;\n"
                              "keys = {\n"
                              "  up = [\"w\", \"up\"];\n"
                              "  left = [\"a\", \"left\"];\n"
                              "  rest = [\"space\", \"5\"];\n"
                              "  up_left = [\"ж\", \"🙂\"];\n"
                              "  quit = \"ctrl-q\";\n"
                              "};\n"
                              "colors = {\n"
                              "  tall_grass = \"bright_green\";\n"
                              "  water = 33;\n"
                              "  road = \"#d7af5f\";\n"
                              "  player = { fg = \"black\"; bg = \"yellow\"; bold = true; };\n"
                              "};\n"
                              "# the end\n";

static struct settings given_bytes(const void *bytes, size_t length) {
    struct settings settings;
    struct diag diag = {0};
    settings_default(&settings);
    bool sound = settings_read(&settings, bytes, length, &diag);
    char *faults = input_faults(&diag);
    ck_assert_msg(sound, "%s", faults);
    free(faults);
    return settings;
}

static struct settings given(const char *text) { return given_bytes(text, strlen(text)); }

/* NULL settings give the default file. */
static char *written(const struct settings *settings) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (settings)
        settings_write(settings, stream);
    else
        settings_write_default_file(stream);
    fclose(stream);
    /* A copy, since GCC 12 takes the stream's buffer for a pointer to this frame. */
    char *copy = memory_copy_text(text, length);
    free(text);
    return copy;
}

static void assert_same(struct settings a, struct settings b) {
    for (int context = 0; context < CONTEXT_COUNT; context++)
        for (int action = 0; action < ACTION_COUNT; action++) {
            int32_t a_keys[KEYMAP_KEYS_MAX] = {0}, b_keys[KEYMAP_KEYS_MAX] = {0};
            keymap_keys_on(&a.keymap, (enum context)context, (enum action)action, a_keys);
            keymap_keys_on(&b.keymap, (enum context)context, (enum action)action, b_keys);
            if (memcmp(a_keys, b_keys, sizeof a_keys) != 0)
                ck_abort_msg("%s has other keys", action_table[action].name);
        }
    struct look a_looks[STYLE_COUNT], b_looks[STYLE_COUNT];
    settings_looks(&a, a_looks);
    settings_looks(&b, b_looks);
    ck_assert_mem_eq(a_looks, b_looks, sizeof a_looks);
    char *a_text = written(&a), *b_text = written(&b);
    ck_assert_msg(strcmp(a_text, b_text) == 0, "the settings differ");
    free(a_text);
    free(b_text);
}

START_TEST(the_example_sets_what_it_names_and_nothing_else) {
    struct settings settings = given(example);
    ck_assert_int_eq(settings.mode, START_CLASSIC);
    ck_assert_int_eq(settings.numtrainers, 15);
    ck_assert_int_eq(settings.theme, THEME_LIGHT);
    ck_assert(!settings.real_time && !settings.glide);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, 'w'), ACTION_UP);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, 'k'), ACTION_NONE);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, 'j'), ACTION_DOWN);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, 0x436), ACTION_UP_LEFT);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_LIST, 0x11), ACTION_QUIT);
    struct look looks[STYLE_COUNT];
    settings_looks(&settings, looks);
    ck_assert_int_eq(looks[STYLE_TALL_GRASS].fg, 10);
    ck_assert_int_eq(looks[STYLE_WATER].fg, 33);
    ck_assert_int_eq(looks[STYLE_ROAD].fg, COLOR_RGB | 0xd7af5f);
    ck_assert_int_eq(looks[STYLE_FOREST].fg, style_look(SCHEME_LIGHT, STYLE_FOREST).fg);
    struct look player = looks[STYLE_PLAYER];
    ck_assert(player.fg == 0 && player.bg == 3 && player.bold && !player.reverse);
}
END_TEST

START_TEST(a_step_keeps_a_key_that_a_newer_action_has_in_menus) {
    struct settings settings = given("keys = { up = \"p\"; party = \"P\"; pause = \"P\"; };");
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MENU, 'p'), ACTION_NONE);
}
END_TEST

START_TEST(glyphs_are_a_set_or_a_group_and_are_written_as_they_were_read) {
    struct settings settings =
        given("glyphs = { water = \"≋\"; road = \"\\\"\"; set = \"unicode\"; };");
    ck_assert_int_eq(settings_glyph(&settings, GLYPH_OF_WATER), U'≋');
    ck_assert_int_eq(settings_glyph(&settings, GLYPH_OF_FOREST), U'♣');
    char *text = written(&settings);
    assert_same(given(text), settings);
    free(text);
}
END_TEST

START_TEST(every_way_of_saving_gives_the_same_settings) {
    for (int form = 0; form < SAVED_FORM_COUNT; form++) {
        struct bytes saved = input_saved_as(example, (enum saved_form)form);
        assert_same(given_bytes(saved.data, saved.length), given(example));
        bytes_free(&saved);
    }
}
END_TEST

START_TEST(every_way_of_typing_gives_the_same_settings) {
    static const char *const changes[][2] = {{"\"]", "\",]"},
                                             {" = ", ": "},
                                             {";", ""},
                                             {";", ","},
                                             {"[\"w\", \"up\"]", "(\"w\", \"UP\",)"},
                                             {"colors", "Colours"},
                                             {"real_time", "REAL-TIME"},
                                             {"up_left", "Up-Left"},
                                             {"tall_grass", "tall-grass"},
                                             {"bright_green", "Bright-Green"},
                                             {"d7af5f", "D7AF5F"},
                                             {"classic", "Classic"},
                                             {"15", "\"15\""},
                                             {"15", "015"},
                                             {"15", "0xF"},
                                             {"15", "15L"},
                                             {"33", "\"33\""},
                                             {"false", "\"false\""},
                                             {"true", "TRUE"},
                                             {"[\"space\", \"5\"]", "(\" \", 5)"},
                                             {"\"light\"", "\"li\" \"ght\""},
                                             {"\n", " // \"a\" comment\n"},
                                             {" = ", " /* { */ =\n\t"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        ck_assert_ptr_nonnull(strstr(example, changes[i][0]));
        char *text = input_replacing(example, changes[i][0], changes[i][1]);
        assert_same(given(text), given(example));
        free(text);
    }
}
END_TEST

START_TEST(an_empty_file_and_the_default_file_change_nothing) {
    struct settings defaults;
    settings_default(&defaults);
    assert_same(given_bytes(NULL, 0), defaults);
    assert_same(given("\xef\xbb\xbf"), defaults);
    char *file = written(NULL);
    assert_same(given(file), defaults);
    free(file);
}
END_TEST

START_TEST(keys_have_many_spellings) {
    static const struct {
        const char *text;
        int32_t key;
    } cases[] = {{"é", 0xe9},
                 {"K", 'K'},
                 {"^", '^'},
                 {"Esc", PRESS_ESCAPE},
                 {"RETURN", PRESS_ENTER},
                 {"Page-Down", PRESS_PAGE_DOWN},
                 {"KEY_NPAGE", PRESS_PAGE_DOWN},
                 {"key_up", PRESS_UP},
                 {"F12", PRESS_F12},
                 {"KEY_F(1)", PRESS_F1},
                 {"ctrl-x", 0x18},
                 {"Ctrl+X", 0x18},
                 {"C-x", 0x18},
                 {"^X", 0x18},
                 {"ctrl-h", PRESS_BACKSPACE},
                 {"\n", PRESS_ENTER},
                 {"shift-left", PRESS_SHIFT_LEFT},
                 {"alt-x", WITH_ALT | 'x'},
                 {"M-X", WITH_ALT | 'X'},
                 {"Alt+Shift+x", WITH_ALT | 'X'},
                 {"alt--", WITH_ALT | '-'},
                 {"shift-a", 'A'},
                 {"ctrl-alt-h", WITH_ALT | PRESS_BACKSPACE},
                 {"shift-tab", PRESS_SHIFT_TAB},
                 {"ctrl_up", WITH_CTRL | PRESS_UP},
                 {"shift-ctrl-f5", WITH_CTRL | WITH_SHIFT | (PRESS_F1 + 4)}};
    struct diag diag = {0};
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(key_parse(cases[i].text, 1, &diag) == cases[i].key, "%s", cases[i].text);
    for (int32_t key = PRESS_UP; key <= PRESS_F12; key++) {
        for (int32_t with = 0; with <= WITH_ANY; with += WITH_SHIFT) {
            char name[KEY_LABEL_BYTES];
            key_spelling(key | with, name);
            ck_assert_int_eq(key_parse(name, 1, &diag), key | with);
        }
    }
    static const char *const unbindable[] = {"ctrl-1", "shift-enter", "ctrl-shift-a",
                                             "alt-é",  "alt-escape",  "ctrl-alt-z",
                                             "alt-",   "alt-nothing"};
    for (int i = 0; i < COUNT_OF(unbindable); i++)
        ck_assert_msg(key_parse(unbindable[i], 1, &diag) == PRESS_NONE, "%s", unbindable[i]);
    ck_assert_int_eq(diag.error_count, COUNT_OF(unbindable));
    diag_free(&diag);
    char label[KEY_LABEL_BYTES];
    key_label(WITH_CTRL | WITH_ALT | PRESS_UP, label);
    ck_assert_str_eq(label, "Ctrl-Alt-Up");
    key_label(0x11, label);
    ck_assert_str_eq(label, "Ctrl-Q");
    key_label(PRESS_ESCAPE, label);
    ck_assert_str_eq(label, "Escape");
}
END_TEST

START_TEST(no_two_actions_of_a_screen_share_a_default_key) {
    struct keymap keymap;
    keymap_default(&keymap);
    for (int context = 0; context < CONTEXT_COUNT; context++)
        for (int action = 0; action < ACTION_COUNT; action++) {
            int32_t keys[KEYMAP_KEYS_MAX];
            int count = keymap_keys_on(&keymap, (enum context)context, (enum action)action, keys);
            for (int i = 0; i < count; i++)
                ck_assert_int_eq(keymap_action(&keymap, (enum context)context, keys[i]), action);
        }
    ck_assert_int_eq(keymap_action(&keymap, CONTEXT_FACE_OFF, 'Q'), ACTION_NONE);
    ck_assert_int_eq(keymap_action(&keymap, CONTEXT_BUILDING, PRESS_ESCAPE), ACTION_NONE);
    ck_assert_int_eq(keymap_action(&keymap, CONTEXT_REPLAY, ' '), ACTION_PAUSE);
}
END_TEST

START_TEST(a_bound_key_is_taken_only_on_the_screens_that_are_shared) {
    struct settings settings = given("keys = { down = \"up\"; trainer_list = \"h\"; help = []; }");
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, PRESS_UP), ACTION_DOWN);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_LIST, PRESS_UP), ACTION_SCROLL_UP);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, 'h'), ACTION_TRAINER_LIST);
    ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_LEVEL, 'h'), ACTION_LEFT);
    int32_t keys[KEYMAP_KEYS_MAX];
    ck_assert_int_eq(keymap_keys(&settings.keymap, ACTION_LEFT, keys), 3);
    ck_assert_int_eq(keys[0], '4');
    ck_assert_int_eq(keymap_keys(&settings.keymap, ACTION_HELP, keys), 0);
}
END_TEST

START_TEST(an_action_that_loses_its_last_key_has_none_on_any_screen) {
    struct settings settings = given(example);
    int32_t keys[KEYMAP_KEYS_MAX];
    ck_assert_int_eq(keymap_keys(&settings.keymap, ACTION_AUTO_DRIVE, keys), 0);
}
END_TEST

START_TEST(written_settings_read_back_the_same) {
    static const char *const files[] = {
        "",
        example,
        "keys = { travel = \"<\"; }",
        "keys = { leave_building = \"_\"; }",
        "keys = { trainer_list = \"h\"; help = [\"\\\"\", \"\\\\\", \"^]\"]; quit = \"\"; }",
        "theme = \"mono\"; glide = true; colors = { wall = { bg = 4; reverse = true; }; "
        "beaten = { dim = false; underline = true; fg = \"grey\" } }"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        struct settings settings = given(files[i]);
        char *text = written(&settings);
        assert_same(given(text), settings);
        free(text);
    }
}
END_TEST

/* Takes the # from a line, unless that is prose. Gives the next line. */
static char *uncomment(char *line) {
    char *sign = line + strspn(line, " ");
    if (sign[0] == '#' && sign[1] == ' ')
        *sign = ' ';
    return strchr(line, '\n') + 1;
}

START_TEST(the_default_files_lines_give_the_defaults) {
    char *file = written(NULL);
    const char *blocks = strstr(file, "## Ready blocks");
    const char *blocks_end = strstr(blocks, "\n};");
    for (char *line = file; *line;)
        line = line < blocks - 2 || line > blocks_end ? uncomment(line) : strchr(line, '\n') + 1;
    struct settings expected = given("numtrainers = 10;");
    assert_same(given(file), expected);
    free(file);
}
END_TEST

START_TEST(each_ready_block_leaves_no_action_without_a_key) {
    for (int i = 0; i < KEY_PRESET_COUNT; i++) {
        char *file = written(NULL);
        char heading[32];
        snprintf(heading, sizeof heading, "## %s\n", key_preset_table[i].name);
        for (char *line = strstr(file, heading); *line != '\n' && *line != '}';)
            line = uncomment(line);
        ck_assert_ptr_nonnull(strstr(file, "# Q becomes run_up_left, so quit moves to ctrl-q.\n"));
        struct settings settings = given(file);
        for (int action = 0; action < ACTION_COUNT; action++)
            ck_assert_uint_eq(keymap_keyless_contexts(&settings.keymap, (enum action)action), 0);
        ck_assert_int_eq(keymap_action(&settings.keymap, CONTEXT_MAP, "wte"[i]), ACTION_UP);
        free(file);
    }
}
END_TEST

START_TEST(a_config_of_release_1_0_may_take_the_key_of_any_later_action) {
    static const char released[] =
        " up up_right right down_right down down_left left up_left run_up run_up_right run_right"
        " run_down_right run_down run_down_left run_left run_up_left rest enter_building"
        " leave_building trainer_list nearby pause auto_drive party bag dex world_map travel fly"
        " look message_log next_target scroll_up scroll_down scroll_page_up scroll_page_down"
        " scroll_top scroll_bottom confirm choice_1 choice_2 choice_3 choice_4 choice_5 choice_6"
        " choice_7 choice_8 choice_9 move_1 move_2 move_3 move_4 throw_ball switch run_away"
        " replay_step replay_step_back replay_faster replay_slower replay_forward replay_rewind"
        " back help quit ";
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        char name[64];
        snprintf(name, sizeof name, " %s ", action_table[action].name);
        ck_assert_msg(action_table[action].yields_quietly == !strstr(released, name), "%s", name);
    }
}
END_TEST

START_TEST(a_config_of_release_1_0_may_give_one_key_to_travel_and_leaving) {
    static const struct {
        const char *text;
        int32_t key;
    } cases[] = {{"keys = { travel = \"<\"; }", '<'},
                 {"keys = { leave_building = \"_\"; }", '_'},
                 {"keys = { travel = \"g\"; leave_building = \"g\"; }", 'g'}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct keymap keymap = given(cases[i].text).keymap;
        ck_assert_int_eq(keymap_action(&keymap, CONTEXT_WORLD, cases[i].key), ACTION_TRAVEL);
        ck_assert_int_eq(keymap_action(&keymap, CONTEXT_GYM, cases[i].key), ACTION_LEAVE_BUILDING);
        ck_assert_int_eq(keymap_action(&keymap, CONTEXT_SHOP, cases[i].key), ACTION_LEAVE_BUILDING);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("config", the_example_sets_what_it_names_and_nothing_else,
                 a_step_keeps_a_key_that_a_newer_action_has_in_menus,
                 glyphs_are_a_set_or_a_group_and_are_written_as_they_were_read,
                 every_way_of_saving_gives_the_same_settings,
                 every_way_of_typing_gives_the_same_settings,
                 an_empty_file_and_the_default_file_change_nothing, keys_have_many_spellings,
                 no_two_actions_of_a_screen_share_a_default_key,
                 a_bound_key_is_taken_only_on_the_screens_that_are_shared,
                 an_action_that_loses_its_last_key_has_none_on_any_screen,
                 written_settings_read_back_the_same, the_default_files_lines_give_the_defaults,
                 each_ready_block_leaves_no_action_without_a_key,
                 a_config_of_release_1_0_may_take_the_key_of_any_later_action,
                 a_config_of_release_1_0_may_give_one_key_to_travel_and_leaving);
}
