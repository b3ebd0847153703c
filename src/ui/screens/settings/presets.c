/* presets.c - choosing a ready set of keys. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/presets.h"

#include "config/key_presets.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/action_label.h"
#include "ui/screens/popup.h"
#include "ui/screens/settings/form.h"

/* Beside the rows of key_preset_table. */
enum { USUAL_KEYS = -1, OWN_KEYS = KEY_PRESET_COUNT };
enum { NAME_COLUMNS = 20 };

static void keymap_of(int preset, struct keymap *out) {
    if (preset == USUAL_KEYS)
        keymap_default(out);
    else
        key_preset_keymap(&key_preset_table[preset], out);
}

static int chosen_preset(const struct ui *ui) {
    int preset = USUAL_KEYS;
    for (struct keymap keymap; preset < OWN_KEYS; preset++) {
        keymap_of(preset, &keymap);
        if (preferences_have_keymap(ui->preferences, &keymap))
            break;
    }
    return preset;
}

static const char *name_of(int preset) {
    /* TRANSLATORS: A set of keys. */
    return preset == OWN_KEYS     ? _("Your own")
           : preset == USUAL_KEYS ? _("The usual keys")
                                  : key_preset_table[preset].name;
}

struct phrase_text presets_in_use(const struct ui *ui) {
    struct phrase_text out = {""};
    sentence_add(out.text, sizeof out.text, "%s", name_of(chosen_preset(ui)));
    return out;
}

static int first_line_with_keys(const struct settings *config) {
    int first = LINE_NOT_GIVEN;
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        int line = config->key_lines[action];
        if (line != LINE_NOT_GIVEN && (first == LINE_NOT_GIVEN || line < first))
            first = line;
    }
    return first;
}

static void adopt(struct ui *ui, struct focus focus, int preset) {
    (void)focus;
    struct keymap keymap;
    keymap_of(preset, &keymap);
    preferences_choose_keymap(ui->preferences, &keymap);
    int line = first_line_with_keys(&ui->preferences->config);
    if (line != LINE_NOT_GIVEN)
        form_say(ui, STYLE_WARNING, _("The keys that your config file sets from line %d on stay."),
                 line);
    form_keep(ui);
}

/* Its name, and its keys for the four straight steps. */
static struct phrase_text label_of(int preset) {
    static const struct {
        enum action action;
        const char *arrow;
    } steps[] = {{ACTION_UP, "↑"}, {ACTION_LEFT, "←"}, {ACTION_DOWN, "↓"}, {ACTION_RIGHT, "→"}};
    struct keymap keymap;
    keymap_of(preset, &keymap);
    struct phrase_text label = {""};
    sentence_add(label.text, sizeof label.text, "%s%*s", name_of(preset),
                 int_max(NAME_COLUMNS - display_columns(name_of(preset)), 0), "");
    for (int i = 0; i < COUNT_OF(steps); i++) {
        char key[KEY_LABEL_BYTES];
        action_label(&keymap, CONTEXT_MAP, steps[i].action, key);
        sentence_add(label.text, sizeof label.text, " %s %s", steps[i].arrow, key);
    }
    return label;
}

void presets_ask(struct ui *ui) {
    int now = chosen_preset(ui);
    struct popup popup = {.chosen = adopt};
    for (int preset = USUAL_KEYS; preset < OWN_KEYS; preset++) {
        popup_add(&popup, preset, label_of(preset).text);
        popup.lines[popup.count - 1].is_final = now == OWN_KEYS;
    }
    popup_open(ui, &popup, now == OWN_KEYS ? _("Replace your own keys") : _("Key preset"));
    ui_scroll(ui)->selected = now == OWN_KEYS ? 0 : now - USUAL_KEYS;
}
