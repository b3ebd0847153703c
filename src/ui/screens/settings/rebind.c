/* rebind.c - asking for an action's new key, and about any clash. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/rebind.h"

#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/settings/form.h"

enum { CLASHES_NAMED_MAX = 6 };

struct clash {
    enum action holder;
    int32_t key;
};

struct rebind {
    enum action action;
    enum rebinding how;
    int32_t keys[KEYMAP_KEYS_MAX]; /* all that it is to have */
    int key_count;
    struct clash clashes[ACTION_COUNT];
    int clash_count;
};

static void draw_clashes(struct ui *ui) {
    const struct rebind *rebind = ui_state(ui);
    struct phrase_text texts[CLASHES_NAMED_MAX] = {0};
    const char *lines[CLASHES_NAMED_MAX + 1] = {NULL};
    for (int i = 0; i < int_min(rebind->clash_count, CLASHES_NAMED_MAX); i++) {
        char key[KEY_LABEL_BYTES];
        key_label(rebind->clashes[i].key, key);
        /* TRANSLATORS: A key, and what it does so far. */
        sentence_add(texts[i].text, sizeof texts[i].text, _("%s is taken: %s"), key,
                     _(action_table[rebind->clashes[i].holder].description));
        lines[i] = texts[i].text;
    }
    ui_draw_below(ui);
    canvas_clear_rows(&ui->canvas, ui->layout.page.hints);
    page_dialog(ui, _(action_table[rebind->action].description), lines,
                HINTS({ACTION_CONFIRM, _("take it")}, {ACTION_BACK, _("leave it")}));
}

static void carry_out(struct ui *ui, const struct rebind *rebind) {
    preferences_choose_keys(ui->preferences, rebind->action, rebind->keys, rebind->key_count);
    preferences_settle(ui->preferences);
    for (int i = 0; i < rebind->clash_count; i++) {
        enum action holder = rebind->clashes[i].holder;
        if (keymap_keyless_contexts(&ui->settings->keymap, holder) != 0)
            /* TRANSLATORS: %s is what a key does, such as "Look around". */
            form_say(ui, STYLE_WARNING, _("Now without a key: %s"),
                     _(action_table[holder].description));
    }
    form_keep(ui);
}

static void act_on_clashes(struct ui *ui, enum action action) {
    struct rebind rebind = *(struct rebind *)ui_state(ui);
    if (action == ACTION_BACK || action == ACTION_CONFIRM)
        ui_close(ui);
    if (action == ACTION_CONFIRM)
        carry_out(ui, &rebind);
}

static const struct screen clashes_screen = {.context = CONTEXT_MENU,
                                             .room = ROOM_BELOW,
                                             .state_size = sizeof(struct rebind),
                                             .draw = draw_clashes,
                                             .act = act_on_clashes};

/* Without a key to confirm, not even the help could run it. */
static bool is_last_way(const struct keymap *keymap, enum action holder) {
    int32_t keys[KEYMAP_KEYS_MAX];
    return (action_is_essential(holder) || holder == ACTION_CONFIRM) &&
           keymap_keys(keymap, holder, keys) == 1;
}

/* If not, the player is told why. */
static bool may_take(struct ui *ui, struct clash clash) {
    int line = ui->preferences->config.key_lines[clash.holder];
    const char *use = _(action_table[clash.holder].description);
    char key[KEY_LABEL_BYTES];
    key_label(clash.key, key);
    if (line != LINE_NOT_GIVEN)
        /* TRANSLATORS: A line of a file, a key, and what that does. */
        form_say(ui, STYLE_WARNING, _("Line %d of your config has %s for: %s"), line, key, use);
    else if (is_last_way(&ui->settings->keymap, clash.holder))
        /* TRANSLATORS: A key, and what it does. */
        form_say(ui, STYLE_WARNING, _("%s is needed, as the only key for: %s"), key, use);
    else
        return true;
    return false;
}

static void propose(struct ui *ui, struct rebind *rebind) {
    for (enum action holder = ACTION_UP; holder < ACTION_COUNT; holder++) {
        for (int i = 0; i < rebind->key_count && holder != rebind->action; i++) {
            if (!keymap_clashes(&ui->settings->keymap, holder, rebind->action, rebind->keys[i]))
                continue;
            struct clash clash = {holder, rebind->keys[i]};
            if (!may_take(ui, clash))
                return;
            rebind->clashes[rebind->clash_count++] = clash;
            break;
        }
    }
    if (rebind->clash_count > 0)
        *(struct rebind *)ui_open(ui, &clashes_screen) = *rebind;
    else
        carry_out(ui, rebind);
}

/* A new key goes first, since that is the one that hints show. */
static void put_first(struct rebind *rebind, const struct keymap *keymap, int32_t key) {
    int32_t old[KEYMAP_KEYS_MAX];
    int count = keymap_keys(keymap, rebind->action, old);
    rebind->keys[rebind->key_count++] = key;
    for (int i = 0; i < count && rebind->key_count < KEYMAP_KEYS_MAX; i++) {
        bool is_replaced = rebind->how == REBIND_REPLACE && i == 0 && !key_is_arrow(old[i]);
        if (old[i] != key && !is_replaced)
            rebind->keys[rebind->key_count++] = old[i];
    }
}

/* The file must be able to hold it. */
static bool can_be_bound(int32_t key) {
    char name[KEY_LABEL_BYTES];
    key_spelling(key, name);
    struct diag faults = {0};
    bool reads_back = key_parse(name, 0, &faults) == key;
    diag_free(&faults);
    return reads_back;
}

static bool take_key(struct ui *ui, int32_t key) {
    struct rebind rebind = *(struct rebind *)ui_state(ui);
    ui_close(ui);
    if (key == PRESS_ESCAPE || key == PRESS_MOUSE)
        return true;
    put_first(&rebind, &ui->settings->keymap, key);
    if (can_be_bound(key))
        propose(ui, &rebind);
    else
        form_say(ui, STYLE_WARNING, "%s", _("That key cannot be bound."));
    return true;
}

static void draw_request(struct ui *ui) {
    const struct rebind *rebind = ui_state(ui);
    ui_draw_below(ui);
    canvas_clear_rows(&ui->canvas, ui->layout.page.hints);
    page_dialog(ui, _(action_table[rebind->action].description),
                (const char *const[]){_("Press the new key, or Escape to change nothing."), NULL},
                (const struct hint[]){{ACTION_NONE, NULL}});
}

/* Only the wheel comes this far. */
static void ignore(struct ui *ui, enum action action) {
    (void)ui;
    (void)action;
}

static const struct screen request_screen = {.context = CONTEXT_MENU,
                                             .room = ROOM_BELOW,
                                             .takes_any_key = true,
                                             .state_size = sizeof(struct rebind),
                                             .draw = draw_request,
                                             .act = ignore,
                                             .type = take_key};

void rebind_open(struct ui *ui, enum action action, enum rebinding how) {
    struct rebind rebind = {.action = action, .how = how};
    if (how != REBIND_RESTORE) {
        *(struct rebind *)ui_open(ui, &request_screen) = rebind;
        return;
    }
    struct keymap usual;
    keymap_default(&usual);
    rebind.key_count = keymap_keys(&usual, action, rebind.keys);
    propose(ui, &rebind);
}
