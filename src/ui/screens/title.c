/* title.c - the title menu. */
/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/screens/title.h"

#include "play/history.h"
#include "text/translate.h"
#include "ui/launcher.h"
#include "ui/narrator.h"
#include "ui/screens/continue.h"
#include "ui/screens/help.h"
#include "ui/screens/launch_rows.h"
#include "ui/screens/levels.h"
#include "ui/screens/profile/new_adventure.h"
#include "ui/screens/profile/profile_menu.h"
#include "ui/screens/reader.h"
#include "ui/screens/save_list.h"
#include "ui/screens/settings/settings.h"
#include "ui/screens/versus/lobby.h"
#include "ui/widgets/page.h"
#include "ui/widgets/title_scene.h"

#include <stdio.h>

enum { MENU_X = 3, NAME_COLUMNS = 16 };

struct title {
    bool knows_saves; /* which a screen over the title may change */
    bool can_continue;
    bool has_past; /* a run has ended, so the profile is on show */
    struct phrase_text last_save;
    struct title_scene scene;
};

static bool has_history(void) {
    struct saves history;
    struct diag told_by_saves = {0};
    history_list(&history, &told_by_saves);
    bool has_any = history.count > 0;
    diag_free(&told_by_saves);
    saves_free(&history);
    return has_any;
}

static struct title *title_of(struct ui *ui) {
    struct title *title = ui_state(ui);
    if (!title->knows_saves)
        title->can_continue = continue_describe(&title->last_save);
    title->knows_saves = true;
    return title;
}

static void forget_saves(void *state) { ((struct title *)state)->knows_saves = false; }

static void begin(struct ui *ui) {
    struct title *title = title_of(ui);
    ui_scroll(ui)->selected = title->can_continue ? 0 : 1;
    struct profile profile;
    profile_load(&profile, &ui->session.store_errors);
    title->has_past = profile_has_ended_run(&profile) || has_history();
    if (ui->recalls_difficulty)
        ui->launch.difficulty = (enum difficulty)profile.choice.difficulty;
    ui->recalls_difficulty = false;
    profile_free(&profile);
    narrator_tell_store_news(ui);
}

static void start(struct ui *ui, enum mode mode) {
    struct launch_plan launch = ui->launch;
    launch.mode = mode;
    launcher_start(ui, &launch);
}

static void start_adventure(struct ui *ui) {
    if (title_of(ui)->has_past) {
        new_adventure_open(ui);
        return;
    }
    if (ui->launch.difficulty != DIFFICULTY_CASUAL)
        profile_remember((struct run_choice){.difficulty = (uint8_t)ui->launch.difficulty});
    start(ui, MODE_ADVENTURE);
}

static void start_classic(struct ui *ui) { start(ui, MODE_CLASSIC); }

static void quit(struct ui *ui) { ui->done = true; }

static const struct entry {
    const char *name, *description;
    void (*choose)(struct ui *ui);
    /* A setting that has been set shows its value instead of the description. */
    void (*show)(const struct launch_plan *launch, char out[PHRASE_BYTES]);
    /* `way` is -1 or 1. */
    void (*change)(struct launch_plan *launch, int way);
} entries[] = {
    {N_("Continue"), N_("No adventure is under way"), .choose = continue_adventure},
    {N_("Adventure"), N_("Catch a team, win badges, beat the League"), .choose = start_adventure},
    {N_("Classic"), N_("One map and its trainers, turn by turn"), .choose = start_classic},
    {N_("Arcade"), N_("Dots, enemies and puzzles, in real time"), .choose = levels_open},
    {N_("Versus"), N_("One team against another, or two players"), .choose = lobby_open},
    {N_("Profile"), N_("History, achievements and the lifetime dex"), .choose = profile_menu_open},
    {N_("Saves"), N_("Continue, watch or delete any run"), .choose = save_list_open},
    {N_("Scores"), N_("Your best games"), .choose = scores_open},
    {N_("Settings"), N_("Colours, language, keys and more"), .choose = settings_open},
    {N_("Help"), N_("The keys and the legend"), .choose = help_toggle},
    {N_("Quit"), "", .choose = quit},
    {N_("Seed"), N_("random"), launch_rows_ask_seed, launch_rows_show_seed,
     launch_rows_change_seed},
    {N_("Difficulty"), "", launch_rows_ask_difficulty, launch_rows_show_difficulty,
     launch_rows_change_difficulty},
    {N_("Trainers"), N_("the usual number"), launch_rows_ask_trainers, launch_rows_show_trainers,
     launch_rows_change_trainers},
};

