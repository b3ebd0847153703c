/* read_keys.c - the `keys` and `extra_keys` groups of the config. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config/read_keys.h"

#include "base/grid.h"
#include "config/key_name.h"
#include "syntax/word.h"

/* What the file asks for one action. */
struct request {
    int32_t keys[KEYMAP_KEYS_MAX];
    int count;
    int line;    /* 0 if the file leaves the action alone */
    bool faulty; /* a key was refused, which explains a lack of keys */
};

static bool has_key(const struct request *request, int32_t key) {
    for (int i = 0; i < request->count; i++)
        if (request->keys[i] == key)
            return true;
    return false;
}

/* Another action to which the file gives `key` on one of those screens. */
static enum action find_rival(const struct request *requests, enum action action, int32_t key,
                              unsigned contexts) {
    contexts &= action_firm_contexts(action);
    for (enum action other = ACTION_UP; other < ACTION_COUNT; other++)
        if (other != action && action_firm_contexts(other) & contexts &&
            has_key(&requests[other], key))
            return other;
    return ACTION_NONE;
}

static void report_too_many(enum action action, int line, struct diag *diag) {
    diag_error(diag, line, 0, N_("too many keys for %s: the limit is %d"),
               action_table[action].name, KEYMAP_KEYS_MAX);
}

static bool add_key(struct request *requests, enum action action, const config_setting_t *setting,
                    struct diag *diag) {
    struct request *request = &requests[action];
    int line = value_line(setting);
    const char *text = value_text(setting, diag);
    if (text && !*text && config_setting_name(setting))
        return true;
    int32_t key = text ? key_parse(text, line, diag) : PRESS_NONE;
    if (key == PRESS_NONE || has_key(request, key))
        return key != PRESS_NONE;

    enum action rival = find_rival(requests, action, key, action_table[action].contexts);
    if (rival != ACTION_NONE) {
        char name[KEY_LABEL_BYTES];
        key_spelling(key, name);
        diag_error(diag, int_max(line, requests[rival].line), 0,
                   N_("the key '%s' is bound to both %s and %s, which share a screen"), name,
                   action_table[rival].name, action_table[action].name);
        return false;
    }
    if (request->count == KEYMAP_KEYS_MAX) {
        if (!request->faulty)
            report_too_many(action, line, diag);
        return false;
    }
    request->keys[request->count++] = key;
    return true;
}

static void report_taken(const struct request *requests, enum action action, unsigned keyless,
                         struct diag *diag) {
    const struct action_row *row = &action_table[action];
    enum action rival = find_rival(requests, action, row->default_keys[0], keyless);
    char key[KEY_LABEL_BYTES];
    key_spelling(row->default_keys[0], key);
    if (action_is_essential(action))
        diag_error(diag, requests[rival].line, 0,
                   N_("%s has no key, since '%s' is bound to %s; without one, a screen cannot be "
                      "left"),
                   row->name, key, action_table[rival].name);
    else
        diag_warning(diag, requests[rival].line, N_("%s has no key, since '%s' is bound to %s"),
                     row->name, key, action_table[rival].name);
}

/* Menus take those steps too, so a spare key must not shadow them there. */
static void yield_to_steps(const struct request *requests, enum action action,
                           struct keymap *keymap) {
    static const enum action steps[] = {ACTION_UP, ACTION_RIGHT, ACTION_DOWN, ACTION_LEFT};
    const struct action_row *row = &action_table[action];
    if (!row->yields_quietly || requests[action].line > 0 || !(row->contexts & CONTEXTS_OF_MENUS))
        return;
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        for (int step = 0; step < COUNT_OF(steps); step++)
            if (has_key(&requests[steps[step]], keymap->bindings[action][i].key))
                keymap->bindings[action][i].contexts = 0;
}

/* In a gym, a key for both travel and leaving is the way out. */
static void settle_shared_keys(struct keymap *keymap) {
    enum { IN_A_GYM = 1 << CONTEXT_GYM };
    struct binding *travel = keymap->bindings[ACTION_TRAVEL];
    struct binding *leave = keymap->bindings[ACTION_LEAVE_BUILDING];
    for (int i = 0; i < KEYMAP_KEYS_MAX; i++)
        for (int j = 0; j < KEYMAP_KEYS_MAX; j++)
            if (travel[i].contexts & IN_A_GYM && travel[i].key == leave[j].key &&
                leave[j].contexts != 0) {
                travel[i].contexts &= ~(unsigned)IN_A_GYM;
                leave[j].contexts |= IN_A_GYM;
            }
}

