/* read_keys.c - the `keys` group of the config. */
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
    for (int other = 0; other < ACTION_COUNT; other++)
        if (other != (int)action && action_table[other].contexts & contexts &&
            has_key(&requests[other], key))
            return (enum action)other;
    return ACTION_NONE;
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
            diag_error(diag, line, 0, N_("too many keys for %s: the limit is %d"),
                       action_table[action].name, KEYMAP_KEYS_MAX);
        return false;
    }
    request->keys[request->count++] = key;
    return true;
}

/* Any other action can be run from the help screen, but these are the way out of theirs. */
static bool is_essential(enum action action) {
    return action == ACTION_BACK || action == ACTION_LEAVE_BUILDING;
}

/* A config that is older than this action may have a use of its own for the key. */
static bool yields_quietly(enum action action) {
    return action == ACTION_REDRAW || action == ACTION_INSPECT || action == ACTION_SEARCH;
}

static void report_taken(const struct request *requests, enum action action, unsigned keyless,
                         struct diag *diag) {
    const struct action_row *row = &action_table[action];
    enum action rival = find_rival(requests, action, row->default_keys[0], keyless);
    char key[KEY_LABEL_BYTES];
    key_spelling(row->default_keys[0], key);
    if (is_essential(action))
        diag_error(diag, requests[rival].line, 0,
                   N_("%s has no key, since '%s' is bound to %s; without one, a screen cannot be "
                      "left"),
                   row->name, key, action_table[rival].name);
    else
        diag_warning(diag, requests[rival].line, N_("%s has no key, since '%s' is bound to %s"),
                     row->name, key, action_table[rival].name);
}

static void settle_keyless(const struct request *requests, enum action action,
                           struct keymap *keymap, struct diag *diag) {
    const struct request *request = &requests[action];
    unsigned keyless = keymap_keyless_contexts(keymap, action);
    if (keyless == 0 || request->faulty)
        return;
    if (request->line > 0 && is_essential(action))
        diag_error(diag, request->line, 0,
                   N_("%s has no key; without one, a screen cannot be left"),
                   action_table[action].name);
    if (request->line == 0 && action_table[action].default_keys[0] != PRESS_NONE) {
        if (!yields_quietly(action))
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

void read_keys(const config_setting_t *group, struct keymap *keymap, struct diag *diag) {
    const char *names[ACTION_COUNT];
    for (int action = 0; action < ACTION_COUNT; action++)
        names[action] = action_table[action].name;
    const config_setting_t *found[ACTION_COUNT] = {NULL};
    if (!value_members(group,
                       (struct vocabulary){names, ACTION_COUNT, NOUN_ACTION, explain_compass_point},
                       found, diag))
        return;

    struct request requests[ACTION_COUNT] = {0};
    for (int action = 0; action < ACTION_COUNT; action++) {
        struct request *request = &requests[action];
        if (!found[action])
            continue;
        request->line = value_line(found[action]);
        for (int i = 0; i < value_count(found[action]); i++)
            if (!add_key(requests, (enum action)action, value_at(found[action], i), diag))
                request->faulty = true;
        keymap_bind(keymap, (enum action)action, request->keys, request->count);
    }
    for (int action = 0; action < ACTION_COUNT; action++)
        settle_keyless(requests, (enum action)action, keymap, diag);
}