/* A new player's menu has no profile. */
static bool is_hidden(const struct ui *ui, const struct entry *entry) {
    return entry->choose == profile_menu_open && !((struct title *)ui_state(ui))->has_past;
}

static const struct entry *entry_on(const struct ui *ui, int line) {
    const struct entry *entry = entries;
    while (is_hidden(ui, entry) || line-- > 0)
        entry++;
    return entry;
}

/* It ends just above the sheet's last row. */
static struct list layout(const struct ui *ui) {
    struct area sheet = title_scene_sheet(&ui->layout);
    int count = 0;
    for (int i = 0; i < COUNT_OF(entries); i++)
        count += !is_hidden(ui, &entries[i]);
    return (struct list){
        area_part(sheet, MENU_X, sheet.rows - 1 - count, sheet.columns - 2 * MENU_X, count), count,
        true};
}

static void draw(struct ui *ui) {
    struct canvas *canvas = &ui->canvas;
    struct scroll *scroll = ui_scroll(ui);
    struct list list = layout(ui);
    struct title *title = title_of(ui);
    struct area sheet = title_scene_sheet(&ui->layout);
    message_line_draw(&ui->message, &ui->canvas, ui->layout.page.title);
    title_scene_draw(&title->scene, canvas, &ui->layout, list.area.y - sheet.y, ui->launch.seed);
    struct area foot =
        area_part(sheet, MENU_X + 1, sheet.rows - 1, sheet.columns - 2 * (MENU_X + 1), 1);
    canvas_line(canvas, foot, STYLE_HINT, PACKAGE_STRING);
    const struct hint *hints = HINTS({ACTION_CONFIRM, _("choose")}, {ACTION_QUIT, _("quit")});
    page_hints(ui, area_from(foot, foot.columns - page_hints_columns(ui, hints), 0), hints);

    list_begin(canvas, list, scroll);
    for (int i = 0; i < list.count; i++) {
        const struct entry *entry = entry_on(ui, i);
        enum style style = list_line(canvas, list, scroll, i, STYLE_HINT);
        enum style name_style = entry->show ? STYLE_TEXT : STYLE_KEY;
        char value[PHRASE_BYTES] = "";
        if (entry->show)
            entry->show(&ui->launch, value);
        else if (entry->choose == continue_adventure && title->can_continue)
            snprintf(value, sizeof value, "%s", title->last_save.text);
        else if (entry->choose == continue_adventure)
            name_style = STYLE_HINT;
        canvas_text(canvas, 1, i, NAME_COLUMNS, style == STYLE_SELECTION ? style : name_style,
                    _(entry->name));
        canvas_text(canvas, NAME_COLUMNS + 2, i, list.area.columns - NAME_COLUMNS - 2, style,
                    *value ? value : translate(entry->description));
    }
    canvas_end_pad(canvas);
}

static void act(struct ui *ui, enum action action) {
    struct scroll *scroll = ui_scroll(ui);
    const struct entry *entry = entry_on(ui, scroll->selected);
    if (action == ACTION_CONFIRM)
        entry->choose(ui);
    else if ((action == ACTION_LEFT || action == ACTION_RIGHT) && entry->change)
        entry->change(&ui->launch, action == ACTION_RIGHT ? 1 : -1);
    else
        list_act(layout(ui), scroll, action);
}

const struct screen title_screen = {.context = CONTEXT_MENU,
                                    .state_size = sizeof(struct title),
                                    .open = begin,
                                    .cover = forget_saves,
                                    .draw = draw,
                                    .act = act};