static void settle_keyless(const struct request *requests, enum action action,
                           struct keymap *keymap, struct diag *diag) {
    const struct request *request = &requests[action];
    unsigned keyless = keymap_keyless_contexts(keymap, action) & action_firm_contexts(action);
    if (keyless == 0 || request->faulty)
        return;
    if (request->line > 0 && action_is_essential(action))
        diag_error(diag, request->line, 0,
                   N_("%s has no key; without one, a screen cannot be left"),
                   action_table[action].name);
    if (request->line == 0 && action_table[action].default_keys[0] != PRESS_NONE) {
        if (!action_table[action].yields_quietly)
            report_taken(requests, action, keyless, diag);
        /* On its other screens too, so that the warning and the help tell the truth. */
        keymap_bind(keymap, action, NULL, 0);
    }
}

/* The help speaks of north and east, where the actions are called up and right. */
static bool explain_compass_point(const char *typed, int line, struct diag *diag) {
    static const char *const points[DIRECTION_COUNT][2] = {
        {"north", ""}, {"north", "east"}, {"", "east"}, {"south", "east"},
        {"south", ""}, {"south", "west"}, {"", "west"}, {"north", "west"}};
    const char *after_run = word_after(typed, "run_");
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const char *rest = word_after(after_run ? after_run : typed, points[direction][0]);
        if (rest && word_equal(rest + (word_after(rest, "_") != NULL), points[direction][1])) {
            int action = (after_run ? ACTION_RUN_UP : ACTION_UP) + direction;
            vocabulary_report_slip(NOUN_ACTION, typed, action_table[action].name, line, diag);
            return true;
        }
    }
    return false;
}

static void find_actions(const config_setting_t *group, const config_setting_t *found[ACTION_COUNT],
                         struct diag *diag) {
    const char *names[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++)
        names[action] = action_table[action].name;
    value_members(group,
                  (struct vocabulary){names, ACTION_COUNT, NOUN_ACTION, explain_compass_point},
                  found, diag);
}

static void read_request(struct request *requests, enum action action,
                         const config_setting_t *setting, struct diag *diag) {
    for (int i = 0; i < value_count(setting); i++)
        if (!add_key(requests, action, value_at(setting, i), diag))
            requests[action].faulty = true;
}

static void replace_keys(struct request *requests, enum action action,
                         const config_setting_t *setting, struct keymap *keymap,
                         struct diag *diag) {
    struct request *request = &requests[action];
    request->line = value_line(setting);
    read_request(requests, action, setting, diag);
    keymap_bind(keymap, action, request->keys, request->count);
}

static void add_extra_keys(struct request *requests, enum action action,
                           const config_setting_t *setting, struct keymap *keymap,
                           struct diag *diag) {
    struct request *request = &requests[action];
    int first = request->count;
    read_request(requests, action, setting, diag);
    if (request->line == 0 && request->count > 0)
        request->line = value_line(setting);
    for (int i = first; i < request->count && !request->faulty; i++) {
        request->faulty = !keymap_add(keymap, action, request->keys[i]);
        if (request->faulty)
            report_too_many(action, value_line(setting), diag);
    }
}

/* Whoever gives a letter to a step seldom means to lose the arrow. */
static void note_lost_arrow(const struct request *requests, enum action action, int line,
                            struct diag *diag) {
    const struct action_row *row = &action_table[action];
    for (int i = 0; i < ACTION_DEFAULT_KEYS_MAX; i++) {
        int32_t key = row->default_keys[i];
        if (!key_is_arrow(key) || has_key(&requests[action], key) || requests[action].faulty ||
            find_rival(requests, action, key, row->contexts))
            continue;
        char name[KEY_LABEL_BYTES];
        key_spelling(key, name);
        diag_note(diag, line,
                  N_("%s no longer has the arrow key '%s'; to add a key and keep the usual ones, "
                     "write it in extra_keys"),
                  row->name, name);
    }
}

void read_keys(const config_setting_t *keys, const config_setting_t *extra_keys,
               struct settings *settings, struct diag *diag) {
    struct keymap *keymap = &settings->keymap;
    const config_setting_t *replaced[ACTION_COUNT] = {NULL}, *added[ACTION_COUNT] = {NULL};
    find_actions(keys, replaced, diag);
    find_actions(extra_keys, added, diag);

    struct request requests[ACTION_COUNT] = {0};
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (replaced[action])
            replace_keys(requests, action, replaced[action], keymap, diag);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (added[action])
            add_extra_keys(requests, action, added[action], keymap, diag);
    settle_shared_keys(keymap);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        settings->key_lines[action] = requests[action].line;
        yield_to_steps(requests, action, keymap);
        settle_keyless(requests, action, keymap, diag);
        if (replaced[action])
            note_lost_arrow(requests, action, value_line(replaced[action]), diag);
    }
}
