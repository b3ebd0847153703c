/* chosen_file.c - the file that keeps what was chosen on the Settings screen. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/chosen_file.h"

#include "base/memory.h"
#include "config/key_name.h"
#include "config/read.h"
#include "config/setting.h"
#include "store/file.h"
#include "store/kept_file.h"
#include "store/paths.h"
#include "syntax/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_file(const char *path, struct settings *out, struct diag *diag) {
    settings_default(out);
    struct bytes bytes = {0};
    bool sound = !file_exists(path) || (file_read(path, SOURCE_BYTES_MAX, &bytes, diag) &&
                                        settings_read(out, bytes.data, bytes.length, diag));
    bytes_free(&bytes);
    return sound;
}

bool chosen_file_load(struct preferences *preferences, const char *path, struct diag *diag) {
    size_t size = strlen(path) + 1;
    if (size > sizeof preferences->chosen_path)
        return true;
    memcpy(preferences->chosen_path, path, size);
    bool sound = read_file(path, &preferences->chosen, diag);
    preferences->kept = preferences->chosen;
    return sound;
}

static void add_plain(config_setting_t *root, const struct settings *chosen, enum setting setting) {
    const struct setting_row *row = &setting_table[setting];
    if (row->kind == TAKES_FLAG)
        config_setting_set_bool(config_setting_add(root, row->name, CONFIG_TYPE_BOOL),
                                setting_get(chosen, setting) == FLAG_TRUE);
    else if (row->kind != TAKES_NUMBER)
        config_setting_set_string(config_setting_add(root, row->name, CONFIG_TYPE_STRING),
                                  setting_text(chosen, setting).text);
    else if (setting_get(chosen, setting) != SETTINGS_UNSET)
        config_setting_set_int(config_setting_add(root, row->name, CONFIG_TYPE_INT),
                               setting_get(chosen, setting));
}

static void add_keys(config_setting_t *group, const struct keymap *keymap, enum action action) {
    config_setting_t *array =
        config_setting_add(group, action_table[action].name, CONFIG_TYPE_ARRAY);
    int32_t keys[KEYMAP_KEYS_MAX];
    int count = keymap_keys(keymap, action, keys);
    for (int i = 0; i < count; i++) {
        char name[KEY_LABEL_BYTES];
        key_spelling(keys[i], name);
        config_setting_set_string_elem(array, -1, name);
    }
}

/* config_write_file would hide a full disk. */
static struct bytes as_text(const struct settings *chosen) {
    config_t config;
    config_init(&config);
    config_setting_t *root = config_root_setting(&config);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (chosen->lines[setting] != LINE_NOT_GIVEN)
            add_plain(root, chosen, setting);
    config_setting_t *keys = config_setting_add(root, "keys", CONFIG_TYPE_GROUP);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (chosen->key_lines[action] != LINE_NOT_GIVEN)
            add_keys(keys, &chosen->keymap, action);

    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        memory_exhausted();
    fputs("# The Settings screen writes this file anew at each change. pokeroguec.cfg beats it.\n",
          stream);
    config_write(&config, stream);
    config_destroy(&config);
    if (fclose(stream) != 0)
        memory_exhausted();
    struct bytes bytes = {0};
    bytes_append(&bytes, text, length);
    free(text);
    return bytes;
}

static int set_aside(const char *path) {
    char *aside = paths_unused(path, strlen(path), "", ".old");
    int error = !aside ? EEXIST : rename(path, aside) == 0 ? 0 : errno;
    free(aside);
    return error;
}

static int update(const char *path, const struct preferences *preferences) {
    struct settings stored;
    struct diag faults = {0};
    bool sound = read_file(path, &stored, &faults);
    diag_free(&faults);
    int error = sound ? 0 : set_aside(path);
    if (error)
        return error;
    preferences_carry_over(preferences, &stored);
    struct bytes text = as_text(sound ? &stored : &preferences->chosen);
    error = file_replace(path, ".new", &text, FILE_UNSYNCED);
    bytes_free(&text);
    return error;
}

int chosen_file_keep(struct preferences *preferences) {
    if (!*preferences->chosen_path)
        return 0;
    struct kept_file file;
    int error = kept_file_lock(&file, preferences->chosen_path);
    if (!error)
        error = update(file.path, preferences);
    kept_file_unlock(&file);
    if (!error)
        preferences->kept = preferences->chosen;
    return error;
}
