/* values.c - showing and changing the value of a plain setting. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/settings/values.h"

#include "config/setting.h"
#include "picture/sprite_folder.h"
#include "text/display.h"
#include "text/sentence.h"
#include "text/translate.h"
#include "ui/screens/question.h"
#include "ui/screens/settings/form.h"
#include "ui/widgets/path_label.h"
#include "ui/widgets/text_field.h"

#include <stdlib.h>
#include <string.h>

enum { FOLDER_COLUMNS = 22 };

/* How the words of the config read on the screen. A language goes by its own name for itself. */
// clang-format off
static const struct {
    const char *word, *label;
} labels[] = {
    /* TRANSLATORS: This and the following are the values of settings. */
    {"true", N_("On")}, {"false", N_("Off")}, {"off", N_("Off")},
    {"auto", N_("Automatic")}, {"default", N_("Automatic")},
    {"dark", N_("For a dark terminal")}, {"light", N_("For a light terminal")},
    {"colorblind", N_("Colour-blind")}, {"mono", N_("No colour")},
    {"catppuccin", "Catppuccin"}, {"dracula", "Dracula"}, {"gruvbox", "Gruvbox"},
    {"gruvbox_light", N_("Gruvbox, light")}, {"nord", "Nord"}, {"solarized", "Solarized"},
    {"ascii", "ASCII"}, {"unicode", "Unicode"},
    {"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"fr", "Français"}, {"ja", "日本語"},
    {"fast", N_("Fast")}, {"normal", N_("Normal speed")},
    {"pixels", N_("Pixels")}, {"letters", N_("Letters")},
    {"menu", N_("The title menu")}, {"classic", N_("Classic")}, {"arcade", N_("Arcade")},
    {"adventure", N_("Adventure")},
};
// clang-format on

/* What left and right go through; any other colour can be typed. */
static const int32_t backgrounds[] = {COLOR_DEFAULT,        COLOR_RGB | 0x000000,
                                      COLOR_RGB | 0x262626, COLOR_RGB | 0x00005f,
                                      COLOR_RGB | 0xffffd7, COLOR_RGB | 0xffffff};

static const char *label_of_word(const char *word) {
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (strcmp(labels[i].word, word) == 0 && display_is_legible(_(labels[i].label)))
            return _(labels[i].label);
    return word;
}

static struct phrase_text phrase_of(const char *text) {
    struct phrase_text out = {""};
    sentence_add(out.text, sizeof out.text, "%s", text);
    return out;
}

static bool is_unset(const struct settings *settings, enum setting setting) {
    return setting_table[setting].kind == TAKES_NUMBER &&
           setting_get(settings, setting) == SETTINGS_UNSET;
}

struct phrase_text values_label(const struct settings *settings, enum setting setting) {
    struct setting_text value = setting_text(settings, setting);
    if (setting == SETTING_DIFFICULTY)
        return phrase_of(difficulty_title(settings->difficulty));
    if (setting_table[setting].kind != TAKES_FOLDER)
        return phrase_of(label_of_word(is_unset(settings, setting) ? "auto" : value.text));
    return *value.text ? phrase_of(path_label(value.text, FOLDER_COLUMNS).text)
                       : phrase_of(label_of_word("off"));
}

/* The next game follows these, whatever an option or the title menu had said. */
static void plan_next_game(struct ui *ui, enum setting setting) {
    const struct settings *settings = ui->settings;
    ui->launch.turn_based = settings_want_turns(settings);
    if (setting == SETTING_DIFFICULTY)
        ui->launch.difficulty = settings->difficulty;
    if (setting == SETTING_NUMTRAINERS)
        ui->launch.trainer_count =
            is_unset(settings, setting) ? LAUNCH_DEFAULT : settings->numtrainers;
}

/* A mistyped folder would otherwise just show the built-in pictures. */
static void say_how_many_sprites(struct ui *ui, const char *folder) {
    int found = 0;
    for (int species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        char *path = sprite_folder_find(folder, species);
        found += path != NULL;
        free(path);
    }
    form_say(ui, found > 0 ? STYLE_MESSAGE : STYLE_WARNING, _("Sprites found: %d of %d"), found,
             SPECIES_COUNT - 1);
}

static void keep(struct ui *ui, enum setting setting) {
    ui->preferences->chosen.lines[setting] = LINE_OF_NO_FILE;
    if (setting == SETTING_LANGUAGE && !translate_switch(ui->preferences->chosen.language))
        form_say(ui, STYLE_WARNING, "%s", _("No locale of this machine can show that language."));
    if (setting == SETTING_REAL_TIME && ui_game(ui))
        form_say(ui, STYLE_MESSAGE, "%s", _("This applies from the next game on."));
    if (setting == SETTING_SPRITES && *ui->preferences->chosen.sprites)
        say_how_many_sprites(ui, ui->preferences->chosen.sprites);
    form_keep(ui);
    plan_next_game(ui, setting);
}

static int next_value(const struct setting_row *row, int value, int way) {
    if (row->kind == TAKES_NUMBER)
        return int_clamp(value + way, SETTINGS_UNSET, row->most);
    if (row->kind != TAKES_COLOR)
        return (value + way + row->words.count) % row->words.count;
    int index = COUNT_OF(backgrounds) - 1;
    while (index > 0 && backgrounds[index] != value)
        index--;
    return backgrounds[(index + way + COUNT_OF(backgrounds)) % COUNT_OF(backgrounds)];
}

/* The question has closed, so the highlight is on the setting that it was about. */
static const char *accept(struct ui *ui, const char *answer) {
    enum setting setting = (enum setting)ui_scroll(ui)->selected;
    struct diag faults = {0};
    bool sound = !*answer || setting_parse(&ui->preferences->chosen, setting, answer, 0, &faults);
    diag_free(&faults);
    if (!sound)
        return setting_table[setting].kind == TAKES_COLOR
                   ? _("It must be a name such as blue, a number from 0 to 255, or #rrggbb.")
                   : _("It must be a whole number from 0 to 200.");
    if (!*answer)
        setting_reset(&ui->preferences->chosen, setting);
    keep(ui, setting);
    return NULL;
}

static void ask(struct ui *ui, enum setting setting) {
    const struct setting_row *row = &setting_table[setting];
    struct setting_text now = setting_text(ui->settings, setting);
    question_open(ui, (struct question){_(row->title), _(row->purpose),
                                        row->kind == TAKES_FOLDER ? now.text : "",
                                        TEXT_FIELD_CHARACTERS_MAX, accept});
}

void values_change(struct ui *ui, enum setting setting, enum action action) {
    const struct setting_row *row = &setting_table[setting];
    bool is_typed = row->kind != TAKES_FLAG && row->kind != TAKES_WORD;
    if (row->kind == TAKES_FOLDER || (is_typed && action == ACTION_CONFIRM)) {
        ask(ui, setting);
        return;
    }
    int way = action == ACTION_LEFT ? -1 : 1;
    setting_set(&ui->preferences->chosen, setting,
                next_value(row, setting_get(ui->settings, setting), way));
    keep(ui, setting);
}
